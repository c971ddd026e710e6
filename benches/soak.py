#!/usr/bin/env python3
"""Runs many clients against one armlet, mixing writes, deployments, faults and world resets.

It fails on a 5xx or a dropped connection that no rule scripted, on a request that is never answered, on an
acknowledged write that cannot be read back, and on memory that keeps growing.
"""

import argparse
import asyncio
import random
import sys
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import bodies
import servers
from bodies import CLUSTER, GROUP, GROUPS
from wire import MOST_POLLS, TIMEOUT_SECONDS, BenchError, Reply, encode

WORLDS = 8
# From the second quarter of the run to the last, memory may grow by this share and this much, while the journal
# and the ended operations of the world that is never reset fill up to their bounds.
GROWTH, GROWTH_MB = 0.1, 32
IDENTITY = "ManagedIdentity/userAssignedIdentities"
# Rules script faults for resources of this name alone.
FAULTY = "faulty"
FAULTS: list[bodies.Json] = [
    {"respond": {"status": 503, "headers": {"x-soak": "scripted"}}},
    {"error": "arm-throttled"},
    {"drop": "before"},
    {"drop": "after"},
    {"cut": 10},
    {"delay": "50ms"},
]

counts: Counter[str] = Counter()


class Refused(BenchError):
    """An answer that is wrong unless the world was reset meanwhile."""


@dataclass
class World:
    name: str
    token: str
    has_faults: bool
    # Goes up before and after each reset, so it is odd during one.
    epoch: int = 0


class Connection:
    def __init__(self, port: int, token: str) -> None:
        self.port, self.authorization = port, f"Bearer {token}"
        self.streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def once(self, method: str, target: str, body: object) -> Reply:
        reader, writer = self.streams = self.streams or await asyncio.open_connection("127.0.0.1", self.port)
        writer.write(encode(method, target, body, self.authorization))
        reply = Reply.of_head(await reader.readuntil(b"\r\n\r\n"))
        reply.body = await reader.readexactly(reply.length)
        return reply

    async def send(self, method: str, target: str, body: object = None, allow: int = 200) -> Reply:
        """Retries as an SDK does."""
        for attempt in range(30):
            counts["requests"] += 1
            try:
                async with asyncio.timeout(TIMEOUT_SECONDS):
                    reply = await self.once(method, target, body)
            except TimeoutError:
                raise BenchError(f"{method} {target} had no answer in {TIMEOUT_SECONDS} s") from None
            except (asyncio.IncompleteReadError, ConnectionError) as error:
                if FAULTY not in target:
                    raise BenchError(f"{method} {target} lost its connection: {error!r}") from None
                counts["scripted faults"] += 1
                self.streams = None
                continue
            if reply.status == 429 or "x-soak" in reply.headers:
                counts["scripted faults" if FAULTY in target else "busy refusals"] += 1
                await asyncio.sleep(random.random() * attempt / 10)
            elif reply.status < 300 or reply.status == allow:
                return reply
            else:
                raise (BenchError if reply.status >= 500 else Refused)(f"{method} {target}: {reply}")
        raise BenchError(f"{method} {target} was turned away at every attempt")

    async def complete(self, method: str, target: str, body: object = None) -> None:
        if not (link := (await self.send(method, target, body)).link):
            return
        for _ in range(MOST_POLLS):
            poll = await self.send("GET", link)
            if "retry-after" not in poll.headers:
                break
        if poll.status == 202 or poll.json().get("status", "Succeeded") != "Succeeded":
            raise Refused(f"the operation of {method} {target}: {poll}")


