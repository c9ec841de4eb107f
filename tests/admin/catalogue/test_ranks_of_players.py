"""Players keep their rank whatever happens to the list of ranks."""

import asyncio

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minecake.admin.v1 import catalogue_pb2 as pb
from minecake.admin.v1.players_pb2 import SetRankRequest
from minecake_admin.catalogue.ranks import new_numbers
from tests.harness import configs
from tests.harness.configs import rank_inserted
from tests.harness.waiting import refused

KEYS = st.lists(st.sampled_from("abcdefgh"), min_size=1, unique=True)


async def rank_of(game, name):
    shown = await game.show(name)
    return shown.rank, shown.rank_key


@given(KEYS, KEYS)
def test_a_rank_that_stays_is_kept_and_any_other_becomes_one_that_exists(before, after):
    for key, number in zip(before, new_numbers(before, after), strict=True):
        assert 1 <= number <= len(after)
        assert after[number - 1] == key or key not in after


@pytest.mark.parametrize(
    ("after", "numbers"),
    [("ac", [1, 1, 2]), ("axc", [1, 2, 3]), ("bc", [1, 1, 2]), ("a", [1, 1, 1])],
)
def test_a_removed_rank_gives_way_to_its_replacement_or_the_one_below(after, numbers):
    assert new_numbers("abc", after) == numbers


async def test_everyone_keeps_their_rank_when_one_is_inserted(rich_game):
    game = rich_game
    top = await game.player("Top", rank=8, world="cookie")
    await game.player("Low", rank=2)
    await (await game.player("Away", rank=3)).leave()
    applied = await game.apply(*rank_inserted("madeleine", before="muffin"))

    assert [await rank_of(game, name) for name in ("Top", "Low", "Away")] == [
        (9, "gluctateur"),
        (2, "biscuit"),
        (4, "muffin"),
    ]
    assert ((await top.profile()).rank, (await top.profile()).space) == (9, "cookie")
    assert list((await top.dig(1)).broken) == [15]
    assert applied.consequences[0].texts["en"] == "The rank Madeleine is added, as number 3."


async def test_everyone_keeps_their_rank_when_two_swap(game):
    await game.player("Ada", rank=2)
    await game.player("Ben", rank=3)
    swap = [("biscuit", "third"), ("muffin", "biscuit"), ("third", "muffin")]
    await game.apply(*(("ranks.yml", f"key: {old}", f"key: {new}") for old, new in swap))
    assert [await rank_of(game, name) for name in ("Ada", "Ben")] == [(3, "biscuit"), (2, "muffin")]


async def test_a_replica_that_has_not_heard_of_the_change_still_sees_the_right_rank(rich_game):
    game = rich_game
    alice = await game.player(rank=4, world="miel", holding={"cookies": "1M"})
    for item in ("chocolat:piece1", "chocolat:piece2"):
        await game.give("Alice", item, 1)
    for name in ("mining", "progression"):
        game.runtimes[name].config.refresh = lambda: asyncio.sleep(0)
        game.runtimes[name].outbox.relay = lambda _: asyncio.sleep(0)  # which would read it too
    files = configs.edited(*game.base, configs.ALL_COMMON, *rank_inserted("madeleine", "biscuit"))
    await game.admin.call(pb.ApplyConfigRequest(files=files))

    assert list((await alice.dig(1)).broken) == [6]  # a Cupcake's 3 × 2, not an Éclair's 3 × 3
    assert game.runtimes["mining"].config.current.version == 1
    assert "Éclair" in await alice.says("/rankup")
    assert await rank_of(game, "Alice") == (6, "eclair")


async def test_a_change_of_ranks_waits_for_a_rank_up_that_is_under_way(game):
    await game.player()
    async with game.runtimes["progression"].work() as work:
        applying = asyncio.create_task(game.apply(*rank_inserted("madeleine", "biscuit")))
        waiting = "SELECT FROM pg_locks WHERE locktype = 'advisory' AND NOT granted"
        while not await work.tx.fetch(waiting):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        await work.tx.execute("UPDATE players SET rank = 2")
    await applying
    assert await rank_of(game, "Alice") == (3, "biscuit")


async def test_a_removed_rank_needs_force_and_comes_back_with_its_settings(game):
    await game.apply(*rank_inserted("divin", before=None))
    for name in ("Ada", "Cheat"):
        await game.player(name, rank=9)
    refusal = await refused("UNCONFIRMED", game.apply())
    assert "Divin ceases to exist, and Gluctateur replaces it for Ada and Cheat." in refusal.message
    assert await rank_of(game, "Ada") == (9, "divin")

    await game.apply(force=True)
    assert await rank_of(game, "Ada") == (8, "gluctateur")
    await game.admin.call(SetRankRequest(player="Cheat", rank="miette"))
    back = await game.running((await game.admin.call(pb.RollBackConfigRequest(version=2))).applied)
    assert back.consequences[0].texts["en"] == "The rank Divin is given back to Ada."
    assert [await rank_of(game, name) for name in ("Ada", "Cheat")] == [(9, "divin"), (1, "miette")]
