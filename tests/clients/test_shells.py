"""What `armlet env` prints, read by the programs that it is meant for; and `armlet run` at a terminal."""

import os
import pty
import signal
import subprocess
import sys

import pytest
from harness import ARMLET, client, run

AWKWARD = 'it\'s ’a’ "$(touch x)" `b` $HOME #c\\'
SHOW = "printenv AZURE_CONFIG_DIR ARM_USE_MSI"


@pytest.mark.parametrize("shell", ["bash", "fish", "powershell"])
def test_a_shell_takes_any_folder_name_as_text_and_drops_real_credentials(armlet, bare, tmp_path, shell):
    program, line = {
        "bash": ("bash", 'eval "$(armlet env)"'),
        "fish": (client("fish") / "bin/fish", "armlet env --format fish | source"),
        "powershell": (client("powershell") / "bin/pwsh", "armlet env --format powershell | Invoke-Expression"),
    }[shell]
    env = bare | {"ARMLET_URL": armlet.url, "ARMLET_FOLDER": str(tmp_path / AWKWARD), "ARM_USE_MSI": "true"}
    env |= {"DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1", "POWERSHELL_TELEMETRY_OPTOUT": "1"}
    outcome = run(program, "-c", f"{line}; {SHOW}", env=env, expect=1)
    assert (outcome.stdout, outcome.stderr) == (f"{tmp_path / AWKWARD}/az\n", "")


@pytest.mark.parametrize("folder", ["plain", "two words $HOME", "it's $HOME\\"])
def test_compose_reads_the_dotenv_file(armlet, bare, tmp_path, folder):
    flags = ["--url", armlet.url, "--format", "dotenv", "--folder", tmp_path / folder]
    (tmp_path / "armlet.env").write_text(run(ARMLET, "env", *flags, env=bare).stdout)
    (tmp_path / "compose.yaml").write_text("services: { a: { image: a, env_file: armlet.env } }")
    config = run(client("compose") / "bin/docker-compose", "config", "--format", "json", env=bare, cwd=tmp_path).json()
    assert config["services"]["a"]["environment"]["AZURE_CONFIG_DIR"].replace("$$", "$") == f"{tmp_path / folder}/az"


COUNT_INTERRUPTS = """
import os, signal
signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
print("ready", flush=True)
senders = [signal.sigwaitinfo([signal.SIGINT]).si_pid]
# armlet was stopped while the key was pressed, so that its own signal, if it sends one, comes apart.
os.kill(os.getppid(), signal.SIGCONT)
while again := signal.sigtimedwait([signal.SIGINT], 2):
    senders.append(again.si_pid)
raise SystemExit(10 + len(senders))
"""


def test_ctrl_c_reaches_the_command_once(bare):
    """At a second interrupt, Terraform quits without saving its state."""
    keyboard, terminal = pty.openpty()
    command = ["setsid", "--ctty", ARMLET, "run", "--", sys.executable, "-c", COUNT_INTERRUPTS]
    with subprocess.Popen(command, env=bare, stdin=terminal, stdout=subprocess.PIPE) as armlet:
        assert armlet.stdout.readline() == b"ready\n"
        armlet.send_signal(signal.SIGSTOP)
        os.write(keyboard, b"\x03")
        assert armlet.wait(timeout=60) == 11
    os.close(keyboard)
    os.close(terminal)
