"""Finds out who is where, and plays moments for them."""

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
from minecake_juice.moments.rules import Scene, Spectator
from minecake_juice.moments.settings import JuiceSettings

TOO_LATE_MS = 60_000
"""After an outage, an older fanfare would only puzzle."""
_AT_ONCE = 50


async def play_milestones(work: UnitOfWork) -> None:
    taken = await inbox.take(work.tx, Milestone, work.now_ms, _AT_ONCE)
    known = work.config[JuiceSettings].moments  # a newer replica may have sent another kind
    if fresh := [m for m in taken if m.kind in known and work.now_ms < m.at_ms + TOO_LATE_MS]:
        stars = await audience.by_holders(work, [milestone.holder for milestone in fresh])
        await play(work, fresh, stars)


async def play(
    work: UnitOfWork, milestones: Sequence[Milestone], stars: Sequence[Listener]
) -> None:
    """`stars` has those of the milestones' players who are online."""
    by_holder = {star.player.holder: _spectator(star) for star in stars}
    everyone: list[Spectator] | None = None
    frames = []
    for milestone in milestones:
        star = by_holder.get(milestone.holder)
        scene = _scene(work, milestone, star)
        plays = [flourish for flourish in scene.entry.plays if not flourish.is_announcement]
        if any(flourish.to in ("world", "everyone") for flourish in plays):
            everyone = everyone or list(map(_spectator, await audience.everyone(work)))
            spectators = everyone
        elif set(scene.near) - {scene.star}:
            spectators = list(map(_spectator, await audience.by_sessions(work, scene.near)))
        else:
            spectators = [star] if star else []
        for server, moment in rules.moments(work.config, scene, spectators):
            frames.append((server, BackendFrame(moment=moment)))
        if len(plays) < len(scene.entry.plays):
            await announce(work, milestone)
        FEEDBACK.labels(label_of(scene.space), scene.entry.level).inc()
    await dispatch(work.runtime.bus, frames)


def _scene(work: UnitOfWork, milestone: Milestone, star: Spectator | None) -> Scene:
    settings = work.config[JuiceSettings]
    entry = settings.moments[milestone.kind]
    space, session = (star.space, star.session) if star else (milestone.space, 0)
    scene = Scene(milestone, entry, space, session)
    if not any(flourish.to == "near" for flourish in entry.plays):
        return scene

    # Each game server has a hub of its own.
    server = star.server if star and not star.space else ""
    rows = work.runtime.positions.within(PRESENT_SECONDS, server)
    rows = rows[rows["space"] == scene.space.encode()]
    if star and len(own := rows[rows["session"] == star.session]):
        x, y, z = own["at"][0].tolist()
        at = Place(space=scene.space, x=x, y=y, z=z)
    elif world := work.game.worlds.get(milestone.space):
        at = jar_place(world)
    else:
        return scene
    is_near = np.linalg.norm(rows["at"] - (at.x, at.y, at.z), axis=1) <= settings.near_blocks
    return replace(scene, at=at, near=set(rows["session"][is_near].tolist()))


def _spectator(listener: Listener) -> Spectator:
    player = listener.player
    return Spectator(
        player.session, player.server, player.space, player.locale, listener.preferences
    )
