"""Players whose world was regenerated go to its surface; if it closed to them, to the hub."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from minecake.base.phrases import Phrase
from minecake.players.reading import Player
from minecake.runtime.unit_of_work import UnitOfWork
from minecake.v1.reply_pb2 import Reply
from minecake_world.travel import arrivals, moves

_MOVED_AT_ONCE = 500


@dataclass(frozen=True)
class Rescue:
    """A feature that has spaces of its own moves their players to safety itself."""

    covers: Callable[[str], bool]
    move_to_safety: Callable[[UnitOfWork, Player], Awaitable[Reply]]


async def move_displaced_players(work: UnitOfWork) -> None:
    worlds = {world.key: world for world in work.game.active_worlds}
    current = {key: await work.runtime.terrain.epoch(key) for key in worlds}
    rows = await work.tx.fetch(
        """
        SELECT s.holder
        FROM sessions s
        JOIN whereabouts w ON (w.holder, w.session) = (s.holder, s.id)
        JOIN players p ON p.holder = s.holder
        LEFT JOIN unnest($1::text[], $2::integer[], $3::integer[]) AS open (space, epoch, rank)
            ON open.space = w.space
        WHERE w.mine IS NULL AND (open.space IS NULL OR p.rank < open.rank OR w.epoch < open.epoch)
        LIMIT $4 FOR UPDATE OF s SKIP LOCKED
        """,
        list(worlds),
        [current[key].number for key in worlds],
        [world.required_rank for world in worlds.values()],
        _MOVED_AT_ONCE,
    )
    # On an older configuration, a world that has just opened would look closed.
    if not rows or await work.is_outdated():
        return
    for player in await work.players.by_holders([row["holder"] for row in rows]):
        work.notify(player, await move_to_safety(work, player))


async def move_to_safety(work: UnitOfWork, player: Player) -> Reply:
    for rescue in work.config.registry.all(Rescue):
        if rescue.covers(player.space):
            return await rescue.move_to_safety(work, player)
    world = work.game.worlds.get(player.space)
    if world and world.entry.active and world.is_open_to(player.rank):
        why = Phrase("travel.regenerated", world=world)
        epoch = await work.runtime.terrain.epoch(world.key)
        actions = await moves.to_world(work, player, epoch, arrivals.on_the_surface(epoch))
    else:
        why = Phrase("travel.closed")
        if world and world.entry.active:
            why = Phrase("travel.needs-rank", world=world, rank=work.game.rank(world.required_rank))
        actions = await moves.to_hub(work, player)
    return work.translator_for(player).reply(why, actions=actions)
