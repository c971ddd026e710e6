use serde_json::{Value, json};

use super::{Scope, body, module, resource, route_table};

const SECRET: &str = "correct-horse-battery";

fn with_secret(mut sections: Value) -> Value {
    sections["parameters"] = json!({ "word": { "type": "secureString" } });
    body(sections, json!({ "properties": { "parameters": { "word": { "value": SECRET } } } }))
}

#[test]
fn a_secure_value_reaches_its_module_and_comes_back_in_no_reply_journal_or_snapshot() {
    let inner = json!({
        "parameters": { "passed": { "type": "secureObject" } },
        "outputs": { "echo": { "type": "secureString", "value": "[parameters('passed').inside]" } },
    });
    let passed = json!({ "properties": { "parameters": { "passed": { "value": { "inside": "[parameters('word')]" } } } } });
    let length = json!({ "type": "int", "value": "[length(listOutputsWithSecureValues('child', '2025-04-01').echo)]" });
    let request = with_secret(
        json!({ "resources": [module("child", inner, passed)], "outputs": { "length": length } }),
    );
    let scope = Scope::group("");
    let mut seen = vec![scope.post("validate", request.clone()).body, scope.put(request).body];
    let properties = scope.properties();
    assert_eq!(
        (&properties["parameters"]["word"], &properties["outputs"]["length"]["value"]),
        (&json!({ "type": "SecureString" }), &json!(SECRET.len()))
    );
    seen.push(
        scope
            .cloud
            .send("POST", &scope.deployment("child", "/listOutputsWithSecureValues"), Value::Null)
            .body,
    );
    seen.extend([
        scope.cloud.get(&scope.deployment("", "")).body,
        scope.post("exportTemplate", Value::Null).body,
    ]);
    seen.extend([scope.cloud.journal().into(), scope.control("GET", "snapshot", Value::Null)]);
    for reply in seen {
        assert!(!reply.to_string().contains(SECRET), "{reply}");
    }
}

#[test]
fn the_journal_masks_a_secure_value_that_is_read_back_from_a_resource() {
    let scope = Scope::group("");
    let thing = json!({ "type": "Example.Test/things", "apiVersion": "2020-01-01", "name": "t", "properties": { "plain": "[parameters('word')]" } });
    scope.put(with_secret(json!({ "resources": [thing] })));
    let id = scope.properties()["outputResources"][0]["id"].as_str().unwrap().to_owned();
    assert_eq!(scope.cloud.get(&format!("{id}?api-version=2020-01-01")).body["properties"]["plain"], SECRET);
    assert!(!json!(scope.cloud.journal()).to_string().contains(SECRET));
}

#[test]
fn errors_and_what_if_mask_a_secure_value() {
    let scope = Scope::group("");
    let misused = "[int(parameters('word'))]";
    let replies = [
        scope.put(with_secret(json!({ "variables": { "v": misused } }))).body,
        scope.run(with_secret(json!({ "resources": [route_table("t", json!({ "properties": misused }))] }))),
        scope.run(with_secret(json!({ "outputs": { "o": { "type": "int", "value": misused } } }))),
        scope.post("whatIf", with_secret(json!({ "resources": [route_table("t", json!({ "tags": { "t": "[concat('x', parameters('word'))]" } }))] }))).body,
    ];
    for reply in replies.map(|reply| reply.to_string()) {
        assert!(reply.contains("***") && !reply.contains(SECRET), "{reply}");
    }
}

#[test]
fn a_parameter_may_refer_to_a_secret_in_a_vault_that_exists() {
    let scope = Scope::group(
        "values: [{type: Microsoft.KeyVault/vaults/secrets, name: word, properties: {value: four}}]",
    );
    let vault = format!("{}/providers/Microsoft.KeyVault/vaults/keys", scope.path);
    let sections = json!({ "parameters": { "word": { "type": "secureString" } }, "outputs": { "o": { "type": "int", "value": "[length(parameters('word'))]" } } });
    let request = body(
        sections,
        json!({ "properties": { "parameters": { "word": { "reference": { "keyVault": { "id": vault }, "secretName": "word" } } } } }),
    );
    assert_eq!(scope.put(request.clone()).outcome(), (400, "KeyVaultParameterReferenceNotFound"));
    scope.deploy(super::of_resources([resource(
        "Microsoft.KeyVault/vaults",
        "keys",
        json!({ "properties": {} }),
    )]));
    assert_eq!(scope.deploy(request)["outputs"]["o"]["value"], 4);
}
