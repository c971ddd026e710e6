"""One client, and its memory of what armlet has acknowledged."""

import random
import uuid
from dataclasses import dataclass

import bodies
from bodies import GROUP, GROUPS
from wire import Reply

from .connection import Address, Connection, Refused, counts

SUBSCRIPTIONS = [f"00000000-0000-4000-8000-00000000000{number}" for number in (1, 2)]


@dataclass
class World:
    name: str
    token: str
    tenant: str
    has_faults: bool
    has_roles: bool
    # Goes up before and after each reset, so it is odd during one.
    epoch: int = 0


class User:
    """It works in two groups of its own. Names are never used twice, so whatever armlet keeps by name adds up."""

    def __init__(self, number: int, connection: Connection, world: World) -> None:
        self.connection = connection
        self.world = world
        self.chance = random.Random(number)
        # Every user of a world writes to the same two subscriptions, and half of them in the other order.
        self.subscriptions = self.chance.sample(SUBSCRIPTIONS, 2)
        # The world's epoch in which its groups were made, or None if it has none.
        self.epoch: int | None = None
        # The stamp that each thing was last given, or None if it was deleted.
        self.acknowledged: dict[Address, str | None] = {}
        # The resources in its home group that stand behind a data plane, by type.
        self.owners: dict[str, str] = {}
        # Where its cluster's API server is, once it has one.
        self.api_server: Address | None = None
        # The requests that purge what its groups leave behind.
        self.purges: list[tuple[str, str]] = []

    async def move_in(self, epoch: int) -> None:
        self.acknowledged = {}
        self.owners = {}
        self.api_server = None
        self.purges = []
        self.name = self.stamp()
        self.home, self.abroad = (f"/subscriptions/{one}/resourceGroups/{self.name}" for one in self.subscriptions)
        for group in (self.home, self.abroad):
            await self.connection.send("PUT", group + GROUPS, GROUP)
        self.epoch = epoch

    async def move_out(self) -> None:
        self.epoch = None
        for group in (self.home, self.abroad):
            await self.connection.complete("DELETE", group + GROUPS)
        for method, target in self.purges:
            await self.connection.complete(method, target)

    def stamp(self) -> str:
        """A text that occurs nowhere else, and is a valid name for anything."""
        return f"s{self.chance.getrandbits(60):015x}"

    def guid(self) -> str:
        return str(uuid.UUID(int=self.chance.getrandbits(128), version=4))

    def resource(self, path: str, version: str) -> Address:
        return Address(f"{self.home}/providers/Microsoft.{path}?api-version={version}")

    async def own(self, resource_type: str, version: str, body: bodies.Json) -> bool:
        """Makes its one resource of the type, which has its name. False if it had that already."""
        if resource_type in self.owners:
            return False
        address = self.resource(f"{resource_type}/{self.name}", version)
        await self.connection.complete("PUT", address, GROUP | body)
        self.owners[resource_type] = address.target.partition("?")[0]
        return True

    def acknowledge(self, address: Address, stamp: str | None) -> None:
        counts["acknowledged writes"] += 1
        self.acknowledged[address] = stamp

    async def put(self, address: Address, body: bodies.Json) -> None:
        """Writes a resource with a new stamp among its tags."""
        stamp = self.stamp()
        await self.connection.complete("PUT", address, body | {"tags": {"stamp": stamp}})
        self.acknowledge(address, stamp)

    async def delete(self, address: Address, headers: dict[str, str] | None = None) -> None:
        """Deletes an item of a data plane, which takes no operation."""
        await self.connection.send("DELETE", address, headers=headers)
        self.acknowledge(address, None)

    async def check(self, address: Address, connection: Connection | None = None) -> None:
        reply = await (connection or self.connection).send("GET", address, allow=404)
        if not has_stamp(reply, self.acknowledged[address]):
            raise Refused(f"a write was lost: {address} should have the stamp {self.acknowledged[address]}: {reply}")
        counts["writes read back"] += 1

    def some(self, addresses: list[Address], most: int) -> list[Address]:
        return self.chance.sample(addresses, min(most, len(addresses)))


def has_stamp(reply: Reply, stamp: str | None) -> bool:
    if stamp is None:
        return reply.status == 404
    return reply.status == 200 and stamp.encode() in reply.body
