"""Terraform's whole cycle under `armlet run`, and what keeps it from the user's real state."""

import json

import pytest
from harness import ARMLET, run

REAL_GROUP = "/subscriptions/0b1f6471-1bf0-4dda-aec3-cb9272f09590/resourceGroups/basic-rg"

CYCLE = """
set -e
two='-var node_count=3 -var pool_count=4 -var stage=two'
"$0" apply -no-color -auto-approve
"$0" plan -no-color -detailed-exitcode
"$0" apply -no-color -auto-approve $two
"$0" plan -no-color -detailed-exitcode $two
"$0" destroy -no-color -auto-approve $two
"""


def test_a_cluster_is_created_changed_in_place_and_destroyed_with_clean_plans_between(terraform, bare):
    config = terraform("aks-basic", bare)
    outcome = run(ARMLET, "run", "--", "sh", "-c", CYCLE, config.program, env=bare, cwd=config.folder)
    assert [line.partition("! ")[2] for line in outcome.stdout.splitlines() if "complete! " in line] == [
        "Resources: 3 added, 0 changed, 0 destroyed.",
        "Resources: 0 added, 2 changed, 0 destroyed.",
        "Resources: 3 destroyed.",
    ]
    # Terraform says this after each ten seconds that it has waited for a resource.
    assert "Still " not in outcome.stdout


@pytest.mark.parametrize("tool", ["terraform", "opentofu"])
def test_real_state_in_a_workspace_stops_the_run_and_stays_as_it_was(terraform, bare, tmp_path, tool):
    config = terraform("aks-basic", bare, tool=tool)
    run(config.program, "workspace", "new", "production", env=bare, cwd=config.folder)
    group = {"mode": "managed", "type": "azurerm_resource_group", "instances": [{"attributes": {"id": REAL_GROUP}}]}
    state = config.folder / "terraform.tfstate.d/production/terraform.tfstate"
    before = json.dumps({"version": 4, "resources": [group]})
    state.write_text(before)

    apply = [config.program, f"-chdir={config.folder}", "apply", "-auto-approve"]
    refusal = run(ARMLET, "run", "--", *apply, env=bare, cwd=tmp_path, expect=2)
    assert "state from subscription 0b1f6471" in refusal.stderr
    assert (refusal.stdout, state.read_text()) == ("", before)


def test_state_carries_from_one_run_to_the_next_in_a_file(terraform, bare):
    config = terraform("aks-basic", bare)
    under_armlet = [ARMLET, "run", "--quiet", "--state", "cloud.json", "--", config.program]
    run(*under_armlet, "apply", "-auto-approve", env=bare, cwd=config.folder)
    assert "No changes." in run(*under_armlet, "plan", "-detailed-exitcode", env=bare, cwd=config.folder).stdout
