"""Rounds are played on a clock that only the test moves."""

import pytest

from minecake.admin.v1 import social_pb2
from minecake.admin.v1.players_pb2 import FreezeRequest
from minecake.v1 import koth_pb2
from tests.harness.announcements import CHATTY, announced
from tests.harness.configs import switched_on
from tests.harness.gangs import bank_of, gang
from tests.harness.waiting import eventually, refused

ONE_BLOCK = "koth.yml", "min-blocks: 500", "min-blocks: 1"


async def stand_in_zone(game, seconds, *players):
    """Have each game server report these players every four seconds, and return the round."""
    for step in range(seconds // 4 + 1):
        if step:
            game.clock.skip(4)
        for proxy in dict.fromkeys([game.proxy, *(player.proxy for player in players)]):
            sessions = [player.session for player in players if player.proxy is proxy]
            report = koth_pb2.ReportKothRequest(server=proxy.server, sessions=sessions)
            state = (await proxy.api.call(report)).koth
    return state


async def until_running(game):
    async def runs():
        await game.run_jobs("social")
        return (await game.proxy.api.call(koth_pb2.GetKothRequest())).koth.running

    await eventually(runs)


async def until_played(game):
    """Wait for juice to take every milestone, since one is dropped once it is a minute old."""

    async def none_waits():
        return not await game.sql("SELECT 1 FROM inbox WHERE topic = 'Milestone'")

    await eventually(none_waits)


@pytest.fixture
async def game(new_game):
    """A round starts in two minutes, and social has two replicas."""
    game = await new_game(switched_on("koth"), CHATTY, ONE_BLOCK, at="2027-03-28T03:58+02:00")
    await game.start("social 2")
    return game


async def start_round(game):
    game.clock.skip(120)
    await until_running(game)
    await until_played(game)


async def test_a_round_starts_once_on_its_schedule(game):
    [ada] = await gang(game, "CAKE", "Ada")
    assert "next KOTH is in 2 min" in await ada.says("/koth")
    assert not (await stand_in_zone(game, 0, ada)).running
    await start_round(game)
    await game.run_jobs("social", "social 2", "juice")
    await game.catch_up(ada)
    assert len(ada.moments("koth-start")) == 1
    assert await game.sql("SELECT count(*) FROM koth_rounds") == [(1,)]


async def test_a_gang_whose_game_server_falls_silent_loses_control(game):
    ada, bob = await gang(game, "CAKE", "Ada", "Bob")
    [cy] = await gang(game, "PIE", "Cy", proxy=await game.connect("survival-2"))
    await start_round(game)
    assert (await stand_in_zone(game, 20, cy)).gang == "PIE"
    game.clock.skip(6)
    assert (await stand_in_zone(game, 0, ada, bob)).gang == "CAKE"
    await until_played(game)
    assert await announced(game, cy, "[CAKE] Ada, Bob takes control of the koth") == 1


async def test_a_rival_pauses_the_clock_and_a_player_with_no_gang_does_not(game):
    [ada] = await gang(game, "CAKE", "Ada")
    [cy] = await gang(game, "PIE", "Cy", proxy=await game.connect("survival-2"))
    loner = await game.player("Loner")
    await start_round(game)
    state = await stand_in_zone(game, 20, ada, loner)
    assert (state.gang, state.held_ms) == ("CAKE", 20_000)
    paused = await stand_in_zone(game, 12, ada, cy)
    assert (paused.gang, paused.held_ms, paused.contested) == ("CAKE", 20_000, True)


async def test_a_round_is_won_through_a_restart_and_pays_the_members_in_the_zone(game):
    ada, bob, away = await gang(game, "CAKE", "Ada", "Bob", "Away")
    [cy] = await gang(game, "PIE", "Cy")
    loner = await game.player("Loner")
    for x, miner in enumerate((ada, bob)):
        await miner.enter()
        await game.proxy.send(miner.at(x, 316, pitch=90))
        await miner.run("/hub")
        assert (await miner.profile()).blocks == 1
    await away.enter()
    await start_round(game)
    await stand_in_zone(game, 100, ada, bob, loner, away)
    await stand_in_zone(game, 0, ada, cy)
    await game.stop("social", "social 2")
    game.clock.skip(200)
    await game.start("social", "social 2")
    assert (await stand_in_zone(game, 196, ada, bob, loner, away)).held_ms == 296_000
    assert not (await stand_in_zone(game, 4, ada, bob, loner, away)).running

    prize = {"key:vote": 2, "key:pet": 1}
    assert [await one.items() for one in (ada, bob, away, cy, loner)] == [prize, prize, {}, {}, {}]
    assert await bank_of(ada) == {"tokens": "10000"}
    assert await announced(game, loner, "[CAKE] Ada, Bob wins the KOTH!") == 1


async def test_an_empty_zone_loses_its_gang_and_a_round_ends_with_no_winner(new_game):
    game = await new_game(switched_on("koth"), CHATTY, at="2027-06-01T09:00+02:00")
    [ada] = await gang(game, "CAKE", "Ada")
    await refused("GONE", game.admin.call(social_pb2.StopKothRequest()))
    await game.admin.call(social_pb2.StartKothRequest())
    await refused("ALREADY", game.admin.call(social_pb2.StartKothRequest()))
    assert (await stand_in_zone(game, 40, ada)).held_ms == 40_000
    assert (await game.admin.call(social_pb2.GetSocialRequest())).koth.gang == "CAKE"
    assert (await stand_in_zone(game, 0)).gang == ""
    assert (await stand_in_zone(game, 8, ada)).held_ms == 8000
    game.clock.skip(1800)
    assert await announced(game, ada, "The KOTH ends with no winner.") == 1
    assert (await ada.items(), await bank_of(ada)) == ({}, {})


async def test_a_new_account_gets_no_prize_and_a_frozen_one_holds_nothing(game):
    [ada], [cy] = await gang(game, "CAKE", "Ada"), await gang(game, "PIE", "Cy")
    await game.admin.call(FreezeRequest(player="Cy", frozen=True))
    await start_round(game)
    assert not (await stand_in_zone(game, 300, ada, cy)).running
    assert (await ada.items(), await bank_of(ada)) == ({}, {"tokens": "10000"})
    await eventually(lambda: "you must have mined 1 block." in " ".join(ada.notices()))
