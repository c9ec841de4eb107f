"""This module finds out who is where, and plays moments for them."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from minecake.infra import inbox
from minecake.internal.v1.inbox_pb2 import Milestone
from minecake.runtime.unit_of_work import UnitOfWork
from minecake.terrain.positions import PRESENT_SECONDS
from minecake.terrain.spaces import jar_place, label_of
from minecake.v1.reply_pb2 import Place
from minecake.v1.stream_pb2 import BackendFrame
from minecake_juice.delivery import audience
from minecake_juice.delivery.audience import Listener
from minecake_juice.delivery.dispatch import dispatch
from minecake_juice.delivery.metrics import FEEDBACK
from minecake_juice.moments import rules
from minecake_juice.moments.announcer import announce
from minecake_juice.moments.rules import MomentContext, Spectator
from minecake_juice.moments.settings import JuiceSettings

TOO_LATE_MS = 60_000
"""An older moment is dropped, since after an outage it would only puzzle players."""
_AT_ONCE = 50


async def play_milestones(work: UnitOfWork) -> None:
    taken = await inbox.take(work.tx, Milestone, work.now_ms, _AT_ONCE)
    for milestone in taken:
        await work.emit(milestone)
    known = work.config[JuiceSettings].moments  # a newer replica may have sent another kind
    if fresh := [m for m in taken if m.kind in known and work.now_ms < m.at_ms + TOO_LATE_MS]:
        achievers = await audience.by_holders(work, [milestone.holder for milestone in fresh])
        await play(work, fresh, achievers)


async def play(
    work: UnitOfWork, milestones: Sequence[Milestone], achievers: Sequence[Listener]
) -> None:
    """Play each milestone's moment. `achievers` has those of their players who are online."""
    by_holder = {achiever.player.holder: _spectator(achiever) for achiever in achievers}
    everyone: list[Spectator] | None = None
    frames = []
    for milestone in milestones:
        achiever = by_holder.get(milestone.holder)
        context = _context_of(work, milestone, achiever)
        plays = [flourish for flourish in context.entry.plays if not flourish.is_announcement]
        if any(flourish.to in ("world", "everyone") for flourish in plays):
            everyone = everyone or list(map(_spectator, await audience.everyone(work)))
            spectators = everyone
        elif set(context.near) - {context.achiever}:
            spectators = list(map(_spectator, await audience.by_sessions(work, context.near)))
        else:
            spectators = [achiever] if achiever else []
        for server, moment in rules.moments(work.config, context, spectators):
            frames.append((server, BackendFrame(moment=moment)))
        if len(plays) < len(context.entry.plays):
            await announce(work, milestone)
        FEEDBACK.labels(label_of(context.space), context.entry.level).inc()
    await dispatch(work.runtime.bus, frames)


def _context_of(
    work: UnitOfWork, milestone: Milestone, achiever: Spectator | None
) -> MomentContext:
    settings = work.config[JuiceSettings]
    entry = settings.moments[milestone.kind]
    space, session = (achiever.space, achiever.session) if achiever else (milestone.space, 0)
    context = MomentContext(milestone, entry, space, session)
    if not any(flourish.to == "near" for flourish in entry.plays):
        return context

    # Each game server has a hub of its own.
    server = achiever.server if achiever and not achiever.space else ""
    rows = work.runtime.positions.within(PRESENT_SECONDS, server)
    rows = rows[rows["space"] == context.space.encode()]
    if achiever and len(own := rows[rows["session"] == achiever.session]):
        x, y, z = own["at"][0].tolist()
        at = Place(space=context.space, x=x, y=y, z=z)
    elif world := work.game.worlds.get(milestone.space):
        at = jar_place(world)
    else:
        return context
    is_near = np.linalg.norm(rows["at"] - (at.x, at.y, at.z), axis=1) <= settings.near_blocks
    return replace(context, at=at, near=set(rows["session"][is_near].tolist()))


def _spectator(listener: Listener) -> Spectator:
    player = listener.player
    return Spectator(
        player.session, player.server, player.space, player.locale, listener.preferences
    )
