use std::collections::BTreeMap;

use proptest::prelude::*;
use serde_json::{Value, json};

use super::modes::complete;
use super::{Scope, items, module, of_resources, resource, route_table};

/// The predicted changes, by the resource's name.
fn changes(scope: &Scope, request: Value) -> BTreeMap<String, Value> {
    let result = scope.post("whatIf", request).body;
    let named = |change: &Value| {
        (change["resourceId"].as_str().unwrap().rsplit('/').next().unwrap().to_owned(), change.clone())
    };
    assert_eq!(result["status"], "Succeeded", "{result}");
    items(&result["properties"]["changes"]).iter().map(named).collect()
}

fn kinds(scope: &Scope, request: Value) -> Vec<String> {
    changes(scope, request)
        .iter()
        .map(|(name, change)| format!("{name} {}", change["changeType"].as_str().unwrap()))
        .collect()
}

fn routed(name: &str, tags: Value, routes: &[(&str, &str)]) -> Value {
    let route = |(name, prefix): &(&str, &str)| json!({ "name": name, "properties": { "addressPrefix": prefix, "nextHopType": "None" } });
    route_table(
        name,
        json!({ "tags": tags, "properties": { "routes": routes.iter().map(route).collect::<Value>() } }),
    )
}

#[test]
fn what_if_tells_each_kind_of_change_and_leaves_no_trace() {
    let scope = Scope::group("");
    scope.deploy(of_resources(["same", "edited", "other"].map(|name| route_table(name, json!({})))));
    let (before, correlation) = (scope.names(), scope.properties()["correlationId"].take());
    let inner = module("child", json!({ "resources": [route_table("new", json!({}))] }), json!({}));
    let resources =
        [route_table("same", json!({})), route_table("edited", json!({ "tags": { "a": "b" } })), inner];
    assert_eq!(
        kinds(&scope, of_resources(resources.clone())),
        ["edited Modify", "new Create", "other Ignore", "same NoChange"]
    );
    assert_eq!(kinds(&scope, complete(resources.clone()))[2], "other Delete");
    let mut ids_only = of_resources(resources);
    ids_only["properties"]["whatIfSettings"] = json!({ "resultFormat": "ResourceIdOnly" });
    assert_eq!(kinds(&scope, ids_only), ["edited Deploy", "new Create", "other Ignore", "same Deploy"]);
    assert_eq!((scope.names(), scope.properties()["correlationId"].take()), (before, correlation));
    assert_eq!(scope.cloud.get(&scope.deployment("child", "")).status, 404);
}

#[test]
fn a_delta_names_each_property_and_each_item_of_a_list() {
    let scope = Scope::group("");
    scope.deploy(of_resources([routed(
        "t",
        json!({ "old": "1", "both": "1" }),
        &[("gone", "10.1.0.0/16"), ("moved", "10.2.0.0/16")],
    )]));
    let request =
        of_resources([routed("t", json!({ "both": "2", "new": "1" }), &[("moved", "10.3.0.0/16")])]);
    let mut delta = items(&changes(&scope, request)["t"]["delta"]).to_vec();
    delta.sort_by_key(|change| change["path"].to_string());
    let routes = delta.remove(0);
    assert_eq!(
        (&routes["path"], &routes["propertyChangeType"]),
        (&json!("properties.routes"), &json!("Array"))
    );
    let prefix = json!({ "path": "properties.addressPrefix", "propertyChangeType": "Modify", "before": "10.2.0.0/16", "after": "10.3.0.0/16" });
    assert_eq!(
        routes["children"][0],
        json!({ "path": "1", "propertyChangeType": "Modify", "children": [prefix] })
    );
    assert_eq!(
        (&routes["children"][1]["propertyChangeType"], &routes["children"][1]["before"]["name"]),
        (&json!("Delete"), &json!("gone"))
    );
    let tags = json!([
        { "path": "tags.both", "propertyChangeType": "Modify", "before": "1", "after": "2" },
        { "path": "tags.new", "propertyChangeType": "Create", "after": "1" },
        { "path": "tags.old", "propertyChangeType": "Delete", "before": "1" },
    ]);
    assert_eq!(Value::from(delta), tags);
}

