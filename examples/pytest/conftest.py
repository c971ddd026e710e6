"""One armlet for the whole run, and a world of its own for each test."""

import json
import subprocess
from collections.abc import Iterator
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def armlet_url() -> Iterator[str]:
    with subprocess.Popen(["armlet", "serve", "--port", "0", "--quiet"], stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        yield server.stdout.readline().split()[-1]
        server.terminate()


@pytest.fixture(autouse=True)
def world(armlet_url: str, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    """Points every Azure client that the test makes or starts at a new, empty tenant."""
    command = ["armlet", "env", "--url", armlet_url, "--new-world", "--format", "json", "--folder", str(tmp_path)]
    for name, value in json.loads(subprocess.check_output(command)).items():
        if value is None:
            monkeypatch.delenv(name)
        else:
            monkeypatch.setenv(name, value)
