"""az against Resource Manager's own services and the providers around a cluster."""


def test_az_tags_locks_moves_and_exports_a_network(armlet):
    def az(command, **options):
        return armlet.az(*command.split(), **options)

    for group in ("source", "target"):
        armlet.request("PUT", f"{{sub}}/resourcegroups/{group}?api-version=2021-04-01", {"location": "westeurope"})
    network = az("network vnet create -g source -n net --subnet-name nodes").json()["newVNet"]["id"]

    az(f"resource tag --ids {network} --tags team=platform")
    assert [found["id"] for found in az("resource list --tag team=platform").json()] == [network]

    lock = az(f"lock create -n hold -t CanNotDelete --resource {network}").json()["id"]
    assert "(ScopeLocked)" in az("group delete -n source --yes", expect=1).text
    az(f"lock delete --ids {lock}")

    az(f"resource move --ids {network} --destination-group target")
    [exported] = az("group export -n target --skip-all-params").json()["resources"]
    assert (exported["name"], exported["tags"]) == ("net", {"team": "platform"})


def test_az_registers_a_feature_and_assigns_a_role_by_name(armlet):
    def az(command):
        return armlet.az(*command.split()).json()

    feature = az("feature register --namespace Microsoft.ContainerService -n KubeletDisk")
    assert feature["properties"]["state"] == "Registered"

    armlet.request("PUT", "{sub}/resourcegroups/rg?api-version=2021-04-01", {"location": "westeurope"})
    principal = az("identity create -g rg -n puller")["principalId"]
    registry = az("acr create -g rg -n images --sku Basic")["id"]
    assignee = f"--assignee-object-id {principal} --assignee-principal-type ServicePrincipal"
    az(f"role assignment create --role AcrPull --scope {registry} {assignee}")
    [listed] = az(f"role assignment list --scope {registry} --fill-principal-name false")
    assert (listed["principalId"], listed["roleDefinitionName"]) == (principal, "AcrPull")