class User:
    """One client. It works in groups of its own, and remembers what armlet has acknowledged there."""

    def __init__(self, number: int, port: int, world: World) -> None:
        self.number, self.world, self.chance = number, world, random.Random(number)
        self.connection = Connection(port, world.token)
        # Every user of a world writes to the same two subscriptions, and half of them in the other order.
        self.subscriptions = [f"00000000-0000-4000-8000-00000000000{n}" for n in self.chance.sample((1, 2), 2)]
        self.epoch = -1
        # By target: the tag that the resource was last given, or None if it was deleted.
        self.acknowledged: dict[str, str | None] = {}

    async def run(self, deadline: float) -> None:
        actions = [self.audit, self.write, self.cluster, self.deploy, self.deploy_across, self.delete, self.fault]
        weights = [100, 50, 20, 20, 1, 20, 20 * self.world.has_faults]
        while time.monotonic() < deadline:
            epoch = self.world.epoch
            if epoch % 2:
                await asyncio.sleep(0.01)
                continue
            try:
                await (self.chance.choices(actions, weights)[0]() if epoch == self.epoch else self.settle(epoch))
            except Refused:
                if epoch == self.world.epoch:
                    raise

    async def settle(self, epoch: int) -> None:
        self.acknowledged, self.name = {}, f"user{self.number}-{epoch}"
        self.home, self.abroad = (f"/subscriptions/{one}/resourceGroups/{self.name}" for one in self.subscriptions)
        for group in (self.home, self.abroad):
            await self.connection.send("PUT", group + GROUPS, GROUP)
        self.epoch = epoch

    def identity(self, group: str, name: str) -> str:
        return f"{group}/providers/Microsoft.{IDENTITY}/{name}?api-version=2023-01-31"

    def stamp(self) -> dict[str, str]:
        return {"stamp": str(self.chance.getrandbits(48))}

    def acknowledge(self, target: str, stamp: str | None) -> None:
        counts["acknowledged writes"] += 1
        self.acknowledged[target] = stamp

    async def put(self, target: str, body: bodies.Json) -> None:
        tags = self.stamp()
        await self.connection.complete("PUT", target, body | {"tags": tags})
        self.acknowledge(target, tags["stamp"])

    async def check(self, target: str) -> None:
        reply = await self.connection.send("GET", target, allow=404)
        found = None if reply.status == 404 else reply.json().get("tags", {}).get("stamp", "")
        if found != self.acknowledged[target]:
            raise Refused(f"a write was lost: {target} should have the stamp {self.acknowledged[target]}: {reply}")
        counts["writes read back"] += 1

    async def audit(self) -> None:
        for target in self.chance.sample(list(self.acknowledged), min(2, len(self.acknowledged))):
            await self.check(target)

    async def write(self) -> None:
        await self.put(self.identity(self.home, f"written{self.chance.randrange(4)}"), GROUP)

    async def cluster(self) -> None:
        await self.put(bodies.cluster(self.home, f"cluster{self.chance.randrange(2)}"), CLUSTER)

    async def deploy(self) -> None:
        tags = self.stamp()
        body = bodies.deploying([bodies.network(), bodies.resource(IDENTITY, "deployed", 3, tags=tags)])
        await self.connection.complete("PUT", bodies.deployment(self.home, "soak"), body)
        counts["deployments"] += 1
        for number in range(3):
            self.acknowledge(self.identity(self.home, f"deployed{number}"), tags["stamp"])

    async def deploy_across(self) -> None:
        """Takes the locks of both subscriptions, which is where a deadlock would come from."""
        tags = self.stamp()
        nested = bodies.deploying([bodies.resource(IDENTITY, "nested", tags=tags)])
        nested |= {"type": "Microsoft.Resources/deployments", "apiVersion": "2022-09-01", "name": "nested"}
        nested |= {"subscriptionId": self.subscriptions[1], "resourceGroup": self.name}
        await self.connection.complete("PUT", bodies.deployment(self.home, "across"), bodies.deploying([nested]))
        counts["deployments"] += 1
        self.acknowledge(self.identity(self.abroad, "nested"), tags["stamp"])

    async def delete(self) -> None:
        if self.acknowledged:
            target = self.chance.choice(list(self.acknowledged))
            await self.connection.complete("DELETE", target)
            self.acknowledge(target, None)

    async def fault(self) -> None:
        rules = f"/_armlet/worlds/{self.world.name}/rules"
        rule = {"when": {"group": self.name, "name": FAULTY}, "times": 1, "then": self.chance.choice(FAULTS)}
        added = (await self.connection.send("POST", rules, rule)).json()["id"]
        await self.put(self.identity(self.home, FAULTY), GROUP)
        # After a reset, another user may have removed a rule of its own by this id.
        await self.connection.send("DELETE", f"{rules}/{added}", allow=404)

    async def check_all(self) -> None:
        for target in self.acknowledged if self.epoch == self.world.epoch else ():
            await self.check(target)


async def reset_often(port: int, worlds: list[World], deadline: float, pause: float) -> None:
    control = Connection(port, "soak")
    while time.monotonic() + pause < deadline:
        await asyncio.sleep(pause)
        world = worlds[counts["resets"] % len(worlds)]
        world.epoch += 1
        await control.send("POST", f"/_armlet/worlds/{world.name}/reset")
        world.epoch += 1
        counts["resets"] += 1


async def soak(server: servers.Server, seconds: int, clients: int) -> list[float]:
    """Returns the server's memory at even steps of time."""
    made = [server.client().send("POST", "/_armlet/worlds").json() for _ in range(WORLDS)]
    worlds = [World(one["name"], one["token"], has_faults=number % 2 == 0) for number, one in enumerate(made)]
    users = [User(number, server.port, worlds[number % WORLDS]) for number in range(clients)]
    deadline, memory = time.monotonic() + seconds, []

    async def watch() -> None:
        while time.monotonic() < deadline:
            memory.append(server.memory_mb())
            await asyncio.sleep(seconds / 200)

    # The first world is never reset.
    resets = reset_often(server.port, worlds[1:], deadline, min(3, seconds / 40))
    await asyncio.gather(watch(), resets, *(user.run(deadline) for user in users))
    await asyncio.gather(*(user.check_all() for user in users))
    return memory


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("armlet", type=Path, help="the binary, such as target/release/armlet")
    parser.add_argument("--seconds", type=int, default=600, help="default: 600")
    parser.add_argument("--clients", type=int, default=256, help="default: 256")
    given = parser.parse_args()
    if given.seconds < 5 or given.clients < WORLDS:
        parser.error(f"--seconds must be at least 5, and --clients at least {WORLDS}")
    try:
        with servers.running(servers.armlet(given.armlet)) as server:
            try:
                memory = asyncio.run(soak(server, given.seconds, given.clients))
            finally:
                # All that a quiet armlet prints after its address is the text of panics.
                sys.stderr.writelines((server.folder / "log").read_text().splitlines(keepends=True)[1:40])
                print(", ".join(f"{count:,} {what}" for what, count in counts.most_common()))
        quarters = [median(memory[len(memory) * n // 4 : len(memory) * (n + 1) // 4]) for n in range(4)]
        print("memory in each quarter:", ", ".join(f"{one:,.0f} MB" for one in quarters))
        if quarters[3] > quarters[1] * (1 + GROWTH) + GROWTH_MB:
            raise BenchError("memory is still growing")
        if idle := {"deployments", "scripted faults", "resets", "writes read back"} - set(counts):
            raise BenchError(f"the run was too short to have any {', '.join(sorted(idle))}")
    except (BenchError, OSError) as error:
        print(f"the soak failed: {error}", file=sys.stderr)
        return 1
    print("the soak passed")
    return 0


if __name__ == "__main__":
    sys.exit(main())
