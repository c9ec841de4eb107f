from minecake.text.translator import plain
from minecake.v1.auction_pb2 import CreateListingRequest, GetRecentSalesRequest
from tests.harness.waiting import refused


async def test_players_see_what_an_item_has_lately_sold_for(game):
    alice = await game.player(holding={"key:vote": 20})
    bob = await game.player("Bob", holding={"cookies": 10_000})
    assert await bob.says("/hdv prix clé de vote") == "Vote Key: no sale in the last 30 days."
    for count, price in ((2, "20"), (1, "9000"), (4, "48"), (1, "50")):
        listed = await alice.call(CreateListingRequest, item="key:vote", count=count, price=price)
        if price != "50":
            await bob.run(f"/ah buy {listed.listing.id}")

    usual = "Recent price: ꏢ 12 each (3 sales)"
    said = (await bob.says("/ah price vote key")).splitlines()
    assert (said[1], said[2].partition(" (")[0], len(said)) == (usual, "4 for ꏢ 48", 5)
    assert usual in map(plain, (await bob.run("/ah")).menu.slots[0].lore)
    sales = await bob.call(GetRecentSalesRequest, item="key:vote")
    assert ([one.price for one in sales.sales], sales.unit_prices) == (
        ["48", "9000", "20"],
        {"cookies": "12"},
    )
    await refused("UNKNOWN_ITEM", bob.call(GetRecentSalesRequest, item="nothing"))
    game.clock.skip(31 * 24 * 3600)
    assert not (await bob.call(GetRecentSalesRequest, item="key:vote")).sales
