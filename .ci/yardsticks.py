#!/usr/bin/env python3
"""Scores armlet against the reference sets, and fails if a figure is worse than floors.toml allows."""

import argparse
import json
import re
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path

FLOORS = tomllib.loads(Path(__file__).with_name("floors.toml").read_text())
CASES = {"acs-engine-cases": "acs-engine", "error-cases": "errors/cases.json", "template-cases": "templates"}
# The tools draw their subscriptions at random, and a result can depend on one: Azure refuses a DNS label made by
# `uniqueString` when it starts with a digit. So every run draws the same ones.
WITH_FIXED_GUIDS = """
import random, runpy, sys, uuid
draw = random.Random(0)
uuid.uuid4 = lambda: uuid.UUID(int=draw.getrandbits(128), version=4)
del sys.argv[0]
runpy.run_path(sys.argv[0], run_name="__main__")
"""


def score(armlet: Path, sets: Path, tool: str, *arguments: str | Path) -> str:
    """What a tool prints about a fresh server. Its exit code only says whether every case passed."""
    serve = [str(armlet), "serve", "--port", "0", "--quiet", "--ephemeral-ca"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            url = server.stdout.readline().split()[-1]
            command = [sys.executable, "-c", WITH_FIXED_GUIDS, sets / "tools" / tool, "--url", url, *arguments]
            return subprocess.run(command, stdout=subprocess.PIPE, text=True, timeout=900).stdout
        finally:
            server.terminate()


def verdicts(armlet: Path, sets: Path) -> Iterator[tuple[bool, str]]:
    for tool, cases in CASES.items():
        *failures, last = score(armlet, sets, tool, sets / cases).splitlines() or [""]
        print(*failures[-30:], sep="\n")
        counts, floor = re.fullmatch(r"(\d+) passed, (\d+) failed", last), FLOORS["passed"][tool]
        if counts is None:
            yield False, f"{tool} did not finish: {last}"
        else:
            yield int(counts[1]) >= floor, f"{tool}: {counts[1]} of {sum(map(int, counts.groups()))} (floor {floor})"

    total = json.loads(score(armlet, sets, "conformance", "--json", sets / "recordings"))["total"]
    for name, floor in FLOORS["conformance"]["at_least"].items():
        yield total[name]["percent"] >= floor, f"conformance, {name}: {total[name]['percent']}% (floor {floor})"
    for name, ceiling in FLOORS["conformance"]["at_most"].items():
        yield total[name]["percent"] <= ceiling, f"conformance, {name}: {total[name]['percent']}% (ceiling {ceiling})"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("armlet", type=Path, help="the binary")
    parser.add_argument("sets", type=Path, help="the folder with tools/, recordings/ and the other sets")
    arguments = parser.parse_args()
    results = list(verdicts(arguments.armlet, arguments.sets))
    for good, line in results:
        print("ok  " if good else "FAIL", line)
    return 0 if all(good for good, _ in results) else 1


if __name__ == "__main__":
    sys.exit(main())
