"""AKS's features through Terraform and az."""


def test_terraform_plans_clean_with_the_features_on_and_then_off(armlet, terraform):
    config = terraform("aks-features", armlet.env)
    assert "4 added" in config.apply().text
    config.plan()
    assert "0 added, 3 changed, 0 destroyed" in config.apply(on="false").text
    config.plan(on="false")
    config.destroy(on="false")


def test_az_takes_a_cluster_through_its_life(armlet):
    def aks(*arguments, name="--name"):
        return armlet.az("aks", *arguments, "--resource-group", "demo", name, "main")

    def pool(*arguments):
        return aks("nodepool", *arguments, name="--cluster-name")

    armlet.az("group", "create", "--name", "demo", "--location", "westeurope")
    aks("create", "--no-ssh-key", "--kubernetes-version", "1.34", "--enable-addons", "azure-policy")
    assert aks("scale", "--node-count", "2").json()["agentPoolProfiles"][0]["count"] == 2
    pool("add", "--name", "work", "--node-count", "2", "--labels", "tier=work")

    newest = aks("get-upgrades").json()["controlPlaneProfile"]["upgrades"][0]["kubernetesVersion"]
    upgraded = aks("upgrade", "--kubernetes-version", newest, "--yes").json()
    assert [one["currentOrchestratorVersion"] for one in upgraded["agentPoolProfiles"]] == [newest, newest]
    assert aks("disable-addons", "--addons", "azure-policy").json()["addonProfiles"]["azurepolicy"]["identity"] is None

    first, second = (
        one["name"] for one in aks("machine", "list", "--nodepool-name", "work", name="--cluster-name").json()
    )
    pool("delete-machines", "--name", "work", "--machine-names", first)
    assert pool("show", "--name", "work").json()["count"] == 1
    assert second.endswith("vmss000001")

    aks("stop")
    assert aks("show").json()["powerState"]["code"] == "Stopped"
    aks("delete", "--yes")
    assert [group["name"] for group in armlet.az("group", "list").json()] == ["demo"]
