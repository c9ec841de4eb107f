"""This module keeps the time that each player has played: in all, by day and at each rank."""

from collections.abc import Collection, Mapping, Sequence

from minecake.infra import pruning
from minecake.infra.database import Connection
from minecake.players.reading import Player
from minecake.runtime.engagement import MOST_DAYS
from minecake.runtime.local_time import day_of
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_progression.attendance.rules import Playtime


async def of_each(connection: Connection, holders: Collection[int]) -> dict[int, Playtime]:
    """Leave out anyone who was erased."""
    rows = await connection.fetch(
        "SELECT holder, coalesce(played_ms, 0), counted_ms, first_day, coalesce(days_back, 0)"
        " FROM players LEFT JOIN playtimes USING (holder) WHERE holder = ANY($1)",
        holders,
    )
    return {holder: Playtime(*rest) for holder, *rest in rows}


async def played_ms(work: UnitOfWork, player: Player) -> int:
    playtime = (await of_each(work.tx, [player.holder])).get(player.holder, Playtime())
    return playtime.played_ms + (playtime.gap_until(work.now_ms) if player.session else 0)


async def save(tx: Connection, playtimes: Mapping[int, Playtime]) -> None:
    if not playtimes:
        return
    totals = [
        (h, p.played_ms, p.counted_ms, p.first_day, p.days_back) for h, p in playtimes.items()
    ]
    await tx.execute(
        """
        INSERT INTO playtimes (holder, played_ms, counted_ms, first_day, days_back)
        SELECT * FROM unnest($1::bigint[], $2::bigint[], $3::bigint[], $4::bigint[], $5::bigint[])
        ON CONFLICT (holder) DO UPDATE SET (played_ms, counted_ms, first_day, days_back)
            = (excluded.played_ms, excluded.counted_ms, excluded.first_day, excluded.days_back)
        """,
        *zip(*totals, strict=True),
    )
    if days := [(day, h, ms) for h, one in playtimes.items() for day, ms in one.by_day.items()]:
        await tx.execute(
            "INSERT INTO play_days AS d (day, holder, played_ms)"
            " SELECT * FROM unnest($1::bigint[], $2::bigint[], $3::bigint[])"
            " ON CONFLICT (day, holder) DO UPDATE SET played_ms = d.played_ms + excluded.played_ms",
            *zip(*days, strict=True),
        )


async def save_ranks(tx: Connection, ranks: Sequence[tuple[int, str, int]]) -> None:
    if ranks:
        await tx.executemany(
            "INSERT INTO rank_times (holder, rank, played_ms) VALUES ($1, $2, $3)"
            " ON CONFLICT DO NOTHING",
            ranks,
        )


async def prune_play_days(work: UnitOfWork) -> None:
    today = day_of(work.config, work.now_ms)
    await pruning.prune(work.tx, "play_days", "day <= $1", today - MOST_DAYS)
