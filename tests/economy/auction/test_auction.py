from minecake.admin.v1 import endgame_pb2
from minecake.admin.v1.players_pb2 import FreezeRequest
from minecake.text.translator import plain
from minecake.v1 import auction_pb2 as pb
from tests.harness.waiting import eventually, refused, successes

LOT = {"item": "miel:rare", "count": 3, "price": "100"}


async def listed(player, **changes):
    return (await player.call(pb.CreateListingRequest, **LOT | changes)).listing.id


async def test_of_fifty_buyers_one_gets_the_lot_and_the_offline_seller_is_paid(game):
    await game.start("economy 2")
    seller = await game.player("Seller", holding={"miel:rare": 3})
    lot = await listed(seller)
    assert await seller.items() == {}
    await seller.leave()
    buyers = [await game.player(f"Buyer{n}", holding={"cookies": 100}) for n in range(50)]
    [sale] = await successes(*(buyer.call(pb.BuyListingRequest, id=lot) for buyer in buyers))
    assert sale.tax == "5"
    held = "SELECT count(*), sum(amount) FROM balances WHERE asset = $1"
    assert await game.sql(held, "item/miel:rare") == [(1, 3)]
    assert await game.sql(held, "currency/cookies") == [(50, 4995_000)]
    owners = [(await b.cookies(), await b.items()) for b in buyers]
    assert sorted(owners, key=str) == [("0", {"miel:rare": 3})] + [("100", {})] * 49
    assert (await game.show("Seller")).balances["cookies"] == "95"


async def test_a_purchase_races_a_cancellation_and_an_expiry(game):
    seller = await game.player("Seller", holding={"miel:rare": 60})
    buyer = await game.player("Buyer", holding={"cookies": 2000})
    for _ in range(10):
        lot = await listed(seller)
        racing = buyer.call(pb.BuyListingRequest, id=lot), seller.run(f"/ah cancel #{lot}")
        assert len(await successes(*racing)) == 1
    lots = [await listed(seller) for _ in range(5)]
    await game.sql("UPDATE listings SET end_ms = $1 + id % 5 * 20", game.clock.now_ms())
    await successes(*(buyer.call(pb.BuyListingRequest, id=lot) for lot in lots))

    async def all_gone():
        return not await game.sql("SELECT FROM listings")

    await eventually(all_gone)
    bought = (await buyer.items()).get("miel:rare", 0)
    assert (await seller.items())["miel:rare"] == 60 - bought
    assert await buyer.cookies() == str(2000 - bought // 3 * 100)


async def test_an_unsold_lot_comes_back_after_two_days(game):
    seller = await game.player("Seller", holding={"miel:rare": 3})
    buyer = await game.player("Buyer", holding={"cookies": 100})
    lot = await listed(seller)
    game.clock.skip(48 * 3600 - 60)
    assert len((await buyer.call(pb.SearchListingsRequest)).listings) == 1
    game.clock.skip(60)
    await refused("GONE", buyer.call(pb.BuyListingRequest, id=lot))
    await eventually(lambda: any("Nobody bought" in line for line in seller.notices()))
    assert (await seller.items(), await buyer.cookies()) == ({"miel:rare": 3}, "100")


async def test_what_is_refused_leaves_the_listing_and_the_money(game):
    seller = await game.player("Seller", holding={"miel:rare": 20, "cookies": 100})
    buyer = await game.player("Buyer", holding={"cookies": 99})
    lot, *_ = [await listed(seller) for _ in range(5)]
    await refused("TOO_MANY", listed(seller))
    await refused("NOT_ENOUGH", listed(buyer))
    await refused("UNKNOWN_ITEM", listed(buyer, item="pickaxe"))
    await refused("SELF_PAYMENT", seller.run(f"/ah buy {lot}"))
    await refused("NOT_ENOUGH", buyer.run(f"/ah buy {lot}"))
    await refused("GONE", buyer.run(f"/ah cancel {lot}"))
    await game.give("Buyer", "cookies", 1)
    await game.admin.call(FreezeRequest(player="Seller", frozen=True))
    await refused("GONE", buyer.run(f"/ah buy {lot}"))
    await game.admin.call(endgame_pb2.RemoveListingRequest(id=lot))
    shown = await game.admin.call(endgame_pb2.GetEndgameRequest(seller="seller"))
    assert [(one.name, one.price) for one in shown.listings] == [("Seller", "100")] * 4
    assert (await seller.items(), await buyer.cookies()) == ({"miel:rare": 8}, "100")


async def test_listings_are_searched_sorted_and_paged(new_game):
    game = await new_game(("auction.yml", "per-player: 5", "per-player: 50"))
    seller = await game.player("Seller", holding={"miel:rare": 100, "vial:xp1": 2500})
    buyer = await game.player("Buyer")
    await listed(seller, item="vial:xp1", count=2500)
    for price in range(46, 0, -1):
        await listed(seller, count=2, price=str(price))

    first = await buyer.call(pb.SearchListingsRequest, order=pb.LISTING_ORDER_DEAREST, text="cire")
    assert [one.price for one in first.listings] == [str(n) for n in range(46, 1, -1)]
    assert first.has_more
    last_page = (await buyer.click("/ah", "Page 2")).menu
    assert plain(last_page.slots[1].name).startswith("2 500 × XP Vial I")


async def test_a_sale_whose_count_and_price_can_be_read_two_ways_is_refused(game):
    seller = await game.player("Seller", holding={"vial:xp1": 2500})
    await refused("AMBIGUOUS_AMOUNT", seller.run("/ah sell vial:xp1 2 500 100"))


async def test_a_purchase_in_the_menu_asks_first_then_pays_and_tells_the_seller(game):
    seller = await game.player("Seller", holding={"vial:xp1": 2500})
    buyer = await game.player("Buyer", holding={"gems": 2000})
    await seller.run("/hdv vendre fiole d'xp I 2 500 pour 1,5k gems")

    asked = await buyer.click("/ah search xp vial", "XP Vial")
    assert await buyer.items() == {}
    await buyer.run(asked.menu.slots[0].clicks[0].command)
    assert (await buyer.items(), await buyer.balances()) == ({"vial:xp1": 2500}, {"gems": "500"})
    assert await seller.balances() == {"gems": "1425"}
    await eventually(lambda: any("Buyer bought" in line for line in seller.notices()))
