from minecake.admin.v1 import calendar_pb2 as pb
from minecake.admin.v1.endgame_pb2 import GetEndgameRequest, StartBoostRequest
from minecake.admin.v1.live_pb2 import StartEventRequest
from tests.harness.configs import switched_on
from tests.harness.proxy import chat_of
from tests.harness.waiting import eventually, refused

FRIDAY = "2027-01-01T11:00Z"
EVENT = {"kind": "event", "multiplier": "2", "minutes": "60"}


def entries(text):
    return "calendar.yml", "\nentries: {}", f"\nentries: {{{text}}}"


async def plan(game, **fields):
    return (await game.admin.call(pb.PlanEntryRequest(**fields))).entry


async def calendar(game, **fields):
    await game.run_jobs(*(name for name in game._running if name.startswith("social")))
    return await game.admin.call(pb.GetCalendarRequest(**fields))


async def events_at(game, instant):
    """Go to an instant, and return the minutes of every event that has been started."""
    game.clock.skip_to(instant)
    await calendar(game)
    rows = await game.sql("SELECT (end_ms - start_ms) / 60000 FROM events ORDER BY id")
    return [minutes for (minutes,) in rows]


async def test_a_planned_event_fires_once_with_two_replicas_and_a_restart(new_game):
    game = await new_game(at=FRIDAY)
    await game.start("social 2")
    alice = await game.player(world="miel")
    entry = await plan(game, **EVENT, at="2027-01-02 18:00", world="Miel")
    assert (entry.next_local, entry.recurrence["fr"]) == ("2027-01-02 18:00", "une fois")
    coming = "In 1 d 6 h — Honey: everything is worth × 2 for 1 h (on 2 Jan 2027 at 18:00 CET)"
    assert coming in await alice.says("/calendar")
    assert await events_at(game, "2027-01-02T16:59:59Z") == []
    assert await events_at(game, "2027-01-02T17:00:00Z") == [60]
    await alice.wait_for("operator-event")
    assert "(1 h left)" in await alice.says("/agenda")
    await game.stop("social", "social 2")
    await game.start("social")
    assert await events_at(game, "2027-01-02T17:01Z") == [60]
    [entry] = (await calendar(game)).entries
    assert (entry.next_ms, entry.last_outcome) == (0, "fired")
    await events_at(game, "2027-02-02T17:01Z")
    assert not (await calendar(game)).entries


async def test_after_an_outage_an_entry_runs_for_what_is_left_or_is_shown_as_missed(new_game):
    daily = entries("happy: {at: 18h, every: day, event: {multiplier: 2, minutes: 60}}")
    game = await new_game(daily, at=FRIDAY)
    assert (await calendar(game)).entries[0].last_outcome == ""
    assert await events_at(game, "2027-01-01T17:45Z") == [15]
    assert await events_at(game, "2027-01-05T18:00Z") == [15]
    [entry] = (await calendar(game)).entries
    assert (entry.last_local, entry.last_outcome) == ("2027-01-05 18:00", "missed")
    assert await events_at(game, "2027-01-01T17:50Z") == [15]  # a clock that was set back


async def test_a_nightly_entry_fires_once_on_the_night_that_clocks_go_back(new_game):
    game = await new_game(at="2027-10-30T12:00Z")
    await plan(game, **EVENT | {"minutes": "10"}, at="2h30", every="jour")
    for instant in ("00:29", "00:30", "01:29", "01:30", "02:30"):
        started = await events_at(game, f"2027-10-31T{instant}Z")
    assert started == [10]
    assert await events_at(game, "2027-11-01T01:30Z") == [10, 10]
    await refused("BAD_USAGE", plan(game, **EVENT, at="2028-10-29 02:30"))
    assert (await plan(game, **EVENT, at="2028-10-29 02:30+01:00")).next_ms % 7_200_000 == 5_400_000


async def test_a_planned_boost_waits_for_staffs_boost_that_is_in_its_way(new_game):
    game = await new_game(at=FRIDAY)
    await game.admin.call(StartBoostRequest(gain="xp", multiplier="2", minutes="30"))
    await plan(game, kind="boost", gain="xp", multiplier="3", minutes="10", at="dans 25 min")

    async def boosts_after(minutes):
        game.clock.skip(minutes * 60)
        await game.run_jobs("social", "economy")
        return [boost.value for boost in (await game.admin.call(GetEndgameRequest())).boosts]

    assert [await boosts_after(minutes) for minutes in (25, 5, 9, 1)] == [["2"], ["3"], ["3"], []]


