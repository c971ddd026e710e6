use serde_json::{Value, json};

use super::{Scope, body, of_resources, resource, route_table};

pub fn complete(resources: impl Into<Value>) -> Value {
    body(json!({ "resources": resources.into() }), json!({ "properties": { "mode": "Complete" } }))
}

/// A network whose subnet uses the route table `routes`, which sorts before it.
fn network() -> Value {
    let table = json!({ "id": "[resourceId('Microsoft.Network/routeTables', 'routes')]" });
    let subnet =
        json!({ "name": "nodes", "properties": { "addressPrefix": "10.0.0.0/24", "routeTable": table } });
    let properties = json!({ "addressSpace": { "addressPrefixes": ["10.0.0.0/16"] }, "subnets": [subnet] });
    resource(
        "Microsoft.Network/virtualNetworks",
        "vnet",
        json!({ "dependsOn": ["routes"], "properties": properties }),
    )
}

#[test]
fn incremental_mode_leaves_other_resources() {
    let scope = Scope::group("");
    scope.deploy(of_resources([route_table("old", json!({}))]));
    scope.deploy(of_resources([route_table("new", json!({}))]));
    assert_eq!(scope.names(), ["new", "old"]);
}

#[test]
fn complete_mode_deletes_what_the_template_lacks_or_skips_in_an_order_that_works() {
    let scope = Scope::group("");
    scope.deploy(of_resources([
        route_table("routes", json!({})),
        network(),
        route_table("kept", json!({})),
        route_table("skipped", json!({})),
    ]));
    scope.deploy(complete([
        route_table("kept", json!({})),
        route_table("skipped", json!({ "condition": false })),
    ]));
    assert_eq!(scope.names(), ["kept"]);
    assert_eq!(
        scope.operations(),
        [
            "Create kept Succeeded",
            "Delete routes Succeeded",
            "Delete skipped Succeeded",
            "Delete vnet Succeeded"
        ]
    );
}

#[test]
fn complete_mode_keeps_the_parent_of_a_declared_child_and_what_a_lock_holds() {
    let scope = Scope::group("");
    let lock = json!({ "scope": "Microsoft.Network/routeTables/locked", "dependsOn": ["locked"], "location": null, "apiVersion": "2020-05-01", "properties": { "level": "CanNotDelete" } });
    scope.deploy(of_resources([
        route_table("parent", json!({})),
        route_table("locked", json!({})),
        resource("Microsoft.Authorization/locks", "l", lock),
    ]));
    let route =
        json!({ "location": null, "properties": { "addressPrefix": "10.1.0.0/16", "nextHopType": "None" } });
    let failed = scope.run(complete([resource("Microsoft.Network/routeTables/routes", "parent/r", route)]));
    assert_eq!(super::codes(&failed["error"]), ["DeploymentFailedCleanUp", "ScopeLocked"]);
    assert_eq!(scope.operations(), ["Create parent/r Succeeded", "Delete locked Failed"]);
    assert_eq!(scope.names(), ["locked", "parent"]);
}

#[test]
fn complete_mode_keeps_a_disk_for_as_long_as_it_keeps_the_machine() {
    let scope = Scope::group("");
    let subnet =
        json!({ "id": "[resourceId('Microsoft.Network/virtualNetworks/subnets', 'vnet', 'nodes')]" });
    let configuration = json!({ "name": "ip", "properties": { "subnet": subnet } });
    let interface = json!({ "dependsOn": ["vnet"], "properties": { "ipConfigurations": [configuration] } });
    let profiles = json!({
        "hardwareProfile": { "vmSize": "Standard_D2s_v5" },
        "storageProfile": { "osDisk": { "name": "disk", "createOption": "FromImage", "osType": "Linux" } },
        "networkProfile": { "networkInterfaces": [{ "id": "[resourceId('Microsoft.Network/networkInterfaces', 'nic')]" }] },
    });
    let machine = json!({ "apiVersion": "2024-03-01", "dependsOn": ["nic"], "properties": profiles });
    scope.deploy(complete([
        route_table("routes", json!({})),
        network(),
        resource("Microsoft.Network/networkInterfaces", "nic", interface),
        resource("Microsoft.Compute/virtualMachines", "vm", machine),
    ]));
    assert_eq!(scope.names(), ["disk", "nic", "routes", "vm", "vnet"]);
    scope.deploy(complete(json!([])));
    assert_eq!(scope.names(), [""; 0]);
}

#[test]
fn complete_mode_deletes_nothing_after_a_failure() {
    let scope = Scope::group("");
    scope.deploy(of_resources([route_table("old", json!({}))]));
    assert_eq!(
        scope.run(complete([route_table("new", json!({ "properties": "[fail('no')]" }))]))["provisioningState"],
        "Failed"
    );
    assert_eq!(scope.names(), ["old"]);
}

#[test]
fn a_failed_deployment_falls_back_on_the_last_successful_one() {
    let scope = Scope::group("");
    let resources =
        [route_table("half", json!({})), route_table("broken", json!({ "properties": "[fail('no')]" }))];
    let request = body(
        json!({ "resources": resources }),
        json!({ "properties": { "onErrorDeployment": { "type": "LastSuccessful" } } }),
    );
    assert_eq!(scope.put(request.clone()).rule(), Some("deployment-rollback"));
    scope.cloud.must("PUT", &scope.deployment("good", ""), of_resources([route_table("old", json!({}))]));
    let fallback =
        json!({ "provisioningState": "Succeeded", "type": "LastSuccessful", "deploymentName": "good" });
    assert_eq!(scope.run(request)["onErrorDeployment"], fallback);
    assert_eq!(scope.names(), ["old"]);
}
