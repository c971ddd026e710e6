"""The commands of docs/tutorial.md, in a repository with a cluster."""

import re
import shutil

import yaml
from harness import HERE, ROOT, client, run

PAGE = (ROOT / "docs/tutorial.md").read_text()


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)


def test_its_commands_succeed_and_its_workflow_is_valid(bare, tmp_path):
    repository = shutil.copytree(HERE / "terraform/aks-basic", tmp_path / "repository")
    mirror = tmp_path / "offline.tfrc"
    plugins = client("azurerm-4.74.0") / "plugins"
    mirror.write_text(f'provider_installation {{\n  filesystem_mirror {{ path = "{plugins}" }}\n}}\n')
    env = bare | {"TF_CLI_CONFIG_FILE": str(mirror), "PATH": f"{client('terraform') / 'bin'}:{bare['PATH']}"}

    apply, test, throttled = (run("sh", "-ec", block, env=env, cwd=repository).text for block in blocks("sh"))
    assert "3 added" in apply
    assert "3 destroyed" in test
    assert "3 destroyed" in throttled and " 429 " in throttled
    assert "managedClusters" in (repository / "report.html").read_text()

    [workflow] = blocks("yaml")
    assert yaml.safe_load(workflow)["jobs"]["test"]["steps"][-1]["with"]["run"] == "sh test-stack.sh"
    (repository / ".github/workflows").mkdir(parents=True)
    (repository / ".github/workflows/stack.yml").write_text(workflow)
    (repository / ".git").mkdir()
    (repository / ".armlet").symlink_to(ROOT)
    run(client("actionlint") / "bin/actionlint", env=bare, cwd=repository)
