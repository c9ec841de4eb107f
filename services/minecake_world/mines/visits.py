"""This module keeps occupied mines filled, and moves out the players who may not be in them.

A mine's terrain is in Redis alone. Whenever Redis may have lost any of it, it is simply refilled.
"""

import secrets

from prometheus_client import Counter

from minecake.base.phrases import Phrase
from minecake.base.refusal import Reason, Refused
from minecake.config.systems import is_on
from minecake.players.reading import Player
from minecake.runtime.unit_of_work import UnitOfWork
from minecake.terrain.space import Epoch
from minecake.terrain.spaces import active_world, is_usable, owner_of
from minecake.terrain.store import Head, SpaceClosed
from minecake.v1.reply_pb2 import Reply
from minecake_world.mines import rules, store
from minecake_world.mines.rules import Mine
from minecake_world.travel import arrivals, moves

_MOVED_AT_ONCE = 200
_REFILLS = Counter("minecake_mine_refills", "Times that a private mine was filled")


async def terrain_for(work: UnitOfWork, mine: Mine, player: Player) -> Epoch:
    """Return the mine's epoch, filling it if need be, or refuse a player who may not be there."""
    work.check_on("mines")
    if not mine.admits(player.holder):
        raise Refused(Reason.REASON_FORBIDDEN, "mine.private", name=mine.owner_name)
    _, heads = await work.runtime.terrain.heads([mine.space])
    epoch = await _filled(work, mine, heads[mine.space])
    if not (world := work.game.worlds[epoch.generation.world]).is_open_to(player.rank):
        needed = work.game.rank(world.required_rank)
        raise Refused(Reason.REASON_RANK_TOO_LOW, what=world, rank=needed)
    return epoch


async def move_to_safety(work: UnitOfWork, player: Player) -> Reply:
    """Move a player onto their mine's surface, or to the hub if they may no longer be there."""
    translator = work.translator_for(player)
    mines = await store.of_owners(work.tx, [owner_of(player.space) or 0])
    try:
        epochs = [await terrain_for(work, mine, player) for mine in mines.values()]
    except Refused:
        epochs = []
    if not epochs:
        return translator.reply(Phrase("mine.closed"), actions=await moves.to_hub(work, player))
    actions = await moves.to_world(work, player, epochs[0], arrivals.on_the_surface(epochs[0]))
    return translator.reply(Phrase("mine.refilled"), actions=actions)


async def refill_and_move_players(work: UnitOfWork) -> None:
    inside = await work.tx.fetch(
        "SELECT w.holder, mine, epoch, rank FROM whereabouts w JOIN players USING (holder)"
        " JOIN sessions s ON s.id = w.session WHERE mine IS NOT NULL"
    )
    # On an older configuration, a mine would be filled as it should no longer be.
    if not inside or await work.is_outdated():
        return
    mines = await store.of_owners(work.tx, {row["mine"] for row in inside})
    _, heads = await work.runtime.terrain.heads([mine.space for mine in mines.values()])
    current = {
        owner: await _filled(work, mine, heads[mine.space])
        for owner, mine in mines.items()
        if is_on(work.config, "mines") and mine.world in (w.key for w in work.game.active_worlds)
    }
    displaced = [
        (holder, number)
        for holder, owner, number, rank in inside
        if not (epoch := current.get(owner))
        or epoch.number > number
        or not mines[owner].admits(holder)
        or not work.game.worlds[epoch.generation.world].is_open_to(rank)
    ]
    if displaced:
        await _move(work, displaced[:_MOVED_AT_ONCE])


async def _move(work: UnitOfWork, seen: list[tuple[int, int]]) -> None:
    """Move to safety the players who are still in the epoch that they were seen in."""
    lock = "SELECT holder FROM sessions WHERE holder = ANY($1) FOR UPDATE SKIP LOCKED"
    locked = [row[0] for row in await work.tx.fetch(lock, [holder for holder, _ in seen])]
    for player in await work.players.by_holders(locked):
        space, epoch = await moves.last_sent_to(work, player)
        if owner_of(space) and (player.holder, epoch) in seen:
            work.notify(player, await move_to_safety(work, player))


async def _filled(work: UnitOfWork, mine: Mine, head: Head) -> Epoch:
    wanted = rules.generation(work.config, mine, active_world(work.config, mine.world))
    old = head.epoch
    number = max(rules.epoch_number(work.now_ms), old.number + 1 if old else 0)
    if old and head.is_open and is_usable(work.config, old):
        if not rules.needs_refill(work.config, old, head.dug, wanted, work.now_ms):
            return old
        loss = old.last_loss, old.last_loss_ms
    else:
        # The clock alone would repeat a number that was given and lost within a second.
        query = "SELECT coalesce(max(epoch), 0) FROM whereabouts WHERE mine = $1"
        number = max(number, await work.tx.fetchval(query, mine.owner) + 1)
        loss = number, work.now_ms
    epoch = Epoch(
        space=mine.space,
        number=number,
        seed=secrets.token_bytes(32),
        generation=wanted,
        last_loss=loss[0],
        last_loss_ms=loss[1],
    )
    if await work.runtime.terrain.refill(epoch, head):
        _REFILLS.inc()
        return epoch
    _, heads = await work.runtime.terrain.heads([mine.space])
    if (theirs := heads[mine.space].epoch) and heads[mine.space].is_open:
        return theirs
    raise SpaceClosed("no space has been opened since Redis started")
