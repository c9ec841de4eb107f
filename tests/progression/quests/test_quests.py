import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minecake.admin.v1.live_pb2 import StartEventRequest
from minecake.admin.v1.social_pb2 import StartAirdropRequest
from minecake.base.deeds import Deed
from minecake.base.periods import Period
from minecake.config.problems import ConfigError
from minecake.v1.airdrop_pb2 import ClaimAirdropRequest
from minecake.v1.auction_pb2 import CreateListingRequest
from minecake.v1.quest_pb2 import GetQuestsRequest
from minecake_progression.quests import rules
from minecake_progression.quests.rules import Board, Quest
from tests.harness import configs
from tests.harness.configs import switched_on
from tests.harness.deeds import counted, paid, told

SUNDAY = "2027-01-03T23:59:00+01:00"
SHIPPED = configs.edited()["quests.yml"].decode()


def quests(day, week="", draws=9):
    offer = "{{draws: {}, gives: {{cookies: {}}}, quests: {{{}}}}}".format
    return "quests.yml", SHIPPED, f"day: {offer(draws, 10, day)}\nweek: {offer(draws, 70, week)}"


async def progress(player):
    listed = (await player.call(GetQuestsRequest)).quests
    return {f"{one.period} {one.key}": one.progress for one in listed}


async def test_each_kind_of_deed_counts_once_and_each_quest_pays_once(new_game):
    day = (
        "a: {do: mine, count: 100}, b: {do: find, of: '1:common', count: 80},"
        " c: {do: craft, of: ingot1, count: 1}, d: {do: sell, count: 12}, e: {do: trade, count: 2},"
        " f: {do: find, of: rare, count: 1, gives: {gems: 5}}"
    )
    game = await new_game(switched_on("quests"), configs.ALL_COMMON, quests(day), at=SUNDAY)
    await game.start("progression 2", "economy 2")
    alice, bob = await game.player(world="miel"), await game.player("Bob", holding={"cookies": 5})
    for x in (0, 5):
        await alice.dig(40, x=x)
        game.clock.skip(2)
    await alice.run("/craft ingot1")
    await alice.run("/sell common 4")
    lot = await alice.call(CreateListingRequest, item="miel:common", count=1, price="5")
    await bob.run(f"/ah buy {lot.listing.id}")
    await counted(game, alice)
    assert await progress(alice) == {
        "day a": 80,
        "day b": 80,
        "day c": 1,
        "day d": 4,
        "day e": 1,
        "day f": 0,
    }
    assert (await progress(bob))["day e"] == 1

    await game.stop("progression", "progression 2")
    await alice.dig(40, x=10)
    await game.start("progression")
    await alice.run("/autosell on")
    game.clock.skip(2)
    await alice.dig(10, x=15)
    await counted(game, alice)
    assert await paid(game, "quest") == ["10"] * 4
    await told(alice, "Quest done: Break 100 blocks. You get ꏢ 10.")
    assert "• Find 1 Rare resource (0 / 1) → ◆ 5" in await alice.says("/quests")


async def test_a_deed_from_before_midnight_counts_for_that_day_however_late_it_is_read(new_game):
    mine = "a: {do: mine, count: 30}"
    game = await new_game(switched_on("quests"), quests(mine, mine), at=SUNDAY)
    alice = await game.player(world="miel")
    await game.stop("progression")
    await alice.dig(30)
    await alice.items()
    game.clock.skip(60)
    await alice.dig(7, x=5)
    await game.start("progression")
    await counted(game, alice)
    assert await paid(game, "quest") == ["10", "70"]
    assert await progress(alice) == {"day a": 7, "week a": 7}


async def test_each_event_counts_once_however_long_one_takes_part(new_game):
    no_limit = "airdrops.yml", "min-blocks: 500", "min-blocks: 1"
    on = switched_on("quests"), switched_on("airdrops"), no_limit, configs.ALL_COMMON
    game = await new_game(*on, quests("e: {do: event, count: 5}"), at="2027-01-05T10:10Z")
    alice = await game.player(world="miel")
    await alice.dig(5)
    await counted(game, alice)
    game.clock.skip(1)
    await game.admin.call(StartEventRequest(world="miel", multiplier="2", minutes="5"))
    for x in (3, 6):
        await alice.dig(5, x=x)
        await counted(game, alice)
    await game.admin.call(StartAirdropRequest())
    [landed] = await game.proxy.wait_for("airdrop")
    for crate in [one for one in landed.crates if one.at.space == "miel"][:2]:
        await alice.call(ClaimAirdropRequest, crate=crate.id)
    await counted(game)
    assert await progress(alice) == {"day e": 2}


async def test_a_quest_whose_item_is_removed_gives_way_to_another(new_game):
    cocoa = "cocoa: {do: find, of: 'chocolat:rare', count: 5}"
    game = await new_game(switched_on("quests"), quests(cocoa, draws=1), at=SUNDAY)
    alice = await game.player(rank=4)
    assert await progress(alice) == {"day cocoa": 0}
    with pytest.raises(ConfigError, match="'chocolat:rare' is neither a rarity nor a resource"):
        configs.load(quests(cocoa), *configs.CHOCOLAT_RENAMED)

    other = quests("mine: {do: mine, count: 5}", draws=1)
    await game.apply(switched_on("quests"), other, *configs.CHOCOLAT_RENAMED, force=True)
    assert await progress(alice) == {"day mine": 0}
    await told(alice, "can no longer be done")
    assert await paid(game, "quest") == []


@given(st.integers(1, 10**6), st.integers(739_000, 745_000), st.integers(1, 8))
def test_the_shipped_draw_is_full_suits_the_rank_and_is_the_same_each_time(
    config, holder, day, rank
):
    boards = [Board(holder, Period("day", day), rank, []) for _ in range(2)]
    for board in boards:
        rules.fill(config, board)
    keys = {quest.key for quest in boards[0].quests}
    assert (len(keys), boards[0]) == (3, boards[1])
    assert rank >= 3 or "trade" not in keys


def test_only_what_a_rank_can_reach_is_drawn():
    day = "a: {do: find, of: '2:rare', count: 1}, b: {do: craft, of: piece2, count: 1}"
    config = configs.load(quests(f"{day}, c: {{do: find, of: '9:rare', count: 1}}"))
    drawn = [[q.key for q in rules.possible_at(config, Period("day", 1), r)] for r in (1, 2, 4)]
    assert drawn == [[], ["b"], ["a", "b"]]


@given(st.lists(st.lists(st.integers(1, 50))))
def test_however_deeds_are_batched_a_quest_is_finished_once(batches):
    board = Board(1, Period("day", 1), 1, [Quest("a", "mine", "", 100)])
    done = [rules.count(board, [Deed(1, 0, "mine", "", n) for n in one]) for one in batches]
    total = sum(map(sum, batches))
    assert (sum(map(len, done)), board.quests[0].progress) == (total >= 100, min(total, 100))


@pytest.mark.parametrize(
    ("quest", "said"),
    [
        ("{do: mine, of: rare, count: 1}", "goes only with find and craft"),
        ("{do: craft, of: ingot, count: 1}", "neither a craft nor a kind"),
        ("{do: mine, count: 1, gives: {gemmes: 1}}", "gems"),
    ],
)
def test_a_wrong_quest_is_explained(quest, said):
    with pytest.raises(ConfigError, match=re.escape(said)):
        configs.load(quests(f"a: {quest}"))
