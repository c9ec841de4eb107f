"""These functions move a player, in the whereabouts table and on their game server."""

from minecake.modifiers.rules import player_scope
from minecake.players.reading import Player
from minecake.runtime import deeds
from minecake.runtime.unit_of_work import UnitOfWork
from minecake.terrain.space import Epoch
from minecake.terrain.spaces import owner_of
from minecake.v1.reply_pb2 import Action, CloseMenu, Teleport
from minecake_world.travel import places


async def to_world(
    work: UnitOfWork, player: Player, epoch: Epoch, arrival: Teleport
) -> list[Action]:
    await work.tx.execute(
        "INSERT INTO whereabouts (holder, session, space, epoch, mine, world)"
        " VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (holder)"
        " DO UPDATE SET (session, space, epoch, mine, world) = ($2, $3, $4, $5, $6)",
        player.holder,
        player.session,
        epoch.space,
        epoch.number,
        owner_of(epoch.space),
        epoch.generation.world or None,
    )
    await deeds.record(work, [player.holder], "enter")
    arrival.epoch = epoch.number
    return _moved(work, player, arrival)


async def to_hub(work: UnitOfWork, player: Player) -> list[Action]:
    await places.save_last(work, player.holder)
    await work.tx.execute("DELETE FROM whereabouts WHERE holder = $1", player.holder)
    return _moved(work, player, Teleport())


async def last_sent_to(work: UnitOfWork, player: Player) -> tuple[str, int]:
    """Return the space and epoch of the player's last teleport."""
    if not player.space:
        return "", 0
    query = "SELECT epoch FROM whereabouts WHERE holder = $1"
    return player.space, await work.tx.fetchval(query, player.holder)


def _moved(work: UnitOfWork, player: Player, teleport: Teleport) -> list[Action]:
    work.refresh_snapshot(player_scope(player.holder))
    return [Action(close_menu=CloseMenu()), Action(teleport=teleport)]