async def test_entries_do_not_pile_up_behind_something_long(new_game):
    game = await new_game(at=FRIDAY)
    await game.admin.call(StartBoostRequest(gain="xp", multiplier="2", minutes="600"))
    await game.admin.call(StartEventRequest(multiplier="2", minutes="600"))
    await plan(game, **EVENT, every="2h")
    await plan(game, **EVENT | {"kind": "boost"}, gain="xp", every="2h")
    assert await events_at(game, "2027-01-01T13:00Z") == [600]
    assert [entry.last_outcome for entry in (await calendar(game)).entries] == ["displaced"] * 2


async def test_announcements_reach_each_player_as_text_in_their_language(new_game):
    game = await new_game(at=FRIDAY)
    alice, zoe = await game.player(), await game.proxy.join("Zoé", locale="fr_fr")
    await plan(game, kind="announcement", text="Salut <red>à tous", english_text="Hi {name}")
    await plan(game, kind="announcement", text="/vote", every="30min", until="2027-01-01")
    assert chat_of(*await zoe.wait_for("announcement", 2)) == ["◆ Salut <red>à tous", "◆ /vote"]
    game.clock.skip(1800)
    heard = await alice.wait_for("announcement", 3)
    assert chat_of(*heard) == ["◆ Hi {name}", "◆ /vote", "◆ /vote"]


async def test_the_calendar_shows_seasons_and_koth_and_lands_an_airdrop(new_game):
    on = [switched_on(system) for system in ("koth", "airdrops", "seasons")]
    game = await new_game(*on, at="2027-01-01T11:20Z")
    landing = await plan(game, kind="airdrop", at="12:40")
    cancelled = await plan(game, **EVENT, at="samedi 18h")
    coming = (await calendar(game, days=2)).occurrences
    kinds = [one.kind for one in coming]
    assert [kinds.count(kind) for kind in ("koth", "airdrop", "event")] == [12, 49, 1]
    assert "Halloween" in [one.texts["fr"] for one in coming if one.kind == "season"]

    await game.admin.call(pb.CancelEntryRequest(id=cancelled.id))
    await refused("GONE", game.admin.call(pb.CancelEntryRequest(id=cancelled.id)))
    game.clock.skip_to("2027-01-01T11:40Z")
    await eventually(lambda: game.proxy.received("airdrop"))
    assert [(e.id, e.last_outcome) for e in (await calendar(game)).entries] == [
        (landing.id, "fired")
    ]


async def test_an_entry_whose_system_is_off_by_then_says_so(new_game):
    game = await new_game(entries("drop: {at: 2027-01-01 12:30, airdrop: on}"), at=FRIDAY)
    game.clock.skip(1800)
    assert (await calendar(game)).entries[0].last_outcome == "impossible"


async def test_a_wrong_plan_is_refused_with_its_field(new_game):
    game = await new_game(at=FRIDAY)
    for field, wrong in [
        ("at", {"at": "2026-12-31 18:00"}),
        ("at", {"at": "9h"}),
        ("at", {"at": "02/03/2027 18:00"}),
        ("at", {"at": "30min"}),
        ("at", {"at": "9999-12-31"}),
        ("every", {"every": "souvent"}),
        ("minutes", {"every": "30min"}),
        ("until", {"at": "18h", "until": "2027-02-01"}),
        ("until", {"every": "monday", "until": "2027-01-02"}),
        ("text", {"kind": "announcement", "text": "x" * 257}),
        ("kind", {"kind": "party"}),
    ]:
        refusal = await refused("BAD_USAGE", plan(game, **EVENT | wrong))
        assert refusal.faults[0].field == field, wrong
    assert not (await calendar(game)).entries


async def test_dates_are_read_as_people_say_them_and_players_see_each_thing_once(new_game):
    game = await new_game(switched_on("airdrops"), at=FRIDAY)
    for typed, meant in {
        "le 14 février à 18h": "2027-02-14 18:00",
        "1er janvier 2028": "2028-01-01 00:00",
        "samedi prochain 18h": "2027-01-02 18:00",
        "ce soir 21h": "2027-01-01 21:00",
    }.items():
        assert (await plan(game, kind="airdrop", at=typed)).next_local == meant
    await refused("BAD_USAGE", plan(game, kind="airdrop", at="31 février"))
    await refused("NOT_POSSIBLE", plan(game, kind="airdrop", at="2027-01-02 18:00"))
    for hours in range(1, 17):
        await plan(game, **EVENT | {"minutes": f"{hours}h"}, at=f"{hours + 2} janvier")

    lines = (await (await game.player()).says("/calendar")).splitlines()
    assert sum("Extra airdrop" in line for line in lines) == 1
    assert "× 2 for 3 h" in "".join(lines)
    assert lines[-1].endswith("more, later.")
