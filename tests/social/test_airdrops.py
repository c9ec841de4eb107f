from minecake.v1 import airdrop_pb2
from tests.harness.announcements import CHATTY, announced
from tests.harness.configs import switched_on
from tests.harness.waiting import refused, successes


async def test_each_airdrop_is_announced_lands_once_and_each_crate_has_one_winner(new_game):
    game = await new_game(switched_on("airdrops"), CHATTY, at="2027-10-31T02:50+02:00")
    await game.start("social 2")
    ada, bob = [await game.player(name, world="miel") for name in ("Ada", "Bob")]
    in_the_hub = await game.player("Cy")
    game.clock.skip(300)
    assert await announced(game, in_the_hub, "An airdrop lands in 5 min, on Honey.") == 1
    game.clock.skip_to("2027-10-31T02:00+01:00")  # the clocks have just gone back
    [landed] = await game.proxy.wait_for("airdrop")
    assert 7 <= len({(crate.at.x, crate.at.z) for crate in landed.crates}) <= 20
    assert {(crate.at.space, crate.at.y) for crate in landed.crates} == {("miel", 317)}
    await game.stop("social")
    await game.start("social")

    *raced, last = (crate.id for crate in landed.crates)
    await refused("NOT_IN_WORLD", in_the_hub.call(airdrop_pb2.ClaimAirdropRequest, crate=last))
    for crate in raced:
        claims = (one.call(airdrop_pb2.ClaimAirdropRequest, crate=crate) for one in (ada, bob, ada))
        assert len(await successes(*claims)) == 1
    paid = await game.sql("SELECT count(*) FROM transactions WHERE kind = 'airdrop'")
    assert paid == [(len(await game.proxy.wait_for("airdrop_claimed", len(raced))),)]
    assert "Crates left on Honey: 1." in await ada.says("/airdrop")
    game.clock.skip(900)
    await refused("GONE", ada.call(airdrop_pb2.ClaimAirdropRequest, crate=last))
    assert len(game.proxy.received("airdrop")) == 1
