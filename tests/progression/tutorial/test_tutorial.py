import pytest

from minecake.admin.v1.engagement_pb2 import GetEngagementRequest
from minecake.admin.v1.players_pb2 import SetRankRequest
from minecake.config.problems import ConfigError
from minecake.config.warnings import warnings_about
from minecake.text.translator import plain
from tests.harness import configs
from tests.harness.configs import switched_on
from tests.harness.deeds import counted, paid, told
from tests.harness.waiting import refused

ROOMY_BURST = "tools.yml", "burst: 40", "burst: 200"


@pytest.fixture
async def game(new_game):
    on = switched_on("tutorial"), switched_on("advice")
    return await new_game(*on, configs.ALL_COMMON, ROOMY_BURST)


async def bar_says(player, text):
    bars = await player.shown(
        "boss_bars", lambda part: text in "".join(plain(b.text) for b in part.bars)
    )
    return bars.bars[0]


async def test_the_bar_leads_from_the_hub_to_the_second_rank_and_each_step_pays_once(game):
    await game.start("progression 2")
    alice = await game.player()
    await bar_says(alice, "Step 1/6 Enter a world — type /world Honey")
    await alice.enter()
    await alice.dig(25)
    assert (await bar_says(alice, "dig with your pickaxe: 25 / 100")).progress == 0.25
    await alice.dig(75, x=5)
    await bar_says(alice, "Step 3/6 Sell what you found — type /sell")
    assert "Sold" in await alice.says("/sell")
    await alice.run("/autosell on")
    await bar_says(alice, "type /autosell Common off")
    await alice.run("/autosell keep on")
    await bar_says(alice, "Craft: Honey Ingot — dig: Honey Drop 0 / 64")
    await game.give("Alice", "miel:common", 1500)
    await game.give("Alice", "miel:rare", 4)
    await bar_says(alice, "type /craft Honey Ingot")
    await alice.run("/craft Gingerbread auto")  # which makes ingots on the way
    await bar_says(alice, "Become Biscuit — type /sell Honey Drop")
    await alice.run("/sell Honey Drop")
    await told(alice, "You have enough to become Biscuit")
    await alice.run("/rankup")
    await told(alice, "You have finished the guided start")
    await alice.shown("boss_bars", lambda part: not part.bars)
    assert await paid(game, "tutorial") == ["50", "150", "200", "400", "700", "500"]
    await refused("NOT_POSSIBLE", alice.run("/tutorial resume"))


async def test_it_can_be_skipped_and_taken_up_again_and_the_owner_sees_the_funnel(game):
    alice, bob = await game.player(), await game.player("Bob", world="miel")
    await game.player("Cy")
    await counted(game)
    assert "/tutorial resume" in await alice.says("/tuto passer")
    await alice.shown("boss_bars", lambda part: not part.bars)
    await alice.enter()
    await alice.dig(100)
    await counted(game, alice)
    assert await paid(game, "tutorial") == []
    funnel = (await game.admin.call(GetEngagementRequest())).tutorial
    assert (funnel.started, funnel.skipped) == (3, 1)
    assert [step.players for step in funnel.steps] == [1, 0, 0, 0, 0, 0]

    assert "Step 3/6" in await alice.says("/tutorial resume")
    assert await paid(game, "tutorial") == ["50", "150"]
    assert "• Break 100 blocks → ꏢ 150" in await bob.says("/tutorial")


async def test_players_from_before_never_see_it(new_game):
    game = await new_game()
    await game.player()
    await counted(game)
    await game.apply(switched_on("tutorial"))
    alice, bob = await game.player(world="miel"), await game.player("Bob")
    await bar_says(bob, "Step 1/6")
    await counted(game)
    assert not (await alice.shown("boss_bars")).bars
    assert "for new players" in (await refused("NOT_POSSIBLE", alice.run("/tutorial"))).message
    assert await paid(game, "tutorial") == []


async def test_a_step_that_cannot_be_done_or_that_a_rank_overtakes_is_passed_over(new_game):
    game = await new_game(
        switched_on("tutorial"), ("tutorial.yml", "{do: enter,", "{do: craft, item: cake,")
    )
    alice = await game.player()
    await bar_says(alice, "Step 2/6")
    warnings = warnings_about(game.runtimes["admin"].config.current)
    assert [one.path for one in warnings if one.file == "tutorial.yml"] == [("steps", "enter")]
    await game.admin.call(SetRankRequest(player="Alice", rank="muffin"))
    assert "finished" in await alice.says("/tutorial")
    assert await paid(game, "tutorial") == ["500"]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("do: mine, count: 100", "do: mine", "needs 'count'"),
        ('"1:ingot1"', '"1:rare"', "there is no craft"),
    ],
)
def test_a_wrong_step_is_explained(old, new, said):
    with pytest.raises(ConfigError, match=said):
        configs.load(("tutorial.yml", old, new))


async def test_it_answers_at_once_and_an_item_from_a_friend_earns_no_step(game):
    alice = await game.player(world="miel", holding={"miel:ingot1": 1})
    assert "Your first steps" in await alice.says("/tuto")
    await alice.dig(100)
    await alice.run("/sell")
    assert "Step 4/6" in await alice.says("/tuto")
