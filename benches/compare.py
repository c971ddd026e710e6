#!/usr/bin/env python3
"""Measures armlet beside nginx, WireMock and moto on loopback, and prints a table of ratios and targets.

It needs Linux, wrk, nginx, Java and npm. It builds armlet, and installs the rest as tests/clients/install.py does.
Exits 1 if a target is missed, and 2 if something could not be measured.
"""

import argparse
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import bodies
from measures import ALL, Bench
from servers import ROOT
from wire import BenchError


def build(name: str, command: str, *flags: str) -> Path:
    """Runs a cargo command, and returns the release build of the target with this name."""
    cargo = ["cargo", command, "--locked", "--release", "--message-format", "json-render-diagnostics", *flags]
    messages = map(json.loads, subprocess.check_output(cargo, cwd=ROOT).splitlines())
    return next(Path(one["executable"]) for one in messages if one.get("executable") and one["target"]["name"] == name)


def build_both() -> tuple[Path, Path]:
    """armlet, static as in the image, and the in-process benchmark. The latter builds an armlet too, so it is first."""
    in_process = build("in_process", "build", "--bench", "in_process")
    return build("armlet", "rustc", "--bin", "armlet", "--", "-C", "target-feature=+crt-static"), in_process


def machine() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    cores = len(os.sched_getaffinity(0))
    return f"{cores} cores of {model[1] if model else os.uname().machine}; load {os.getloadavg()[0]:.1f} at the start"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="MEASURE", help=f"{', '.join(ALL)} (default: all)")
    parser.add_argument("--deployment", type=Path, help="the body of a deployment's PUT (default: a generated one)")
    parser.add_argument("--seconds", type=int, default=5, help="of each round of load (default: 5)")
    parser.add_argument("--clusters", type=int, default=100_000, help="the most to create (default: 100000)")
    parser.add_argument("--built", nargs=2, type=Path, metavar=("ARMLET", "IN_PROCESS"), help="use these binaries")
    given = parser.parse_args()
    if unknown := [name for name in given.names if name not in ALL]:
        parser.error(f"there is no measure named {', '.join(unknown)}")
    if given.seconds < 1 or given.clusters < 2000:
        parser.error("--seconds must be at least 1, and --clusters at least 2000")

    deployment = ("generated in acs-engine's shape", json.dumps(bodies.like_acs_engine()).encode())
    if given.deployment:
        try:
            deployment = (given.deployment.name, given.deployment.read_bytes())
        except OSError as error:
            parser.error(str(error))
    binary, in_process = given.built or build_both()
    bench = Bench(binary, in_process, deployment, given.seconds, given.clusters)

    print(f"{machine()}\n\n| Work | Measured | Result | Target | Met |\n|---|---|---|---|---|", flush=True)
    code = 0
    for name in given.names or ALL:
        try:
            for row in ALL[name](bench):
                figure = f"{row.figure:,.0f}" if row.figure >= 100 else f"{row.figure:.3g}"
                cells = [row.work, row.measured, f"{figure} {row.unit}", f"{row.bound} {row.target:g}"]
                print(f"| {' | '.join(cells)} | {'yes' if row.met else '**no**'} |", flush=True)
                code = max(code, 0 if row.met else 1)
        except (BenchError, OSError, subprocess.SubprocessError) as error:
            print(f"{name} was not measured: {error}", file=sys.stderr, flush=True)
            code = 2
    return code


if __name__ == "__main__":
    sys.exit(main())
