"""Fills the stores that have a bound, so that a slow soak does not take their filling for a leak."""

import bodies
from bodies import GROUP
from wire import BenchError

from .resource_manager import identity
from .user import User

MOST_DEPLOYMENTS = 50
# Of the replies to GETs that armlet keeps.
KEPT_BYTES = 16 << 20


async def fill_ended_operations(user: User) -> None:
    """Deploys to each subscription until armlet has forgotten its first operation. That fills the journal too."""
    await user.move_in(user.world.epoch)
    body = bodies.deploying([bodies.resource("Network/routeTables", "table", 800)])
    for group in (user.home, user.abroad):
        first = await user.connection.send("PUT", bodies.deployment(group, "first"), bodies.deploying([]))
        for _ in range(MOST_DEPLOYMENTS):
            await user.connection.complete("PUT", bodies.deployment(group, "many"), body)
            if (await user.connection.send("GET", str(first.link), allow=404)).status == 404:
                break
        else:
            raise BenchError(f"no ended operation was forgotten in {MOST_DEPLOYMENTS} deployments of 800 resources")
    await user.move_out()


async def fill_kept_replies(user: User) -> None:
    await user.move_in(user.world.epoch)
    address = identity(user.home, "read")
    tags = {f"tag{number}": "x" * 200 for number in range(20)}
    reply = await user.connection.send("PUT", address, GROUP | {"tags": tags})
    for number in range(KEPT_BYTES // reply.length):
        await user.connection.send("GET", f"{address.target}&read={number}")
    await user.move_out()
