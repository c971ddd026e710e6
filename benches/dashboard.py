#!/usr/bin/env python3
"""Times the dashboard's pages in a world with a full journal and an 800-resource deployment.

benches/dashboard.py target/release/armlet
"""

import argparse
import http.client
import json
import os
import statistics
import subprocess
import tempfile
import time
from typing import Any

GROUP = "/subscriptions/a1a1e700-0000-4000-8000-000000000002/resourceGroups/bench"
DEPLOYMENT = f"{GROUP}/providers/Microsoft.Resources/deployments/bench?api-version=2024-03-01"
PAGES = {
    "Timeline": "/_armlet/",
    "A search that fits nothing": "/_armlet/?q=nowhere",
    "Resources, 800 in the tree": f"/_armlet/ui/resources?id={GROUP}/providers/Microsoft.Network/routeTables/b1",
    "Deployments": "/_armlet/ui/deployments",
    "Scenario": "/_armlet/ui/scenario",
    "Report": "/_armlet/worlds/default/report",
}


class Client:
    def __init__(self, address: str) -> None:
        self.connection = http.client.HTTPConnection(address, timeout=600)
        self.entity_tag = ""

    def send(self, method: str, path: str, body: object = None, known: str = "") -> bytes:
        headers = {"authorization": "Bearer bench", "content-type": "application/json"}
        headers |= {"if-none-match": known} if known else {}
        self.connection.request(method, path, None if body is None else json.dumps(body), headers)
        response = self.connection.getresponse()
        self.entity_tag, answer = response.headers.get("etag", ""), response.read()
        if response.status not in ([304] if known else [200, 201]):
            raise SystemExit(f"{method} {path}: {response.status} {answer[:300]!r}")
        return answer

    def get(self, path: str) -> Any:
        return json.loads(self.send("GET", path))


def loop(name: str, needs: list[str]) -> dict[str, object]:
    kind = {"type": "Microsoft.Network/routeTables", "apiVersion": "2024-05-01", "location": "westeurope"}
    return {
        **kind,
        "name": f"[concat('{name}', copyIndex())]",
        "copy": {"name": name, "count": 400},
        "dependsOn": needs,
    }


def fill(client: Client) -> int:
    """Returns how many requests it took to fill the journal. Small ones make for the most entries."""
    client.send("PUT", f"{GROUP}?api-version=2021-04-01", {"location": "westeurope"})
    count = 0
    while not client.get("/_armlet/journal?limit=1")["dropped"]:
        for _ in range(500):
            client.send("GET", f"{GROUP}?api-version=2021-04-01")
        count += 500
    schema = "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#"
    template = {"$schema": schema, "contentVersion": "1.0.0.0", "resources": [loop("a", []), loop("b", ["a"])]}
    client.send("PUT", DEPLOYMENT, {"properties": {"mode": "Incremental", "template": template}})
    if (state := client.get(DEPLOYMENT)["properties"]["provisioningState"]) != "Succeeded":
        raise SystemExit(f"the deployment is {state}")
    return count


def measure(client: Client, name: str, path: str, runs: int, known: str = "") -> None:
    times = []
    for _ in range(runs):
        began = time.perf_counter()
        size = len(client.send("GET", path, known=known))
        times.append((time.perf_counter() - began) * 1000)
    print(f"| {name} | {statistics.median(times):.1f} ms | {size / 1000:,.0f} kB |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("armlet", help="the program to measure")
    parser.add_argument("--runs", type=int, default=11)
    arguments = parser.parse_args()
    command = [os.path.abspath(arguments.armlet), "serve", "--port", "0", "--quiet"]
    with (
        tempfile.TemporaryDirectory() as home,
        subprocess.Popen(command, env={"ARMLET_HOME": home}, stdout=subprocess.PIPE, text=True) as server,
    ):
        try:
            assert server.stdout
            client = Client(server.stdout.readline().strip().rpartition("//")[2])
            print(f"The journal was full after {fill(client):,} reads.\n\n| Page | Median | Size |\n|---|---|---|")
            for name, path in PAGES.items():
                measure(client, name, path, arguments.runs)
            client.send("GET", "/_armlet/")
            measure(client, "A poll that finds no change", "/_armlet/", arguments.runs, client.entity_tag)
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
