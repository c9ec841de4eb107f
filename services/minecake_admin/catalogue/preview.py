"""A preview shows what a change would do to players, and to the balance tool's figures."""

import math
from collections.abc import Iterator

from minecake.admin.v1 import catalogue_pb2 as pb
from minecake.base.refusal import malformed
from minecake.base.values import Names
from minecake.catalogue.build import catalogue
from minecake.catalogue.kinds import PIECES
from minecake.config.model import Config
from minecake.infra.database import run_in_thread
from minecake.runtime.unit_of_work import UnitOfWork
from minecake.terrain import epochs
from minecake_admin.catalogue import changes
from minecake_admin.catalogue.publishing import with_other_terrain
from minecake_admin.catalogue.review import review
from minecake_admin.catalogue.running import running
from minecake_admin.forecast.climb import climb
from minecake_admin.forecast.effort import effort_of
from minecake_admin.forecast.pace import paces

_PLAYERS = 2000
"""This is a fifth of the balance tool's: hours are within about 2 %, and take under a second."""


async def preview_change(
    work: UnitOfWork, request: pb.PreviewChangeRequest
) -> pb.PreviewChangeResponse:
    if not (kind := request.WhichOneof("change")):
        raise malformed(
            "a preview needs a world, an order, files, a folder, a reload or a rollback"
        )
    change = getattr(request, kind)
    before = await running(work)
    proposal = await changes.proposal_for(work, before, change)
    old, new = before.config, proposal.config
    if isinstance(change, changes.Edit):
        regenerates = changes.regenerates(old, new)
    else:
        outdated = with_other_terrain(new, await epochs.current(work.tx))
        regenerates = [key for key in outdated if key in proposal.regenerate]
    return pb.PreviewChangeResponse(
        changes=changes.between(old.trees, new.trees),
        regenerates=regenerates,
        consequences=await review(work, old, proposal),
        figures=await run_in_thread(work.tx, lambda: _compared(old, new)),
        version=old.version,
    )


def _compared(before: Config, after: Config) -> list[pb.Figure]:
    figures: dict[tuple[str, str], pb.Figure] = {}
    for side, config in (("after", after), ("before", before)):
        for kind, key, names, value in _figures(config):
            if (kind, key) not in figures:
                figures[kind, key] = pb.Figure(kind=kind, key=key, names=names.by_locale())
            if math.isfinite(value):
                setattr(figures[kind, key], side, value)
    return list(figures.values())


def _figures(config: Config) -> Iterator[tuple[str, str, Names, float]]:
    game = catalogue(config)
    by_world = paces(config)
    for rank, step in zip(game.ranks[1:], climb(config, len(game.ranks), _PLAYERS), strict=True):
        yield "hours", rank.key, rank.name, step.hours
    for world in game.active_worlds:
        pace = by_world[world.key][game.rank(world.required_rank).key]
        yield "rhythm", world.key, world.entry.name, pace.rhythm_seconds
        yield "income", world.key, world.entry.name, pace.cookies_per_hour
        for item in (game.items[f"{world.key}:{piece}"] for piece in PIECES):
            effort = effort_of(game, item)
            yield "effort", item.id, item.name, effort.expected if effort else math.inf
