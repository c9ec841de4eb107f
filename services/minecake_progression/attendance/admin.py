"""Operators see each day's players, how many of each day's newcomers come back, and their ranks."""

from datetime import date
from pathlib import Path

from prometheus_client import Gauge

from minecake.admin.v1 import engagement_pb2 as pb
from minecake.admin.v1.players_pb2 import ShowPlayerResponse
from minecake.base.time_units import HOUR_MS
from minecake.ledger.assets import Holdings
from minecake.players.reading import Player
from minecake.runtime.cards import Card
from minecake.runtime.engagement import first_day_of
from minecake.runtime.local_time import day_of, zone_of
from minecake.runtime.operator_views import Measure, PlayerReportPart, Readings, ReportPart
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_progression.attendance import store
from minecake_progression.attendance.rules import RETURN_DAYS

_PLAYERS = Gauge("minecake_daily_players", "Players of today and yesterday", ["day", "who"])
_PLAYED = Gauge("minecake_daily_played_seconds", "Time played today and yesterday", ["day"])
_RETURNS = Gauge("minecake_return_ratio", "Of the last 35 days' newcomers", ["after_days"])
_HOURS = Gauge("minecake_rank_played_seconds", "Newcomers' median time to it", ["number", "rank"])

_HERE = Path(__file__).parent
_BACK = ", ".join(f"count(*) FILTER (WHERE days_back >> {days} & 1 = 1)" for days in RETURN_DAYS)


async def _fill(
    work: UnitOfWork, request: pb.GetEngagementRequest, response: pb.GetEngagementResponse
) -> None:
    first_day = first_day_of(work, request)
    response.time_zone = str(zone_of(work.config))
    response.days.extend(await _days(work, first_day, played_from=first_day))
    response.newcomers = sum(day.newcomers for day in response.days)
    response.returns.extend(_returns_over(list(response.days)))
    reached = await _ranks_reached(work, first_day)
    for rank in response.ranks:
        if rank.key in reached:
            rank.players, median_ms = reached[rank.key]
            rank.hours = median_ms / HOUR_MS


async def _days(work: UnitOfWork, first_day: int, *, played_from: int) -> list[pb.PlayDay]:
    """List the days, newest first. Players and their time are read only from `played_from` on."""
    today = day_of(work.config, work.now_ms)
    rows = await work.tx.fetch(
        "SELECT day, count(*), sum(played_ms)::bigint FROM play_days WHERE day >= $1 GROUP BY day",
        played_from,
    )
    played = {day: rest for day, *rest in rows}
    rows = await work.tx.fetch(
        f"SELECT first_day, count(*), {_BACK} FROM playtimes WHERE first_day >= $1 GROUP BY 1",
        first_day,
    )
    cohorts = {day: rest for day, *rest in rows}
    days = []
    for day in range(today, min([today, *played, *cohorts]) - 1, -1):
        players, played_ms = played.get(day, (0, 0))
        newcomers, *back = cohorts.get(day, (0,))
        returns = [
            pb.Return(after_days=after, players=count, out_of=newcomers)
            for after, count in zip(RETURN_DAYS, back, strict=False)
            if day + after < today
        ]
        days.append(
            pb.PlayDay(
                day=date.fromordinal(day).isoformat(),
                players=players,
                played_ms=played_ms,
                newcomers=newcomers,
                returns=returns,
            )
        )
    return days


def _returns_over(days: list[pb.PlayDay]) -> list[pb.Return]:
    totals = {after: pb.Return(after_days=after) for after in RETURN_DAYS}
    for one in (one for day in days for one in day.returns):
        totals[one.after_days].players += one.players
        totals[one.after_days].out_of += one.out_of
    return list(totals.values())


async def _ranks_reached(work: UnitOfWork, first_day: int) -> dict[str, tuple[int, float]]:
    rows = await work.tx.fetch(
        "SELECT rank, count(*), percentile_cont(0.5) WITHIN GROUP (ORDER BY r.played_ms)"
        " FROM playtimes JOIN rank_times r USING (holder) WHERE first_day >= $1 GROUP BY rank",
        first_day,
    )
    return {key: (players, median_ms) for key, players, median_ms in rows}


async def _last_two_days(work: UnitOfWork) -> dict[str, pb.PlayDay]:
    yesterday = first_day_of(work, pb.GetEngagementRequest(days=2))
    days = [*await _days(work, yesterday, played_from=yesterday), pb.PlayDay()]
    return dict(zip(("today", "yesterday"), days, strict=False))


async def _measure_players(work: UnitOfWork) -> Readings:
    return {
        (name, who): count
        for name, day in (await _last_two_days(work)).items()
        for who, count in {"all": day.players, "new": day.newcomers}.items()
    }


async def _measure_time(work: UnitOfWork) -> Readings:
    return {(name,): day.played_ms / 1000 for name, day in (await _last_two_days(work)).items()}


async def _measure_returns(work: UnitOfWork) -> Readings:
    """A share that is not known yet is not a number."""
    first_day = first_day_of(work, pb.GetEngagementRequest())
    returns = _returns_over(await _days(work, first_day, played_from=2**31))
    return {
        (str(one.after_days),): one.players / one.out_of if one.out_of else float("nan")
        for one in returns
    }


async def _measure_ranks(work: UnitOfWork) -> Readings:
    reached = await _ranks_reached(work, first_day_of(work, pb.GetEngagementRequest()))
    return {
        (str(rank.number), rank.key): reached.get(rank.key, (0, float("nan")))[1] / 1000
        for rank in work.game.ranks[1:]
    }


async def _show(
    work: UnitOfWork, player: Player, held: Holdings, shown: ShowPlayerResponse
) -> None:
    shown.played_ms = await store.played_ms(work, player)


async def _page_values(work: UnitOfWork) -> dict[str, object]:
    return {"date_of": date.fromisoformat}


VIEWS = [
    ReportPart(pb.GetEngagementRequest, _fill),
    PlayerReportPart(_show),
    Card("engagement", _HERE / "summary.html", row=1),
    Card("engagement", _HERE / "ranks.html", row=3),
    Card("engagement", _HERE / "days.html", values=_page_values, row=4),
    Measure(_PLAYERS, _measure_players),
    Measure(_PLAYED, _measure_time),
    Measure(_RETURNS, _measure_returns),
    Measure(_HOURS, _measure_ranks),
]
