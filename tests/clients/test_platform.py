"""Production-style configurations: each applies, plans clean, updates in place and leaves nothing behind."""

import ipaddress

GROUPS = "{sub}/resourcegroups?api-version=2021-04-01"


def update_in_place(configuration, **variables):
    assert ", 0 destroyed." in configuration.apply(**variables).text
    configuration.plan(**variables)


def test_a_platform_upgrades_in_place(armlet, terraform):
    platform = terraform("aks-platform", armlet.env)
    assert "9 added" in platform.apply().text
    platform.plan()
    first = platform.output("kubernetes_version")

    later = {"upgrade": "true", "max_count": 6, "stage": "two"}
    update_in_place(platform, **later)
    assert platform.output("kubernetes_version") != first

    platform.destroy(**later)
    assert armlet.get(GROUPS)["value"] == []


def test_a_cluster_with_workload_identity_and_a_jump_host(armlet, terraform):
    apps = terraform("workload-identity", armlet.env)
    apps.apply()
    apps.plan()
    assert apps.output("jump_address") == "10.50.8.4"
    assert apps.output("jump_fqdn") == "apps-jump.eastus2.cloudapp.azure.com"
    assert apps.output("login_server") == "appsregistry.azurecr.io"
    egress = apps.output("egress_address")
    assert ipaddress.ip_address(egress).is_global

    update_in_place(apps, stage="two")
    assert apps.output("egress_address") == egress

    apps.destroy(stage="two")
    assert armlet.get(GROUPS)["value"] == []


def test_a_private_cluster_in_a_spoke_network(armlet, terraform):
    private = terraform("private-cluster", armlet.env)
    private.apply()
    private.plan()
    assert private.output("private_fqdn").endswith(".privatelink.westeurope.azmk8s.io")
    assert private.output("registry_address") == "10.20.8.4"

    status, body = armlet.request("DELETE", "{sub}/resourcegroups/hub-rg?api-version=2021-04-01")
    assert (status, body["error"]["code"]) == (409, "ScopeLocked")

    update_in_place(private, stage="two")
    private.destroy(stage="two")
    assert armlet.get(GROUPS)["value"] == []


def test_the_neighbours_of_a_cluster_plan_clean_and_go_again(armlet, terraform):
    neighbours = terraform("neighbours", armlet.env)
    neighbours.apply()
    neighbours.plan()
    assert neighbours.output("log_categories") == "ContainerRegistryLoginEvents,ContainerRegistryRepositoryEvents"
    neighbours.destroy()
    assert armlet.get(GROUPS)["value"] == []
