import pytest

from minecake.admin.v1.players_pb2 import FreezeRequest
from minecake.infra import gains
from minecake.v1.placeholder_pb2 import GetPlaceholdersRequest
from minecake.v1.podium_pb2 import GetPodiumRequest
from minecake_economy.settling import settler
from tests.harness import configs
from tests.harness.deeds import close_podiums, counted, paid, told
from tests.harness.gangs import bank_of, gang
from tests.harness.waiting import refused


@pytest.fixture
async def game(new_game):
    """Tomorrow is Sunday 31 October, a day of 25 hours that ends a week and a month."""
    on = configs.switched_on("podiums"), configs.ALL_COMMON
    return await new_game(*on, at="2027-10-30T20:00+02:00")


async def mine(game, **blocks):
    for name, count in blocks.items():
        game.clock.skip(11)
        player = await game.player(name, world="miel")
        await player.dig(count, x=game.clock.now_ms() // 1000 % 1499)
        await counted(game, player)


async def podium(game, **fields):
    game.clock.skip(11)
    return await game.proxy.api.call(GetPodiumRequest(**fields))


def scores(places):
    return [(one.name, one.score) for one in places]


async def test_each_period_pays_its_winners_once_and_remembers_them(game):
    await game.start("economy 2")
    await gang(game, "CAKE", "Ada", "Ben")
    await mine(game, Ada=30, Ben=10, Cy=30)
    assert scores((await podium(game)).places) == [("Ada", "30"), ("Cy", "30"), ("Ben", "10")]
    game.clock.skip_to("2027-10-31T23:58+01:00")
    await mine(game, Ben=40)
    assert scores((await podium(game, period="week")).places)[0] == ("Ben", "50")
    assert scores((await podium(game, period="month", gangs=True)).places) == [("CAKE", "80")]

    game.clock.skip_to("2027-11-01T00:04+01:00")
    await close_podiums(game)
    assert await paid(game, "podium", "Ben") == ["150"]  # for Saturday
    game.clock.skip(60)
    for _ in range(2):
        await close_podiums(game)
    assert await paid(game, "podium", "Ben") == ["150", "500", "1000", "2000"]
    assert await paid(game, "podium", "Ada") == ["500", "600", "1200"]
    ada = await game.player("Ada")
    assert await bank_of(ada) == {"cookies": "270000"}
    past = await podium(game)
    assert not past.places
    assert [(one.first_day, one.name) for one in past.winners[:2]] == [
        ("2027-10-31", "Ben"),
        ("2027-10-30", "Ada"),
    ]
    assert "Week of 25 Oct 2027: 1. Ben, 2. Ada, 3. Cy" in await ada.says("/top winners week")


async def test_a_frozen_leader_wins_nothing_and_a_long_stop_loses_no_prize(game):
    await mine(game, Ada=30, Ben=10)
    ben = await game.player("Ben")
    await game.admin.call(FreezeRequest(player="Ada", frozen=True))
    await game.stop("economy")
    game.clock.skip(20 * 24 * 3600)
    await game.start("economy")
    await close_podiums(game)
    await told(ben, "Podium of the month, blocks broken: you finish no. 1! You get ꏢ 2 000.")
    assert await paid(game, "podium", "Ada") == []


async def test_sales_have_their_own_list_which_is_in_chat_and_in_placeholders(game):
    await mine(game, Ada=30)
    ada = await game.player("Ada")
    await ada.run("/sell common 12")
    await counted(game)
    assert (await ada.says("/podium cookies")).splitlines()[1] == "1. Ada ꏢ 12"
    assert (await ada.says("/classement semaine")).splitlines()[1] == "1. Ada 30 → ꏢ 1 000"
    asked = GetPlaceholdersRequest(prefixes=["podium_players_day_cookies_1_"])
    assert sorted((await game.proxy.api.call(asked)).values.values()) == ["12", "Ada"]
    await refused("BAD_USAGE", podium(game, period="year"))


async def test_mining_through_an_outage_of_economy_counts_for_its_own_day(game, monkeypatch):
    monkeypatch.setattr(gains, "_PAGE", 1)
    ada, ben = await game.player("Ada", world="miel"), await game.player("Ben", world="miel")
    await ben.dig(5, x=9)
    await counted(game, ben)
    await game.stop("economy")
    await ada.dig(30)
    game.clock.skip_to("2027-10-31T00:30+02:00")
    await ada.dig(7, x=5)
    await game.start("economy")
    await close_podiums(game)
    answer = await podium(game)
    assert (scores(answer.places), scores(answer.winners)[0]) == ([("Ada", "7")], ("Ada", "30"))


async def test_the_deeds_of_a_crowd_wait_for_one_another_and_are_all_counted(game, monkeypatch):
    monkeypatch.setattr(settler, "HOLDERS_AT_ONCE", 1)
    game.clock.skip(3)
    miners = [await game.player(name, world="miel") for name in ("Ada", "Ben")]
    for x in (0, 10):
        await game.proxy.send(*(one.at(x + 5 * n) for n, one in enumerate(miners)))
        await game.run_jobs("economy")
        game.clock.skip(5)
    assert await game.waiting("Deeds:podiums") == 4
    game.clock.skip(20)
    await counted(game)
    assert scores((await podium(game)).places) == [("Ada", "2"), ("Ben", "2")]
