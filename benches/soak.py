#!/usr/bin/env python3
"""Runs many clients against every service of one armlet, with faults, forks and world resets.

It fails on a 5xx or a dropped connection that no rule scripted, on a request that is never answered, on an
acknowledged write that cannot be read back, and on memory that keeps growing.
"""

import argparse
import asyncio
import sys
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from statistics import median

import servers
from soaking import control, resource_manager, services, warm_up
from soaking.connection import Connection, Pace, Refused, counts
from soaking.user import User, World
from wire import BenchError

WORLDS = 8
# Half of the worlds enforce roles, and their callers have these.
ROLES = [
    "Owner",
    "Key Vault Administrator",
    "Storage Blob Data Owner",
    "Storage Queue Data Contributor",
    "Storage Table Data Contributor",
    "App Configuration Data Owner",
]
# From the second quarter of the run to the last, memory may grow by this share. A world's set of secrets to mask grows
# to 8 MB before it starts anew. It takes some 250,000 requests for the soak's operations to replace the warm-up's, so
# a run with fewer than those in its first quarter may fail this.
GROWTH = 0.05
SAMPLES = 200

Action = Callable[[User], Awaitable[None]]


async def audits(user: User) -> None:
    for address in user.some(list(user.acknowledged), 2):
        await user.check(address)


async def moves(user: User) -> None:
    await user.move_out()


# Each with its weight.
MIX: dict[Action, int] = {
    audits: 100,
    moves: 4,
    control.faults: 10,
    control.forks: 2,
    resource_manager.identities: 20,
    resource_manager.clusters: 15,
    resource_manager.generic_types: 15,
    resource_manager.deployments: 15,
    resource_manager.deployments_across_subscriptions: 1,
    resource_manager.stacks: 5,
    resource_manager.roles: 5,
    resource_manager.policies: 3,
    services.vaults: 10,
    services.storage: 10,
    services.app_configuration: 10,
    services.registries: 5,
    services.directory: 3,
    services.sign_ins: 2,
    services.kubernetes: 10,
}


def name_of(action: Action) -> str:
    return action.__name__.replace("_", " ")


async def work(user: User, mix: dict[Action, int], deadline: float) -> None:
    while time.monotonic() < deadline:
        epoch = user.world.epoch
        if epoch % 2:
            await asyncio.sleep(0.01)
            continue
        try:
            if user.epoch != epoch:
                await user.move_in(epoch)
            [action] = user.chance.choices(list(mix), list(mix.values()))
            await action(user)
            counts[name_of(action)] += 1
        except Refused:
            if epoch == user.world.epoch:
                raise


async def check_all(user: User) -> None:
    if user.epoch == user.world.epoch:
        for address in user.acknowledged:
            await user.check(address)


async def reset_often(connection: Connection, worlds: list[World], deadline: float, pause: float) -> None:
    while time.monotonic() + pause < deadline:
        await asyncio.sleep(pause)
        world = worlds[counts["resets"] % len(worlds)]
        world.epoch += 1
        await connection.send("POST", f"/_armlet/worlds/{world.name}/reset")
        world.epoch += 1
        counts["resets"] += 1


async def sample_memory(server: servers.Server, seconds: int) -> list[float]:
    memory = []
    for _ in range(SAMPLES):
        await asyncio.sleep(seconds / SAMPLES)
        memory.append(server.memory_mb())
    return memory


def new_world(server: servers.Server, number: int) -> World:
    roles = [f"{role}@/" for role in ROLES] if number % 4 < 2 else []
    made = server.client().send("POST", "/_armlet/worlds", {"roles": roles}).json()
    return World(made["name"], made["token"], made["tenant"], has_faults=number % 2 == 0, has_roles=bool(roles))


async def soak(server: servers.Server, mix: dict[Action, int], seconds: int, clients: int, pace: Pace) -> list[float]:
    """Returns the server's memory at even steps of time."""
    worlds = [new_world(server, number) for number in range(WORLDS)]
    # The first world is never reset. Most clients are there, since a reset would hide what a world gathers.
    homes = [worlds[0] if number % 4 else worlds[1 + number // 4 % (WORLDS - 1)] for number in range(clients)]
    users = [User(number, Connection(server.port, home.token, pace), home) for number, home in enumerate(homes)]
    await warm_up.fill_ended_operations(User(clients, Connection(server.port, worlds[0].token, Pace(None)), worlds[0]))
    # armlet keeps no reply of a world that has rules or enforces roles.
    plain = next(world for world in worlds if not world.has_faults and not world.has_roles)
    await warm_up.fill_kept_replies(User(clients, Connection(server.port, plain.token, Pace(None)), plain))
    counts.clear()
    deadline = time.monotonic() + seconds
    memory = asyncio.create_task(sample_memory(server, seconds))
    resets = reset_often(Connection(server.port, "soak", Pace(None)), worlds[1:], deadline, min(3, seconds / 40))
    await asyncio.gather(resets, *(work(user, mix, deadline) for user in users))
    await asyncio.gather(*(check_all(user) for user in users))
    return await memory


def judge(memory: list[float], mix: dict[Action, int]) -> None:
    quarters = [median(memory[SAMPLES * number // 4 : SAMPLES * (number + 1) // 4]) for number in range(4)]
    print("memory in each quarter:", ", ".join(f"{one:,.0f} MB" for one in quarters))
    if idle := [name_of(action) for action in mix if not counts[name_of(action)]]:
        raise BenchError(f"the run was too short to have any {', '.join(idle)}")
    if quarters[3] > quarters[1] * (1 + GROWTH):
        raise BenchError("memory is still growing")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("armlet", type=Path, help="the binary, such as target/release/armlet")
    parser.add_argument("--seconds", type=int, default=1800, help="default: 1800")
    parser.add_argument("--clients", type=int, default=64, help="default: 64")
    parser.add_argument("--pace", type=float, help="requests a second, of all clients together (default: no limit)")
    names = [action.__name__ for action in MIX]
    parser.add_argument(
        "--only", nargs="+", choices=names, default=names, metavar="PART", help=f"of {', '.join(names)}"
    )
    given = parser.parse_args()
    if given.seconds < 5 or given.clients < 4 * WORLDS:
        parser.error(f"--seconds must be at least 5, and --clients at least {4 * WORLDS}")
    if given.pace is not None and not given.pace > 0:
        parser.error("--pace must be above 0")
    mix = {action: weight for action, weight in MIX.items() if action.__name__ in given.only}
    try:
        with servers.running(servers.armlet(given.armlet)) as server:
            try:
                memory = asyncio.run(soak(server, mix, given.seconds, given.clients, Pace(given.pace)))
                print(f"armlet took {server.cpu_seconds():,.0f} s of CPU")
            finally:
                # All that a quiet armlet prints after its address is the text of panics.
                sys.stderr.writelines((server.folder / "log").read_text().splitlines(keepends=True)[1:40])
                print(", ".join(f"{count:,} {what}" for what, count in counts.most_common()))
        judge(memory, mix)
    except (BenchError, OSError) as error:
        print(f"the soak failed: {error}", file=sys.stderr)
        return 1
    print("the soak passed")
    return 0


if __name__ == "__main__":
    sys.exit(main())
