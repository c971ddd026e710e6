//! What validate and what-if make of values that only the deployment can tell.

use proptest::prelude::*;
use serde_json::{Value, json};

use super::{Scope, body, items, module, of_resources, resource, route_table, texts};

/// A request whose template has parameters that differ from run to run.
fn timed(resources: impl Into<Value>) -> Value {
    let parameters = json!({
        "now": { "type": "string", "defaultValue": "[utcNow('ssfff')]" },
        "guid": { "type": "string", "defaultValue": "[newGuid()]" },
        "coin": { "type": "bool", "defaultValue": "[less(newGuid(), '8')]" },
        "stem": { "type": "string", "defaultValue": "web" },
    });
    body(json!({ "parameters": parameters, "resources": resources.into() }), json!({}))
}

fn predicted(scope: &Scope, request: Value) -> Value {
    let mut result = scope.post("whatIf", request).body;
    assert_eq!(result["status"], "Succeeded", "{result}");
    result["properties"]["correlationId"].take();
    result["properties"].take()
}

fn names(changes: &Value) -> Vec<&str> {
    items(changes).iter().map(|change| change["after"]["name"].as_str().unwrap()).collect()
}

/// A module that is given `value` as its parameter `given`.
fn given(name: &str, value: &str, resources: impl Into<Value>, rest: Value) -> Value {
    let sections = json!({ "parameters": { "given": { "type": "string" } }, "resources": resources.into() });
    let mut module = module(name, sections, rest);
    module["properties"]["parameters"] = json!({ "given": { "value": value } });
    module
}

fn giving(name: &str, outputs: Value) -> Value {
    module(name, json!({ "outputs": outputs }), json!({}))
}

#[test]
fn a_what_if_gives_the_same_answer_whatever_the_time_and_the_guids() {
    let scope = Scope::group("");
    scope.deploy(of_resources(["maybe", "stamped"].map(|name| route_table(name, json!({})))));
    let request = timed([
        route_table("maybe", json!({ "condition": "[parameters('coin')]", "tags": { "a": "b" } })),
        route_table("stamped", json!({ "tags": { "at": "[parameters('now')]" } })),
        route_table("[parameters('guid')]", json!({})),
        given(
            "[parameters('now')]",
            "[parameters('guid')]",
            [route_table("[parameters('given')]", json!({}))],
            json!({}),
        ),
    ]);
    let first = predicted(&scope, request.clone());
    (0..12).for_each(|_| assert_eq!(predicted(&scope, request.clone()), first));
    assert_eq!(texts(&first["changes"], "changeType"), ["Modify", "Unsupported", "Unsupported"]);
    assert_eq!(first["changes"][0]["after"]["tags"]["at"], "[utcNow('ssfff')]");
}

#[test]
fn an_open_expression_is_shown_with_all_else_evaluated() {
    let scope = Scope::group("");
    for (written, shown) in [
        ("[concat(toUpper(parameters('stem')), parameters('now'))]", "[concat('WEB', utcNow('ssfff'))]"),
        ("[if(parameters('coin'), add(1, 2), null())]", "[if(less(newGuid(), '8'), 3, null())]"),
        ("[split(parameters('guid'), 'it''s')[sub(1, 1)]]", "[split(newGuid(), 'it''s')[0]]"),
        ("[reference(concat('fi', 'rst')).routes[0]['a b']]", "[reference('first').routes[0]['a b']]"),
        (
            "[map(array(parameters('guid')), lambda('x', lambdaVariables('x')))]",
            "[map(array(newGuid()), lambda('x', lambdaVariables('x')))]",
        ),
    ] {
        let table = route_table("t", json!({ "properties": { "note": written } }));
        let result = predicted(&scope, timed([route_table("first", json!({})), table]));
        assert_eq!(result["changes"][1]["after"]["properties"]["note"], shown);
    }
}

#[test]
fn an_open_expression_shows_no_secret_and_stays_small() {
    let doubled = (1..60).map(|at| {
        (
            format!("v{at}"),
            json!(format!("[if(equals(variables('v{0}'), 'x'), variables('v{0}'), 'y')]", at - 1)),
        )
    });
    let mut variables: Value = doubled.collect();
    variables["v0"] = json!("[parameters('now')]");
    let note = "[concat(parameters('plain'), parameters('quoted'), variables('v59'))]";
    let mut request = timed([route_table(
        "[concat(parameters('plain'), parameters('now'))]",
        json!({ "properties": { "note": note } }),
    )]);
    let secure = |value| json!({ "type": "securestring", "defaultValue": value });
    let sections = json!({ "variables": variables, "parameters": { "plain": secure("hunter-two"), "quoted": secure("hunter's-two") } });
    json_patch::merge(&mut request["properties"]["template"], &sections);
    let shown = predicted(&Scope::group(""), request).to_string();
    assert!(shown.contains("Unsupported") && !shown.contains("hunter") && shown.len() < 20_000, "{shown}");
}