#[test]
fn a_cluster_shows_only_what_the_template_changes() {
    let cluster = |count: u32| {
        let pool = json!({ "name": "system", "mode": "System", "count": count, "vmSize": "Standard_D2s_v5" });
        let rest = json!({ "apiVersion": "2025-05-01", "identity": { "type": "SystemAssigned" }, "properties": { "dnsPrefix": "aks", "agentPoolProfiles": [pool] } });
        of_resources([resource("Microsoft.ContainerService/managedClusters", "aks", rest)])
    };
    let scope = Scope::group("");
    scope.deploy(cluster(1));
    assert_eq!(kinds(&scope, cluster(1)), ["aks NoChange"]);
    let count = json!({ "path": "count", "propertyChangeType": "Modify", "before": 1, "after": 3 });
    let pool = json!({ "path": "0", "propertyChangeType": "Modify", "children": [count] });
    let delta = json!([{ "path": "properties.agentPoolProfiles", "propertyChangeType": "Array", "children": [pool] }]);
    assert_eq!(changes(&scope, cluster(3))["aks"]["delta"], delta);
}

#[test]
fn what_reads_another_resource_stays_as_written() {
    let read = "[reference('t').resourceGuid]";
    let request = of_resources([
        route_table("t", json!({})),
        resource("Contoso.Widgets/widgets", "w", json!({ "properties": { "table": read } })),
    ]);
    let scope = Scope::group("");
    assert_eq!(changes(&scope, request.clone())["w"]["after"]["properties"]["table"], read);
    scope.deploy(request.clone());
    assert_eq!(kinds(&scope, request), ["t NoChange", "w NoChange"]);
}

#[test]
fn a_broken_template_is_a_failed_result_and_not_a_refusal() {
    let result = Scope::group("").post("whatIf", of_resources([route_table("a/b", json!({}))]));
    assert_eq!((result.outcome(), &result.body["status"]), ((200, "InvalidTemplate"), &json!("Failed")));
}

/// Up to three route tables, each with a choice of tags and routes, deployed in either mode.
fn requests() -> impl Strategy<Value = Value> {
    let table = (
        prop::collection::btree_map("[xy]", "[12]", 0..3),
        prop::collection::btree_map("[rs]", 1..3_u8, 0..3),
        any::<bool>(),
    );
    (prop::collection::btree_map("[abc]", table, 0..4), any::<bool>()).prop_map(|(tables, is_complete)| {
        let declare = |(name, (tags, routes, nested)): (String, (_, BTreeMap<String, u8>, bool))| {
            let prefixes: Vec<_> = routes
                .iter()
                .map(|(name, net)| (name, format!("10.{net}.{}.0/24", name.as_bytes()[0])))
                .collect();
            let routes: Vec<_> =
                prefixes.iter().map(|(name, prefix)| (name.as_str(), prefix.as_str())).collect();
            let table = routed(&name, json!(tags), &routes);
            if nested { module(&name, json!({ "resources": [table] }), json!({})) } else { table }
        };
        let resources: Value = tables.into_iter().map(declare).collect();
        if is_complete { complete(resources) } else { of_resources(resources) }
    })
}

/// What a template decides of a route table, from a GET or from a what-if.
fn essence(table: &Value) -> Value {
    let routes = table["properties"]["routes"].as_array().into_iter().flatten();
    let routes: BTreeMap<_, _> =
        routes.map(|route| (route["name"].to_string(), &route["properties"]["addressPrefix"])).collect();
    json!({ "tags": table.get("tags").cloned().unwrap_or(json!({})), "routes": routes })
}

fn tables(scope: &Scope) -> BTreeMap<String, Value> {
    let list = scope
        .cloud
        .get(&format!("{}/providers/Microsoft.Network/routeTables?api-version=2023-05-01", scope.path))
        .body;
    items(&list["value"])
        .iter()
        .map(|table| (table["name"].as_str().unwrap().to_owned(), essence(table)))
        .collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, rng_seed: proptest::test_runner::RngSeed::Fixed(2765), failure_persistence: None, ..Default::default() })]

    #[test]
    fn what_if_agrees_with_the_deployment_that_follows(requests in prop::collection::vec(requests(), 4)) {
        let scope = Scope::group("");
        for request in requests {
            let (before, predicted) = (tables(&scope), changes(&scope, request.clone()));
            prop_assert_eq!(&tables(&scope), &before);
            scope.deploy(request);
            let after = tables(&scope);
            for name in before.keys().chain(after.keys()).chain(predicted.keys()) {
                let change = &predicted[name];
                let happened = match (before.get(name), after.get(name)) {
                    (None, _) => "Create",
                    (_, None) => "Delete",
                    (old, new) if old == new => "NoChange",
                    _ => "Modify",
                };
                prop_assert_eq!(change["changeType"].as_str().unwrap().replace("Ignore", "NoChange"), happened, "{}", change);
                if matches!(happened, "Create" | "Modify") {
                    prop_assert_eq!(&essence(&change["after"]), &after[name]);
                }
            }
        }
    }
}
