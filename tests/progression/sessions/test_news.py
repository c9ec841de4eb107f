from minecake.admin.v1.players_pb2 import ErasePlayerRequest
from tests.harness.outside import grant, news_of


async def test_a_sale_a_payment_and_a_return_are_told_once_at_the_next_join(game):
    alice = await game.player(holding={"cake": 2})
    bob = await game.player("<b>Bob", holding={"cookies": 200})
    for price in (100, 999):
        await alice.run(f"/ah sell cake 1 for {price}")
    await alice.leave()
    await bob.run("/ah buy 1")
    await bob.run("/pay Alice 5")
    game.clock.skip(49 * 3600)
    await game.run_jobs("economy")
    title, sold, paid, unsold = news_of(await game.proxy.join("Alice", locale="fr_fr"))
    assert (title, paid) == ("Pendant ton absence :", "<b>Bob t'a payé ꏢ 5.")
    assert sold.startswith("<b>Bob t'a acheté 1 ×")
    assert unsold.startswith("Personne n'a acheté")
    assert news_of(await game.player()) == []


async def test_a_flood_of_payments_buries_no_order_and_goes_with_its_erased_sender(game):
    bob = await game.player("Bob", holding={"cookies": 200})
    for is_erased in (False, True):
        await (await game.player()).leave()
        await grant(game, "cake", reference=str(is_erased))
        for _ in range(22):
            await bob.run("/pay Alice 0.001")
        if is_erased:
            await game.admin.call(ErasePlayerRequest(player="Bob"))
        _, order, *rest = news_of(await game.player())
        assert order.startswith("You were given 1 ×")
        assert rest[19:] == ([] if is_erased else ["All the rest is in /history."])
        assert bool(rest) != is_erased
