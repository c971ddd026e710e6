#!/usr/bin/env python3
"""Times a PUT with no policy, and with many assignments. Optionally tries a folder of definitions.

    benches/policy.py target/release/armlet
    benches/policy.py target/release/armlet --definitions azure-policy/built-in-policies/policyDefinitions

The assignments are of armlet's built-in definitions in turn, each with its default effect, and the request meets
them all. Exits 1 if they make the PUT more than twice as slow.
"""

import argparse
import contextlib
import itertools
import json
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any

from bodies import SUBSCRIPTION
from servers import armlet, running
from wire import BenchError, Client, Stopwatch

POLICY = "providers/Microsoft.Authorization/policy"
VERSION = "?api-version=2023-04-01"
GROUP = f"{SUBSCRIPTION}/resourceGroups/bench"
ACCOUNT_TYPE = "Microsoft.Storage/storageAccounts"
TAGS = {"team": "bench"}
ACCOUNT = {
    "location": "westeurope",
    "tags": TAGS,
    "kind": "StorageV2",
    "sku": {"name": "Standard_LRS"},
    "properties": {"minimumTlsVersion": "TLS1_2", "allowBlobPublicAccess": False},
}
VALUES = {
    "tagName": "team",
    "tagValue": "bench",
    "listOfAllowedLocations": ["northeurope", "westeurope"],
    "listOfAllowedSKUs": ["Standard_LRS"],
    "listOfResourceTypesAllowed": [ACCOUNT_TYPE],
}
EFFECTS = {"deny", "denyaction", "modify", "append", "audit", "auditifnotexists", "deployifnotexists"}
EXAMPLES = {"array": ["x"], "object": {}, "boolean": True, "integer": 1, "float": 1, "datetime": "2030-01-01T00:00:00Z"}

Json = dict[str, Any]


def arguments_for(definition: Json) -> Json:
    """A value for each parameter that has no default."""

    def value(name: str, declared: Json) -> object:
        kind = declared["type"].lower()
        if allowed := declared.get("allowedValues"):
            return allowed[:1] if kind == "array" else allowed[0]
        return VALUES.get(name, EXAMPLES.get(kind, "x"))

    declared = definition.get("parameters") or {}
    return {name: {"value": value(name, one)} for name, one in declared.items() if "defaultValue" not in one}


def assign(client: Client, name: str, definition: str, parameters: Json) -> None:
    properties = {"policyDefinitionId": definition, "parameters": parameters}
    # An assignment that modifies or deploys needs an identity, and any other may have one.
    body = {"location": "westeurope", "identity": {"type": "SystemAssigned"}, "properties": properties}
    client.send("PUT", f"{SUBSCRIPTION}/{POLICY}Assignments/{name}{VERSION}", body)


def put_ms(client: Client, rounds: int) -> float:
    watch = Stopwatch()
    for _ in range(rounds):
        with watch:
            client.send("PUT", f"{GROUP}/providers/{ACCOUNT_TYPE}/bench123{VERSION}", ACCOUNT)
    return median(watch.laps)


def compare(client: Client, assignments: int, rounds: int) -> bool:
    plain = put_ms(client, rounds)
    built_in = json.loads(client.send("GET", f"/{POLICY}Definitions{VERSION}").body)["value"]
    for number, definition in zip(range(assignments), itertools.cycle(built_in)):
        assign(client, f"a{number}", definition["id"], arguments_for(definition["properties"]))
    governed = put_ms(client, rounds)
    print(f"PUT: {plain:.3f} ms, and {governed:.3f} ms with {assignments} assignments ({governed / plain:.2f} times)")
    return governed <= 2 * plain


def definitions_in(folder: Path) -> Iterator[tuple[Json, Json]]:
    """Each definition that is about resources and can have an evaluated effect, with arguments that give it one."""
    for path in sorted(folder.rglob("*.json")):
        definition = json.loads(path.read_text(encoding="utf-8-sig")).get("properties", {})
        if "policyRule" not in definition or (definition.get("mode") or "").endswith(".Data"):
            continue
        arguments = arguments_for(definition)
        effects = [definition["policyRule"]["then"]["effect"]]
        named = re.fullmatch(r"\[parameters\('(\w+)'\)\]", effects[0])
        for name, declared in (definition.get("parameters") or {}).items():
            if named and name.lower() == named[1].lower():
                effects = [declared.get("defaultValue", ""), *declared.get("allowedValues", [])]
                effects = [effect for effect in effects if effect.lower() in EFFECTS]
                arguments[name] = {"value": effects[0] if effects else ""}
        if effects and effects[0].lower() in EFFECTS:
            yield definition, arguments


def types_in(condition: object) -> Iterator[str]:
    """The resource types that a rule names."""
    for found in re.finditer(r'"field": "type", "(?:equals|in)": \[?"(\w+\.[\w.]+/[\w/]+)"', json.dumps(condition)):
        yield found[1]


def outcome(client: Client, definition: Json, arguments: Json) -> str:
    """What comes of assigning the definition, and of writing a bare resource of the first type that it names."""
    body = {"properties": definition | {"policyType": "Custom"}}
    try:
        client.send("PUT", f"{SUBSCRIPTION}/{POLICY}Definitions/d{VERSION}", body)
        assign(client, "a", f"{SUBSCRIPTION}/{POLICY}Definitions/d", arguments)
    except BenchError:
        return "not loaded"
    top_level = (name for name in types_in(definition["policyRule"]["if"]) if name.count("/") == 1)
    resource_type = next(top_level, ACCOUNT_TYPE)
    target = f"{GROUP}/providers/{resource_type}/example?api-version=2026-01-01"
    with contextlib.suppress(BenchError):
        client.send("PUT", target, {"location": "westeurope", "tags": TAGS, "kind": "app", "properties": {}})
    said = client.send("GET", "/_armlet/journal?last=1").body.decode()
    if re.search("cannot resolve the alias|cannot compare|does not have the function", said):
        return "undecided, and reported"
    if re.search("cannot be read|gets no value|\"reason\"|not enforced: '[^']*' on ", said):
        return "failed"
    return "evaluated"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("binary", type=Path)
    parser.add_argument("--assignments", type=int, default=200)
    parser.add_argument("--rounds", type=int, default=5000)
    parser.add_argument("--definitions", type=Path, help="count how many of a folder's definitions load and evaluate")
    options = parser.parse_args()
    with running(armlet(options.binary)) as server:
        client = Client(server.port)
        client.send("PUT", f"{GROUP}?api-version=2021-04-01", {"location": "westeurope", "tags": TAGS})
        if options.definitions is None:
            return 0 if compare(client, options.assignments, options.rounds) else 1
        print(dict(Counter(outcome(client, *pair) for pair in definitions_in(options.definitions))))
        return 0


if __name__ == "__main__":
    sys.exit(main())
