"""Fixtures: `armlet` is a fresh server, `serve(*flags)` starts one, and `terraform(...)` prepares a configuration."""

import subprocess
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest
from harness import ARMLET, HERE, Armlet, Environment, Terraform, bare_environment


@pytest.fixture
def bare(tmp_path: Path) -> dict[str, str]:
    """An environment that points at no armlet yet."""
    return bare_environment(tmp_path / "home")


@pytest.fixture
def serve(tmp_path: Path, bare: Environment) -> Iterator[Callable[..., Armlet]]:
    servers: list[tuple[subprocess.Popen[bytes], Path]] = []

    def start(*flags: str | Path) -> Armlet:
        log = tmp_path / f"armlet-{len(servers)}.log"
        with log.open("w") as file:
            process = subprocess.Popen([ARMLET, "serve", "--port", "0", *flags], env=bare, stdout=file, stderr=file)
        servers.append((process, log))
        deadline = time.monotonic() + 30
        while "\n" not in log.read_text() and process.poll() is None and time.monotonic() < deadline:
            time.sleep(0.01)
        first = log.read_text().partition("\n")[0]
        assert first.startswith("armlet listening on "), log.read_text()
        return Armlet(first.split()[-1], Path(bare["HOME"]))

    yield start
    for process, log in servers:
        process.terminate()
        process.wait(timeout=30)
        # pytest shows this beside a failure.
        print(log.read_text()[-12000:])


@pytest.fixture
def armlet(serve: Callable[..., Armlet]) -> Armlet:
    return serve()


@pytest.fixture
def terraform(tmp_path: Path) -> Callable[..., Terraform]:
    """Takes the name of a folder in terraform/ (or a path), and the environment to run in."""

    def prepare(source: str | Path, env: Environment, azurerm: str = "4.74.0", tool: str = "terraform") -> Terraform:
        return Terraform(HERE / "terraform" / source, tmp_path / Path(source).name, env, azurerm, tool)

    return prepare