#[test]
fn a_resource_with_an_open_id_is_unsupported_and_may_still_be_depended_on() {
    let scope = Scope::group("");
    let name = "[concat(parameters('stem'), parameters('now'))]";
    let route = json!({ "type": "routes", "apiVersion": "2023-05-01", "name": "r", "dependsOn": [name],
        "properties": { "addressPrefix": "10.0.0.0/8", "nextHopType": "None" } });
    let lock = json!({ "location": null, "apiVersion": "2020-05-01", "dependsOn": [name], "properties": { "level": "CanNotDelete" },
        "scope": "[resourceId('Microsoft.Network/routeTables', concat(parameters('stem'), parameters('now')))]" });
    let request = timed([
        route_table(name, json!({ "resources": [route] })),
        resource("Microsoft.Authorization/locks", "keep", lock),
        route_table("after", json!({ "dependsOn": [name] })),
    ]);
    let changes = predicted(&scope, request)["changes"].take();
    assert_eq!(texts(&changes, "changeType"), ["Create", "Unsupported", "Unsupported", "Unsupported"]);
    let id = "concat('Microsoft.Network/routeTables/', concat('web', utcNow('ssfff')))";
    assert_eq!(changes[1]["resourceId"], format!("[format('{}/providers/{{0}}', {id})]", scope.path));
    let reason = changes[1]["unsupportedReason"].as_str().unwrap();
    assert!(
        reason
            .starts_with("Changes to the resource declared at 'properties.template.resources[0]' on line 1")
    );
    assert!(changes[3]["resourceId"].as_str().unwrap().starts_with("[extensionResourceId(resourceId("));
}

#[test]
fn an_open_condition_makes_potential_changes_of_a_resource_and_of_all_in_a_module() {
    let scope = Scope::group("");
    scope.deploy(of_resources([route_table("either", json!({}))]));
    let (heads, tails) =
        (json!({ "condition": "[parameters('coin')]" }), json!({ "condition": "[not(parameters('coin'))]" }));
    let result = predicted(
        &scope,
        timed([
            route_table("either", heads.clone()),
            route_table("either", tails),
            route_table("sure", json!({ "dependsOn": ["either"] })),
            module("child", json!({ "resources": [route_table("inner", json!({}))] }), heads),
        ]),
    );
    assert_eq!(names(&result["changes"]), ["sure"]);
    assert_eq!(names(&result["potentialChanges"]), ["either", "inner"]);
    assert_eq!(
        result["potentialChanges"][0]["delta"],
        json!([{ "path": "condition", "propertyChangeType": "Create", "after": "[not(less(newGuid(), '8'))]" }])
    );
}

#[test]
fn the_outputs_of_one_module_name_the_resources_of_the_next() {
    let scope = Scope::group("");
    let request = of_resources([
        given(
            "second",
            "[reference('first').outputs.name.value]",
            [route_table("[parameters('given')]", json!({}))],
            json!({}),
        ),
        giving("first", json!({ "name": { "type": "string", "value": "[concat('fore', 'seen')]" } })),
    ]);
    assert_eq!(names(&predicted(&scope, request.clone())["changes"]), ["foreseen"]);
    let validated = scope.post("validate", request).body["properties"]["validatedResources"].take();
    assert!(texts(&validated, "id").iter().any(|id| id.ends_with("/foreseen")), "{validated}");
}

#[test]
fn what_is_not_foreseen_of_a_module_is_left_open_and_is_no_mistake() {
    let scope = Scope::group("");
    let first = giving("first", json!({ "key": { "type": "securestring", "value": "hunter-two" } }));
    for read in ["[reference('first').provisioningState]", "[reference('first').outputs.key.type]"] {
        let inner = [route_table("[parameters('given')]", json!({})), route_table("fixed", json!({}))];
        let request = of_resources([first.clone(), given("second", read, inner, json!({}))]);
        assert_eq!(scope.post("validate", request.clone()).status, 200);
        assert_eq!(texts(&predicted(&scope, request)["changes"], "changeType"), ["Create", "Unsupported"]);
    }
}

#[test]
fn a_module_is_skipped_with_a_warning_if_not_even_its_outline_is_known() {
    let scope = Scope::group("");
    let looped = json!({ "copy": { "name": "all", "count": "[length(parameters('given'))]" } });
    let late = "[reference('first').provisioningState]";
    let counted = given("child", late, [route_table("[string(copyIndex())]", looped)], json!({}));
    let request = of_resources([route_table("first", json!({})), counted]);
    let warnings = scope.post("validate", request.clone()).body["properties"]["diagnostics"].take();
    assert_eq!(texts(&warnings, "code"), ["NestedDeploymentShortCircuited"]);
    scope.deploy(request);
    assert_eq!(scope.names().len(), 1 + "Succeeded".len());

    let outer = json!({ "properties": { "expressionEvaluationOptions": null } });
    let outer = module("child", json!({ "variables": { "v": "[parameters('coin')]" } }), outer);
    let warnings = predicted(&scope, timed([outer]))["diagnostics"].take();
    assert!(texts(&warnings, "message")[0].contains("because it uses outer-mode evaluation"), "{warnings}");
}

