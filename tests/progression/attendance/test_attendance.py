from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minecake.admin.v1.engagement_pb2 import GetEngagementRequest
from minecake.admin.v1.players_pb2 import ErasePlayerRequest
from minecake.base.deeds import Deed
from minecake_progression.attendance.rules import Playtime
from tests.harness import configs
from tests.harness.deeds import close_podiums, counted

PARIS = ZoneInfo("Europe/Paris")
MINUTE = 60_000

# Each visit lasts 6 minutes from noon, on these days of a month that has a change of the clocks.
# Dan's second visit starts at 23:58, and so is on two days. Old had joined before the counting.
VISITS = {
    "Ada": [0, 1, 7, 30],
    "Ben": [0, 1, 2],
    "Cy": [0, 8, 29],
    "Dan": [1, 7],
    "Eve": [1, 31],
    "Fay": [30, 31],
    "Old": [0, 1],
}


def on_day(number, clock="12:00"):
    day = date(2027, 3, 1) + timedelta(number)
    return datetime.fromisoformat(f"{day}T{clock}").replace(tzinfo=PARIS).isoformat()


def returns(listed):
    return [(one.after_days, one.players, one.out_of) for one in listed]


async def test_a_month_gives_the_figures_that_were_worked_out_by_hand(new_game):
    game = await new_game(at=on_day(-1))
    await (await game.player("Old")).leave()
    await counted(game)
    await game.sql("TRUNCATE playtimes, play_days")
    price = {"cookies": 2500, "miel:piece1": 1}
    for day, name in sorted((day, name) for name, days in VISITS.items() for day in days):
        game.clock.skip_to(on_day(day, "23:58" if (name, day) == ("Dan", 7) else "12:00"))
        ranks_up = (name, day) in {("Ada", 1), ("Ben", 0), ("Cy", 29), ("Old", 1)}
        player = await game.player(name, holding=price if ranks_up else None)
        game.clock.skip(120)
        if ranks_up:
            await player.run("/rankup")
        game.clock.skip(240)
        await player.leave()
        await counted(game)
    game.clock.skip_to(on_day(31, "20:00"))

    report = await game.admin.call(GetEngagementRequest())
    days = {one.day: one for one in report.days}
    played = {
        day: (one.players, one.played_ms // MINUTE) for day, one in days.items() if one.players
    }
    assert played == {
        "2027-03-01": (4, 24),
        "2027-03-02": (5, 30),
        "2027-03-03": (1, 6),
        "2027-03-08": (2, 8),
        "2027-03-09": (2, 10),
        "2027-03-30": (1, 6),
        "2027-03-31": (2, 12),
        "2027-04-01": (2, 12),
    }
    assert returns(days["2027-03-01"].returns) == [(1, 2, 3), (7, 1, 3), (30, 1, 3)]
    assert returns(days["2027-03-02"].returns) == [(1, 0, 2), (7, 1, 2)]  # their day 30 is today
    assert (days["2027-03-31"].newcomers, returns(days["2027-03-31"].returns)) == (1, [])
    assert (report.newcomers, returns(report.returns)) == (6, [(1, 2, 5), (7, 2, 5), (30, 1, 3)])
    biscuit, muffin, *_ = report.ranks
    assert (biscuit.players, biscuit.hours * 60) == (3, pytest.approx(8))  # of 2, 8 and 14 minutes
    assert 4 < biscuit.forecast_hours * 60 < 8
    assert (muffin.players, muffin.HasField("hours")) == (0, False)

    game.clock.skip_to(on_day(32, "00:00"))
    report = await game.admin.call(GetEngagementRequest())
    assert returns(report.returns) == [(1, 3, 6), (7, 2, 5), (30, 2, 5)]
    assert (await game.admin.call(GetEngagementRequest(days=3))).newcomers == 1
    assert (await game.show("Ada")).played_ms == 24 * MINUTE


async def test_an_erasure_leaves_no_row_about_a_player(new_game):
    on = map(configs.switched_on, configs.GUIDANCE)
    game = await new_game(
        *on, configs.ALL_COMMON, ("daily.yml", "blocks: 100", "blocks: 1"), at=on_day(0)
    )
    alice = await game.player(world="miel", holding={"cookies": 2500, "miel:piece1": 1})
    await alice.dig(10)
    await alice.run("/daily")
    await alice.run("/rankup")
    await counted(game, alice)
    game.clock.skip_to(on_day(1))
    await close_podiums(game)
    tables = ["tutorials", "daily_claims", "quest_boards", "playtimes", "play_days", "rank_times"]
    tables += ["finds", "podium_scores", "podium_winners"]

    async def with_rows():
        return [table for table in tables if await game.sql(f"SELECT FROM {table}")]

    assert await with_rows() == tables
    await alice.dig(10, x=5)
    await game.admin.call(ErasePlayerRequest(player="Alice"))
    await counted(game)
    assert await with_rows() == []


async def test_a_long_visit_is_counted_by_the_roll_call_and_an_outage_is_not(new_game):
    game = await new_game(at=on_day(0))
    alice = await game.player()
    [roll_call] = [j for j in game.runtimes["progression"].jobs.all if j.name == "call_the_roll"]
    for minutes in (9, 9, 600, 9):
        game.clock.skip(minutes * 60)
        await game.sql(
            "UPDATE sessions SET started_at = to_timestamp($1)", game.clock.now_ms() / 1000
        )
        await roll_call.trigger()
    await alice.leave()
    await counted(game)
    assert (await game.show("Alice")).played_ms == 27 * MINUTE


@given(st.lists(st.tuples(st.sampled_from(["join", "stay", "leave"]), st.integers(0, 15 * MINUTE))))
def test_the_days_add_up_to_the_total_which_never_passes_the_time_online(signs):
    playtime, at_ms, online_ms, is_online = Playtime(), 1_806_188_000_000, 0, False
    for kind, gap_ms in signs:
        at_ms += gap_ms
        online_ms += gap_ms if is_online else 0
        is_online = kind != "leave"
        playtime.count(Deed(1, at_ms, kind), PARIS)
    assert playtime.by_day.total() == playtime.played_ms <= online_ms
