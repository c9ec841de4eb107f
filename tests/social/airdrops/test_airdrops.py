import pytest

from minecake.v1 import airdrop_pb2
from tests.harness.announcements import CHATTY, announced
from tests.harness.configs import switched_on
from tests.harness.waiting import refused, successes

NO_LIMITS = ("airdrops.yml", "crates-per-player: 5", ""), ("airdrops.yml", "min-blocks: 500", "")


@pytest.fixture
async def game(new_game):
    """An airdrop lands in ten minutes, as the clocks go back, and social has two replicas."""
    game = await new_game(switched_on("airdrops"), CHATTY, *NO_LIMITS, at="2027-10-31T02:50+02:00")
    await game.start("social 2")
    return game


async def landed_crates(game):
    game.clock.skip_to("2027-10-31T02:00+01:00")
    [landed] = await game.proxy.wait_for("airdrop")
    return landed.crates


def claim(player, crate):
    return player.call(airdrop_pb2.ClaimAirdropRequest, crate=crate.id)


async def test_an_airdrop_is_announced_once_then_lands_once_on_the_surface(game):
    in_the_hub = await game.player("Cy")
    game.clock.skip(300)
    assert await announced(game, in_the_hub, "An airdrop lands in 5 min, on Honey.") == 1
    crates = await landed_crates(game)
    assert 7 <= len({(crate.at.x, crate.at.z) for crate in crates}) <= 20
    assert {(crate.at.space, crate.at.y) for crate in crates} == {("miel", 317)}

    await game.stop("social")
    await game.start("social")
    await game.run_jobs("social", "social 2")
    assert await game.sql("SELECT count(*) FROM airdrop_crates") == [(len(crates),)]
    assert len(game.proxy.received("airdrop")) == 1


async def test_each_crate_has_one_winner(game):
    ada, bob = [await game.player(name, world="miel") for name in ("Ada", "Bob")]
    _, *raced = await landed_crates(game)
    for crate in raced:
        assert len(await successes(*(claim(one, crate) for one in (ada, bob, ada)))) == 1
    paid = await game.sql("SELECT count(*) FROM transactions WHERE kind = 'airdrop'")
    assert paid == [(len(await game.proxy.wait_for("airdrop_claimed", len(raced))),)]
    assert "Crates left on Honey: 1." in await ada.says("/airdrop")


async def test_a_crate_cannot_be_claimed_from_the_hub_or_after_fifteen_minutes(game):
    ada = await game.player("Ada", world="miel")
    in_the_hub = await game.player("Cy")
    crate, *_ = await landed_crates(game)
    await refused("NOT_IN_WORLD", claim(in_the_hub, crate))
    game.clock.skip(900)
    await refused("GONE", claim(ada, crate))


async def test_a_player_must_have_mined_and_takes_only_their_share_of_each_airdrop(new_game):
    few_blocks = "airdrops.yml", "min-blocks: 500", "min-blocks: 3"
    game = await new_game(switched_on("airdrops"), few_blocks, at="2027-10-31T02:50+02:00")
    ada = await game.player("Ada", world="miel")
    crates = await landed_crates(game)
    await ada.dig(2)
    assert "Mine 1 more block" in (await refused("NOT_ENOUGH", claim(ada, crates[0]))).message
    await ada.dig(1, x=5)
    for crate in crates[:5]:
        await claim(ada, crate)
    await refused("TOO_MANY", claim(ada, crates[5]))
    assert (
        len((await game.proxy.api.call(airdrop_pb2.GetAirdropRequest())).crates) == len(crates) - 5
    )
    game.clock.skip(3600)
    _, later = await game.proxy.wait_for("airdrop", 2)
    await claim(ada, later.crates[0])
