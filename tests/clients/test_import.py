"""From a real client's failure to a scenario, which replays green and fails that client in the same way."""

import re
import shutil

import pytest
from harness import ARMLET, client, run

OLD = "terraform-0.12"

# Nothing in the catalogue has this code, and nothing in the request causes it.
ODD_FAILURE = """
armlet: 1
name: odd
rules:
  - when: { method: PUT, type: agentPools }
    then: { failWith: { code: NodesMisplaced, message: The nodes were put in the wrong rack. } }
"""


def failing_log(config, tmp_path, level="DEBUG", **variables):
    """Applies until it fails, and returns the log and what Terraform said."""
    log, plain = tmp_path / "apply.log", config.env
    config.env = {**plain, "TF_LOG": level, "TF_LOG_PATH": str(log)}
    said = config.apply(1, **variables).text
    config.env = plain
    return log, said


def meets_again(config, scenario, bare, *flags):
    """Replays the scenario, and then applies the configuration afresh against it."""
    replayed = run(ARMLET, "replay", scenario, env=bare).stdout
    assert replayed.splitlines()[-1] == "1 passed, 0 failed"
    for state in config.folder.glob("terraform.tfstate*"):
        state.unlink()
    apply = [config.program, "apply", "-no-color", "-auto-approve", *flags]
    again = run(ARMLET, "run", "--quiet", "--scenario", scenario, "--", *apply, env=bare, cwd=config.folder, expect=1)
    assert "never matched" not in again.text
    return replayed, again.text


def test_a_refusal_that_armlet_computes_needs_no_rule(serve, terraform, bare, tmp_path):
    armlet = serve("--date", "2022-03-15")
    config = terraform("windows-ossku", armlet.env, "2.99.0", OLD)
    # At any other level, Terraform 0.12 loses parts of its own lines.
    log, said = failing_log(config, tmp_path, "TRACE", os_sku="Ubuntu")
    scenario = tmp_path / "ossku.yaml"
    run(ARMLET, "import", log, "--date", "2022-03-15", "--output", scenario, env=bare)

    text = scenario.read_text()
    assert "\nrules:" not in text
    assert "Only-for-tests-123!" in log.read_text()
    assert "Only-for-tests-123!" not in text
    assert armlet.subscription not in text
    replayed, again = meets_again(config, scenario, bare, "-var=os_sku=Ubuntu")
    assert "400 InvalidOSSKU" in replayed
    [error] = re.findall(r'Code="InvalidOSSKU" Message="[^"]*"', said)[:1]
    assert error in again


@pytest.mark.parametrize(("azurerm", "level"), [("4.74.0", "DEBUG"), ("4.74.0", "JSON"), ("3.62.1", "DEBUG")])
def test_a_failed_operation_that_no_request_causes_becomes_a_rule(serve, terraform, bare, tmp_path, azurerm, level):
    (tmp_path / "odd.yaml").write_text(ODD_FAILURE)
    # azurerm 3.62.1 uses a preview api-version that Azure has since retired.
    date = "2023-07-01" if azurerm == "3.62.1" else "2026-09-01"
    config = terraform("aks-basic", serve("--date", date, "--scenario", tmp_path / "odd.yaml").env, azurerm)
    log, said = failing_log(config, tmp_path, level)
    assert "The nodes were put in the wrong rack." in said
    scenario = tmp_path / "imported.yaml"
    summary = run(ARMLET, "import", log, "--date", date, "--output", scenario, env=bare).stderr
    assert "0 given resources and 1 rule" in summary
    assert "note:" not in summary

    replayed, again = meets_again(config, scenario, bare)
    assert "NodesMisplaced" in replayed
    assert "The nodes were put in the wrong rack." in again


def test_the_log_of_a_later_apply_gives_what_it_only_read(armlet, terraform, bare, tmp_path):
    config = terraform("aks-basic", armlet.env)
    config.apply()
    rule = {"when": {"method": "PUT", "type": "agentPools"}, "then": {"fail": "drain"}}
    assert armlet.request("POST", "/_armlet/worlds/default/rules", rule)[0] == 201
    log, _ = failing_log(config, tmp_path, pool_count=4)
    scenario = tmp_path / "later.yaml"
    run(ARMLET, "import", log, "--date", "2026-09-01", "--output", scenario, env=bare)

    given = scenario.read_text().partition("\ngiven:")[2].partition("\nrules:")[0]
    assert "dnsPrefix" in given
    assert "a guess" not in given
    assert "fail: drain" in scenario.read_text()
    assert run(ARMLET, "replay", scenario, env=bare).stdout.splitlines()[-1] == "1 passed, 0 failed"


def test_a_throttle_that_the_provider_rode_out_is_found_in_its_log(armlet, terraform, bare, tmp_path):
    rule = {"when": {"method": "PUT", "type": "resourceGroups"}, "times": 2, "then": {"error": "arm-throttled"}}
    assert armlet.request("POST", "/_armlet/worlds/default/rules", rule)[0] == 201
    log = tmp_path / "apply.log"
    config = terraform("aks-basic", armlet.env | {"TF_LOG": "DEBUG", "TF_LOG_PATH": str(log)})
    config.run("apply", "-auto-approve", "-target=azurerm_resource_group.main")
    assert "times: 2\n    then: { respond: { status: 429 } }" in run(ARMLET, "import", log, env=bare).stdout


def test_terraform_is_recorded_on_its_way_to_another_armlet(serve, terraform, bare, tmp_path):
    (tmp_path / "odd.yaml").write_text(ODD_FAILURE)
    upstream = serve("--scenario", tmp_path / "odd.yaml")
    config = terraform("aks-basic", upstream.env)
    scenario = tmp_path / "recorded.yaml"
    record = [ARMLET, "record", "--upstream", upstream.url, "--date", "2026-09-01", "--output", scenario, "--"]
    said = run(*record, config.program, "apply", "-auto-approve", env=upstream.env, cwd=config.folder, expect=1)
    assert "NodesMisplaced" in said.text
    assert "The nodes were put in the wrong rack." in meets_again(config, scenario, bare)[1]


def test_az_is_recorded_over_tls_to_an_upstream_with_its_own_ca(armlet, bare, tmp_path):
    ca, scenario = shutil.copy(armlet.env["SSL_CERT_FILE"], tmp_path), tmp_path / "az.yaml"
    upstream = ["--upstream", armlet.url.replace("http:", "https:"), "--upstream-ca", ca]
    az = [client("az") / "bin/python", "-m", "azure.cli", "group", "create", "--name", "demo", "--location", "mars"]
    said = run(ARMLET, "record", *upstream, "--output", scenario, "--", *az, env=armlet.env, expect=1)
    assert "LocationNotAvailableForResourceGroup" in said.text
    assert "400 LocationNotAvailableForResourceGroup" in run(ARMLET, "replay", scenario, env=bare).stdout
