"""Moves a player, in the whereabouts table and on their game server."""

from minecake.modifiers.rules import player_scope
from minecake.players import Player
from minecake.runtime.work import Work
from minecake.terrain.space import Epoch
from minecake.v1.reply_pb2 import Action, CloseMenu, Teleport


async def to_surface(work: Work, player: Player, epoch: Epoch) -> list[Action]:
    await work.tx.execute(
        "INSERT INTO whereabouts VALUES ($1, $2, $3, $4)"
        " ON CONFLICT (holder) DO UPDATE SET (session, space, epoch) = ($2, $3, $4)",
        player.holder,
        player.session,
        epoch.space,
        epoch.number,
    )
    centre = Teleport(space=epoch.space, x=0.5, y=epoch.generation.surface_y + 1, z=0.5)
    return _moved(work, player, centre)


async def to_hub(work: Work, player: Player) -> list[Action]:
    await work.tx.execute("DELETE FROM whereabouts WHERE holder = $1", player.holder)
    return _moved(work, player, Teleport())


def _moved(work: Work, player: Player, teleport: Teleport) -> list[Action]:
    work.touch(player_scope(player.holder))
    return [Action(close_menu=CloseMenu()), Action(teleport=teleport)]
