"""What would follow from a change: the balance tool's figures, before and after."""

import asyncio
import math
from collections.abc import Iterator

from minecake.admin.v1 import catalogue_pb2 as pb
from minecake.balance.climb import climb
from minecake.balance.effort import effort_of
from minecake.balance.pace import paces
from minecake.config import edits, store
from minecake.config.model import Config
from minecake.config.schema import Schema
from minecake.config.values import Names
from minecake.game.catalogue import catalogue
from minecake.game.kinds import PIECES
from minecake.refusal import malformed
from minecake.runtime.core import Runtime
from minecake_admin.catalogue import changes

_PLAYERS = 2000
"""A fifth of the balance tool's: hours are within about 2 %, and come within a second."""


async def preview_change(
    runtime: Runtime, request: pb.PreviewChangeRequest
) -> pb.PreviewChangeResponse:
    if not (kind := request.WhichOneof("change")):
        raise malformed("a preview needs a world, an order or files")
    async with runtime.database.connection() as connection:
        before = (await store.latest(connection)).config
    return await asyncio.to_thread(_preview, runtime.schema, before, getattr(request, kind))


def _preview(schema: Schema, before: Config, change: changes.Request) -> pb.PreviewChangeResponse:
    after = changes.changed(schema, before, change)
    response = pb.PreviewChangeResponse(
        changes=[pb.Change(**c._asdict()) for c in edits.changes(before.trees, after.trees)],
        regenerates=changes.regenerates(before, after),
    )
    figures: dict[tuple[str, str], pb.Figure] = {}
    for side, config in (("after", after), ("before", before)):
        for kind, key, names, value in _figures(config):
            if (kind, key) not in figures:
                figures[kind, key] = response.figures.add(
                    kind=kind, key=key, names=names.by_locale()
                )
            if math.isfinite(value):
                setattr(figures[kind, key], side, value)
    return response


def _figures(config: Config) -> Iterator[tuple[str, str, Names, float]]:
    game, by_world = catalogue(config), paces(config)
    for rank, step in zip(game.ranks[1:], climb(config, len(game.ranks), _PLAYERS), strict=True):
        yield "hours", rank.key, rank.name, step.hours
    for world in game.active_worlds:
        pace = by_world[world.key][game.rank(world.required_rank).key]
        yield "rhythm", world.key, world.entry.name, pace.rhythm_seconds
        yield "income", world.key, world.entry.name, pace.cookies_per_hour
        for item in (game.items[f"{world.key}:{piece}"] for piece in PIECES):
            effort = effort_of(game, item)
            yield "effort", item.id, item.name, effort.expected if effort else math.inf
