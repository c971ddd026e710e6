"""Three bugs in old azurerm releases, each met by the faulty release and passed by a fixed one."""

OLD = "terraform-0.12"
CLUSTERS = "providers/Microsoft.ContainerService/managedClusters"


def pool(armlet, case, name, api_version):
    path = f"{{sub}}/resourceGroups/{case}-rg/{CLUSTERS}/{case}-aks/agentPools/{name}?api-version={api_version}"
    return armlet.request("GET", path)


def test_azurerm_2_1_leaves_count_out_of_a_pool_update(serve, terraform):
    armlet = serve("--date", "2020-03-15")
    config = terraform("null-count", armlet.env, "2.1.0", OLD)
    config.apply()
    assert "ManagedClusterAgentPoolProfileProperties.Count constraint=Null" in config.apply(1, max_count=4).text
    assert pool(armlet, "null-count", "default", "2020-03-01")[1]["properties"]["maxCount"] == 3


def test_azurerm_2_20_updates_that_pool(serve, terraform):
    armlet = serve("--date", "2020-03-15")
    config = terraform("null-count", armlet.env, "2.20.0", OLD)
    config.apply()
    config.apply(max_count=4)
    assert pool(armlet, "null-count", "default", "2020-03-01")[1]["properties"]["maxCount"] == 4


def test_azurerm_2_20_cannot_raise_min_count_above_the_live_count(serve, terraform):
    config = terraform("min-count", serve("--date", "2020-08-15").env, "2.20.0", OLD)
    config.apply()
    assert config.output("node_count") == 2
    assert "`node_count`(2) must be equal to or greater than `min_count`(3)" in config.apply(1, min_count=3).text


def test_azurerm_2_46_raises_it(serve, terraform):
    armlet = serve("--date", "2020-08-15")
    config = terraform("min-count", armlet.env, "2.46.0", OLD)
    config.apply()
    config.apply(min_count=3)
    assert pool(armlet, "min-count", "default", "2020-07-01")[1]["properties"]["minCount"] == 3


def test_a_windows_pool_with_ubuntu_is_refused_at_once_and_not_stored(serve, terraform):
    armlet = serve("--date", "2022-03-15")
    config = terraform("windows-ossku", armlet.env, "2.99.0", OLD)
    refusal = config.apply(1, os_sku="Ubuntu").text
    assert "Failure sending request" in refusal
    message = "OSSKU='Ubuntu' is invalid, details: Windows does not allow OSSKU selection"
    assert f'Code="InvalidOSSKU" Message="{message}"' in refusal
    assert pool(armlet, "ossku", "win01", "2022-01-01")[0] == 404
    assert "1 added" in config.apply().text