#[test]
fn a_what_if_masks_a_secret_in_its_common_encodings() {
    let notes =
        ["base64(parameters('s'))", "uriComponent(parameters('s'))", "string(createArray(parameters('s')))"];
    let table = route_table("t", json!({ "properties": { "notes": notes.map(|note| format!("[{note}]")) } }));
    let parameters = json!({ "s": { "type": "securestring", "defaultValue": "hunter \"two\"" } });
    let request = body(json!({ "parameters": parameters, "resources": [table] }), json!({}));
    let shown = predicted(&Scope::group(""), request)["changes"][0]["after"]["properties"]["notes"].take();
    assert_eq!(shown, json!(["***", "***", "[\"***\"]"]));
}

#[test]
fn a_module_is_not_refused_up_front_for_a_group_that_it_only_reads_or_that_a_cluster_makes() {
    let scope = Scope::group("");
    let absent = "[reference(resourceId('absent', 'Microsoft.Network/routeTables', 't'), '2023-05-01').x]";
    let reading = of_resources([given("child", absent, json!([]), json!({}))]);
    assert_eq!(scope.post("validate", reading.clone()).status, 200);
    assert_eq!(scope.run(reading)["provisioningState"], "Failed");

    let pools = json!([{ "name": "system", "mode": "System", "count": 1, "vmSize": "Standard_D4ds_v5" }]);
    let cluster = json!({ "identity": { "type": "SystemAssigned" }, "apiVersion": "2025-05-01",
        "properties": { "dnsPrefix": "a", "nodeResourceGroup": "nodes", "agentPoolProfiles": pools } });
    let request = of_resources([
        resource("Microsoft.ContainerService/managedClusters", "main", cluster),
        module("child", json!({}), json!({ "resourceGroup": "nodes", "dependsOn": ["main"] })),
    ]);
    assert_eq!(scope.post("validate", request.clone()).status, 200);
    assert_eq!(names(&predicted(&scope, request.clone())["changes"]), ["main"]);
    scope.deploy(request);
}

#[test]
fn a_group_with_open_tags_still_shows_what_its_modules_make() {
    let mut scope = Scope::group("");
    scope.path = scope.path.split("/resourceGroups").next().unwrap().to_owned();
    let tags = json!({ "apiVersion": "2022-09-01", "tags": "[union(createObject('a', 'b'), createObject('at', parameters('now')))]" });
    let inside = json!({ "resourceGroup": "made", "dependsOn": ["made"] });
    let mut request = timed([
        resource("Microsoft.Resources/resourceGroups", "made", tags),
        module("child", json!({ "resources": [route_table("inner", json!({}))] }), inside),
    ]);
    request["location"] = json!("westeurope");
    assert_eq!(names(&predicted(&scope, request)["changes"]), ["made", "inner"]);
}

/// Table `at`, whose name, condition and tags may be open. It depends on the one before.
fn partly_open(at: usize, names: &[String], (condition, tags): (usize, usize)) -> Value {
    let never = "[equals(parameters('given'), 'never')]";
    let mut rest = match condition {
        0 => json!({}),
        1 => json!({ "condition": "[not(empty(parameters('given')))]" }),
        // What a false condition guards is never evaluated.
        _ => json!({ "condition": never, "location": "[createArray()[0]]", "properties": "[fail('no')]" }),
    };
    rest["tags"] = [
        json!({}),
        json!({ "a": "[parameters('given')]" }),
        json!("[createObject('a', parameters('given'))]"),
    ][tags]
        .clone();
    if let Some(before) = at.checked_sub(1).map(|before| &names[before]) {
        rest["dependsOn"] = json!([format!("[resourceId('Microsoft.Network/routeTables', {before})]")]);
    }
    route_table(&format!("[{}]", names[at]), rest)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: proptest::test_runner::RngSeed::Fixed(2765), failure_persistence: None, ..Default::default() })]

    #[test]
    fn open_values_get_nothing_refused_and_nothing_promised_that_is_not_made(
        tables in prop::collection::vec((any::<bool>(), (0..3_usize, 0..3_usize)), 1..5),
        value in prop::sample::select(vec!["[parameters('guid')]", "[reference('first').provisioningState]"]),
    ) {
        let name = |(at, (is_open, _)): (usize, &(bool, _))| match is_open {
            true => format!("concat('t{at}', parameters('given'))"),
            false => format!("concat('t', {at})"),
        };
        let written: Vec<_> = tables.iter().enumerate().map(name).collect();
        let inner: Value = tables.iter().enumerate().map(|(at, table)| partly_open(at, &written, table.1)).collect();
        let (scope, request) = (Scope::group(""), timed([route_table("first", json!({})), given("child", value, inner, json!({}))]));
        prop_assert_eq!(scope.post("validate", request.clone()).status, 200);
        let result = predicted(&scope, request.clone());
        scope.deploy(request);
        let (made, changes) = (scope.names(), items(&result["changes"]));
        for change in changes.iter().filter(|change| change["changeType"] == "Create") {
            prop_assert!(made.iter().any(|name| change["after"]["name"] == *name), "{}", change);
        }
        let potential = result["potentialChanges"].as_array().map_or(0, Vec::len);
        prop_assert_eq!(changes.len() + potential, 1 + tables.len());
    }
}
