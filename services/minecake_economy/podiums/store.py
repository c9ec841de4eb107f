"""This module keeps each player's scores by day, the periods that are closed, and their winners."""

from collections.abc import Sequence

from minecake.base.deeds import Deed
from minecake.base.periods import Period, day_at
from minecake.config.model import Config
from minecake.infra import pruning
from minecake.infra.database import Connection
from minecake.players.reading import teams_in
from minecake.players.sanctions import is_frozen, is_sanctioned
from minecake.runtime.local_time import day_of, zone_of
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_economy.podiums.rules import Place, Podium

KEPT_DAYS = 100
"""Scores outlast a month by enough to close it after a long stop."""
_RANKING_TIMEOUT_SECONDS = 60


async def count_for_podiums(work: UnitOfWork, deeds: Sequence[Deed]) -> None:
    """Add to the day when each deed was done, and to the gang that its player is in now."""
    zone = zone_of(work.config)
    days = {at_ms: day_at(at_ms, zone) for at_ms in {deed.at_ms for deed in deeds}}
    rows = [(days[one.at_ms], one.holder, one.kind, one.amount, one.at_ms) for one in deeds]
    await work.tx.execute(
        f"""
        INSERT INTO podium_scores AS s (day, holder, gang, blocks, cookies, blocks_ms, cookies_ms)
        SELECT day, holder, coalesce(team, 0),
            coalesce(sum(amount) FILTER (WHERE kind = 'mine'), 0),
            coalesce(sum(amount) FILTER (WHERE kind = 'sell'), 0),
            max(at_ms) FILTER (WHERE kind = 'mine'), max(at_ms) FILTER (WHERE kind = 'sell')
        FROM unnest($1::bigint[], $2::bigint[], $3::text[], $4::bigint[], $5::bigint[])
            AS deed (day, holder, kind, amount, at_ms)
        JOIN players USING (holder) LEFT JOIN ({_teams(work.config)}) teams USING (holder)
        GROUP BY 1, 2, 3
        ON CONFLICT (day, holder, gang) DO UPDATE SET blocks = s.blocks + excluded.blocks,
            cookies = s.cookies + excluded.cookies,
            blocks_ms = greatest(s.blocks_ms, excluded.blocks_ms),
            cookies_ms = greatest(s.cookies_ms, excluded.cookies_ms)
        """,
        *zip(*rows, strict=True),
    )


async def best(work: UnitOfWork, podium: Podium, most: int) -> list[Place]:
    """Rank those who are neither banned nor frozen. Of equals, the first to get there is ahead."""
    if podium.is_gangs:
        named = (
            f"SELECT DISTINCT team AS id, tag AS name, 1 AS rank FROM ({_teams(work.config)}) teams"
            f" WHERE NOT {is_frozen('team')}"
        )
    else:
        named = "SELECT holder AS id, name, rank FROM players"
    rows = await work.tx.fetch(
        f"""
        SELECT id, name, sum(amount), rank FROM (
            SELECT holder, gang, sum({podium.score}) AS amount, max({podium.score}_ms) AS last_ms
            FROM podium_scores WHERE day >= $1 AND day < $2 GROUP BY holder, gang
        ) own JOIN ({named}) named ON id = {"gang" if podium.is_gangs else "own.holder"}
        WHERE amount > 0 AND NOT {is_sanctioned("own.holder", "$3")}
        GROUP BY id, name, rank ORDER BY 3 DESC, max(last_ms), id LIMIT $4
        """,
        podium.period.first_day,
        podium.period.day_after,
        work.now_ms,
        most,
        timeout=_RANKING_TIMEOUT_SECONDS,
    )
    return [
        Place(place, holder, name, int(amount), podium.period.first_day, rank)
        for place, (holder, name, amount, rank) in enumerate(rows, start=1)
    ]


async def days_with_scores(connection: Connection, first_day: int, last_day: int) -> list[int]:
    rows = await connection.fetch(
        "SELECT d FROM generate_series($1::bigint, $2) d"
        " WHERE EXISTS (SELECT FROM podium_scores WHERE day = d)",
        first_day,
        last_day,
    )
    return [day for (day,) in rows]


async def closed_since(connection: Connection, first_day: int) -> set[Period]:
    query = "SELECT period, day FROM podium_rounds WHERE day >= $1"
    return {Period(*row) for row in await connection.fetch(query, first_day)}


async def close(tx: Connection, period: Period) -> bool:
    """Mark a period as closed, and tell whether nobody had done so."""
    mark = "INSERT INTO podium_rounds (period, day) VALUES ($1, $2)"
    return bool(await tx.fetchval(f"{mark} ON CONFLICT DO NOTHING RETURNING true", *period))


async def save_winner(tx: Connection, podium: Podium, winner: Place) -> None:
    await tx.execute(
        "INSERT INTO podium_winners (period, day, list, is_gangs, place, player, tag, score)"
        " VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
        *podium.period,
        podium.score,
        podium.is_gangs,
        winner.place,
        *((None, winner.name) if podium.is_gangs else (winner.holder, None)),
        winner.amount,
    )


async def winners(connection: Connection, podium: Podium, periods: range) -> list[Place]:
    """Return the winners of earlier periods like this podium's, which count back from 0."""
    alike = "(period, list, is_gangs) = ($1, $2, $3)"
    rows = await connection.fetch(
        f"""
        SELECT place, coalesce(player, 0), coalesce(tag, name), score, day
        FROM podium_winners LEFT JOIN players ON holder = player WHERE {alike} AND day IN (
            SELECT DISTINCT day FROM podium_winners WHERE {alike} ORDER BY 1 DESC OFFSET $4 LIMIT $5
        ) ORDER BY day DESC, place
        """,
        podium.period.length,
        podium.score,
        podium.is_gangs,
        periods.start,
        len(periods),
    )
    return [Place(place, holder, name, int(n), day) for place, holder, name, n, day in rows]


async def prune_podiums(work: UnitOfWork) -> None:
    oldest = day_of(work.config, work.now_ms) - KEPT_DAYS
    await pruning.prune(work.tx, "podium_scores", "day < $1", oldest)
    await pruning.prune(work.tx, "podium_rounds", "day < $1", oldest)


def _teams(config: Config) -> str:
    return teams_in(config.registry).query
