"""Joins, leaves and the roll call come as deeds, so one replica counts them all in order."""

from collections.abc import Sequence

from minecake.base.clock import to_datetime
from minecake.base.deeds import Deed
from minecake.base.time_units import MINUTE_MS
from minecake.runtime import deeds
from minecake.runtime.local_time import zone_of
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_progression.attendance import store

_SILENT_MS = 2 * MINUTE_MS


async def call_the_roll(work: UnitOfWork) -> None:
    """Say who is still online, apart from those whose game server has gone silent."""
    rows = await work.tx.fetch(
        "SELECT holder FROM sessions s LEFT JOIN game_servers g ON g.name = s.server"
        " WHERE greatest(s.started_at, g.seen_at) >= $1",
        to_datetime(work.now_ms - _SILENT_MS),
    )
    await deeds.record(work, (holder for (holder,) in rows), "stay")


async def count_attendance(work: UnitOfWork, done: Sequence[Deed]) -> None:
    zone = zone_of(work.config)
    playtimes = await store.of_each(work.tx, {deed.holder for deed in done})
    ranks = []
    for deed in done:
        if playtime := playtimes.get(deed.holder):
            playtime.count(deed, zone)
            if deed.kind == "rank" and playtime.first_day:
                ranks.append((deed.holder, deed.of, playtime.played_ms))
    await store.save(work.tx, playtimes)
    await store.save_ranks(work.tx, ranks)
