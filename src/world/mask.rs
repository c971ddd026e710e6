//! Hides secrets in whatever leaves armlet as a journal, a log or a recording.

use serde_json::Value;

/// What stands in a secret's place.
pub const MASK: &str = "***";

/// Endings of the names of members that hold secrets, in lower case and without `_` or `-`.
const SECRET_ENDINGS: [&str; 21] = [
    "password",
    "password2",
    "passwd",
    "secret",
    "secrettext",
    "token",
    "assertion",
    "privatekey",
    "primarykey",
    "secondarykey",
    "sharedkey",
    "masterkey",
    "accesskey",
    "accountkey",
    "apikey",
    "encryptionkey",
    "clientkeydata",
    "connectionstring",
    "kubeconfig",
    "customdata",
    "protectedsettings",
];

/// Lists whose entries each hold a secret as `value`.
const SECRET_LISTS: [&str; 4] = ["kubeconfigs", "keys", "passwords", "passwordcredentials"];

fn plain(name: &str) -> String {
    name.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase()).collect()
}

fn is_secret(name: &str) -> bool {
    let name = plain(name);
    // A page's continuation token is no secret, and a recording needs it.
    name == "sig" || (name != "skiptoken" && SECRET_ENDINGS.iter().any(|ending| name.ends_with(ending)))
}

/// Masks the secrets in a JSON value: members that are named like one, and secure parameters.
pub fn mask_value(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(mask_value),
        Value::Object(members) => {
            let is_vault_secret =
                members.get("type").and_then(Value::as_str).is_some_and(|kind| kind.ends_with("/secrets"));
            let secure = members.get_mut("template").map(secure_parameters).unwrap_or_default();
            for (name, inner) in members.iter_mut() {
                match inner {
                    Value::Object(given) if name.eq_ignore_ascii_case("parameters") => {
                        let hidden =
                            given.iter_mut().filter(|(name, _)| secure.contains(&name.to_lowercase()));
                        hidden.for_each(|(_, parameter)| hide(parameter));
                    }
                    Value::Array(items) if SECRET_LISTS.contains(&plain(name).as_str()) => {
                        items.iter_mut().filter_map(|item| item.get_mut("value")).for_each(hide);
                    }
                    _ if is_vault_secret && name == "properties" => {
                        inner.get_mut("value").into_iter().for_each(hide)
                    }
                    _ => {}
                }
                if is_secret(name) { hide(inner) } else { mask_value(inner) }
            }
        }
        _ => {}
    }
}

/// The lower-case names of a template's secure parameters, whose defaults this masks on the way.
fn secure_parameters(template: &mut Value) -> Vec<String> {
    let is_secure = |declared: &Value| {
        let kind = crate::azure::json::member(declared, "type").and_then(Value::as_str);
        kind.is_some_and(|kind| kind.to_lowercase().starts_with("secure"))
    };
    let definitions = template.get("definitions").cloned().unwrap_or_default();
    let declared = template.get_mut("parameters").and_then(Value::as_object_mut).into_iter().flatten();
    let mut names = Vec::new();
    for (name, declaration) in declared {
        let reference = declaration.get("$ref").and_then(Value::as_str).and_then(|to| to.rsplit('/').next());
        if is_secure(declaration) || reference.and_then(|name| definitions.get(name)).is_some_and(is_secure) {
            declaration.get_mut("defaultValue").into_iter().for_each(hide);
            names.push(name.to_lowercase());
        }
    }
    names
}

/// Replaces the text in `value` and keeps its shape, so that a masked request still parses.
fn hide(value: &mut Value) {
    match value {
        // A template's expression names a secret and does not hold it.
        Value::String(text) if text.is_empty() || (text.starts_with('[') && text.ends_with(")]")) => {}
        Value::String(text) => MASK.clone_into(text),
        Value::Array(items) => items.iter_mut().for_each(hide),
        Value::Object(members) => {
            let is_declaration = members.contains_key("type");
            let held = |name: &str| !is_declaration || name == "value" || name == "defaultValue";
            members.iter_mut().filter(|(name, _)| held(name)).for_each(|(_, inner)| hide(inner));
        }
        _ => {}
    }
}

fn mask_pairs(text: &str) -> String {
    let masked = |pair: &str| match pair.split_once('=') {
        Some((name, _)) if is_secret(name) => format!("{name}={MASK}"),
        _ => pair.to_owned(),
    };
    text.split('&').map(masked).collect::<Vec<_>>().join("&")
}

/// A path and query with the query's secrets masked.
pub fn mask_target(target: &str) -> String {
    match target.split_once('?') {
        Some((path, query)) => format!("{path}?{}", mask_pairs(query)),
        None => target.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn shown(body: &Value) -> String {
        let mut body = body.clone();
        mask_value(&mut body);
        body.to_string()
    }

    #[test]
    fn every_kind_of_secret_is_masked() {
        for body in [
            json!({"windowsProfile": {"adminPassword": "hush"}}),
            json!({"access_token": "hush"}),
            json!({"kubeconfigs": [{"name": "clusterUser", "value": "hush"}]}),
            json!({"keys": [{"keyName": "key1", "value": "hush"}]}),
            json!({"type": "Microsoft.KeyVault/vaults/secrets", "properties": {"value": "hush"}}),
            json!({"parameters": {"X": {"value": {"a": "hush"}}}, "template": {"parameters": {"x": {"type": "secureObject"}}}}),
            json!({"template": {"parameters": {"x": {"type": "securestring", "defaultValue": "hush"}}}}),
        ] {
            assert!(!shown(&body).contains("hush") && shown(&body).contains(MASK), "{body}");
        }
    }

    #[test]
    fn declarations_and_expressions_survive() {
        let body = json!({"adminPassword": {"type": "securestring"}, "secret": "[parameters('secret')]"});
        assert_eq!(shown(&body), body.to_string());
    }

    #[test]
    fn a_query_keeps_all_but_its_secrets() {
        assert_eq!(mask_target("/t?sig=hush&$skiptoken=2"), "/t?sig=***&$skiptoken=2");
    }
}
