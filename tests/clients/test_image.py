"""The image's last stage, built and run by buildah, which needs no daemon."""

import asyncio
import os
import shutil
import signal
import socket
import subprocess
import threading
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from harness import ARMLET, ROOT, Armlet, client, run


class Container:
    def __init__(self, folder, env):
        self.env = env
        storage = ["--root", folder / "root", "--runroot", folder / "run", "--storage-driver", "vfs"]
        self.buildah = [client("buildah") / "bin/buildah", *storage]
        (folder / "context/dist").mkdir(parents=True)
        shutil.copy(ARMLET, folder / "context/dist/armlet")
        for name in ["Dockerfile", ".dockerignore"]:
            shutil.copy(ROOT / name, folder / "context")
        # OCI's format has no HEALTHCHECK.
        flags = ["--isolation", "chroot", "--pull-never", "--format", "docker", "--build-arg", "BINARY=prebuilt"]
        run(*self.buildah, "build", *flags, "-t", "armlet", folder / "context", env=env)
        self.config = run(*self.buildah, "inspect", "--type", "image", "armlet", env=env).json()["Docker"]["config"]
        self.name = run(*self.buildah, "from", "--pull-never", "armlet", env=env).stdout.strip()
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]

    def command(self, *arguments, flags=()):
        options = ["--isolation", "chroot", "--env", f"ARMLET_PORT={self.port}", *flags]
        return [*self.buildah, "run", *options, self.name, "--", *arguments]

    def health(self, expect):
        run(*self.command(*self.config["Healthcheck"]["Test"][1:]), env=self.env, expect=expect)

    @contextmanager
    def running(self, *flags):
        command = self.command(*self.config["Entrypoint"], *self.config["Cmd"], flags=flags)
        with subprocess.Popen(command, env=self.env, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE) as buildah:
            assert buildah.stdout.readline().decode() == f"armlet listening on http://0.0.0.0:{self.port}\n"
            server = innermost(buildah.pid)
            try:
                yield server
            finally:
                os.kill(server, signal.SIGTERM)
        assert buildah.returncode == 0


def innermost(pid):
    children = " ".join(file.read_text() for file in Path(f"/proc/{pid}/task").glob("*/children")).split()
    return innermost(int(children[0])) if children else pid


@contextmanager
def published(port):
    """Another port that leads to this one, as `docker run -p` makes."""

    async def copy(reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                writer.write(data)
        writer.close()

    async def relay(reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(copy(reader, far_writer), copy(far_reader, writer))

    loop = asyncio.new_event_loop()
    server = loop.run_until_complete(asyncio.start_server(relay, "127.0.0.1", 0))
    threading.Thread(target=loop.run_forever, daemon=True).start()
    yield server.sockets[0].getsockname()[1]
    loop.call_soon_threadsafe(server.close)


@pytest.fixture
def container(tmp_path, bare):
    yield Container(tmp_path / "image", bare)
    shutil.rmtree(tmp_path / "image")


def test_the_image_serves_terraform_as_a_plain_user_behind_another_port(container, terraform, bare):
    container.health(expect=1)
    with container.running("--env", "ARMLET_QUIET=true") as server, published(container.port) as port:
        assert "\nUid:\t65532\t" in Path(f"/proc/{server}/status").read_text()
        container.health(expect=0)
        armlet = Armlet(f"http://localhost:{port}", Path(bare["HOME"]))
        # Without the proxy, every link and certificate has to follow the address that Terraform used.
        config = terraform("aks-basic", armlet.environment("--via", "metadata"))
        assert "3 added" in config.apply().text
        config.env = armlet.env
        config.plan()


def test_the_image_takes_a_mounted_scenario(container, bare, tmp_path):
    (tmp_path / "scenarios").mkdir()
    (tmp_path / "scenarios/given.yaml").write_text(
        "armlet: 1\nname: given\ngiven:\n"
        "  - put: /subscriptions/${subscription}/resourceGroups/mounted?api-version=2021-04-01\n"
        "    body: { location: westeurope }\n"
    )
    mount = ["--volume", f"{tmp_path}/scenarios:/scenarios:ro", "--env", "ARMLET_SCENARIO=/scenarios/given.yaml"]
    with container.running(*mount):
        armlet = Armlet(f"http://127.0.0.1:{container.port}", Path(bare["HOME"]))
        assert armlet.get("{sub}/resourceGroups/mounted?api-version=2021-04-01")["location"] == "westeurope"


def test_sigterm_stops_it_as_process_1(bare):
    """The kernel drops any signal for which process 1 has no handler."""
    command = ["unshare", "--pid", "--kill-child", ARMLET, "serve", "--port", "0"]
    with subprocess.Popen(command, env=bare, stdout=subprocess.PIPE) as unshare:
        try:
            unshare.stdout.readline()
            server = innermost(unshare.pid)
            assert f"NSpid:\t{server}\t1\n" in Path(f"/proc/{server}/status").read_text()
            os.kill(server, signal.SIGTERM)
            assert unshare.wait(timeout=30) == 0
        finally:
            unshare.kill()
