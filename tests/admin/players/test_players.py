import json

from minecake.admin.v1 import books_pb2 as books
from minecake.admin.v1 import players_pb2 as pb
from minecake.admin.v1.endgame_pb2 import GrantRequest
from minecake.admin.v1.social_pb2 import GetSocialRequest
from minecake.v1.auction_pb2 import CreateListingRequest, SearchListingsRequest
from minecake.v1.inventory_pb2 import DropRequest
from minecake_tools.play.player import offline_uuid
from tests.harness.gangs import bank_of, gang
from tests.harness.waiting import eventually, refused

ORDER = {"source": "shop", "reference": "8", "player": "Zebulon", "asset": "cookies", "amount": "5"}


async def history(game, name, **fields):
    return (await game.admin.call(pb.GetPlayerHistoryRequest(player=name, **fields))).transactions


async def found(game, query):
    return [p.name for p in (await game.admin.call(pb.SearchPlayersRequest(query=query))).players]


async def test_a_player_is_found_by_part_of_a_name_or_of_a_uuid(game):
    for name in ("Alice", "Alice_B", "Malice", "Bob"):
        await game.player(name)
    assert await found(game, " ALICE") == ["Alice", "Alice_B", "Malice"]
    assert await found(game, offline_uuid("Bob")[:13]) == ["Bob"]
    await game.player("Élodie")
    await game.player("Lætitia Cœur")
    assert await found(game, "elodie") == await found(game, "E\u0301LOD") == ["Élodie"]
    assert await found(game, "laetitia coeur") == ["Lætitia Cœur"]
    assert await found(game, "%") == await found(game, "\0") == []


async def test_a_search_goes_on_page_by_page_and_tells_namesakes_apart(game):
    rows = [f"{offline_uuid(str(n))},{'Twin' if n < 2 else f'P{n}'}" for n in range(52)]
    await game.admin.call(pb.ImportPlayersRequest(csv="\n".join(["uuid,name", *rows]).encode()))
    pages = [await game.admin.call(pb.SearchPlayersRequest(page=page)) for page in (1, 2)]
    assert [(len(page.players), page.has_more) for page in pages] == [(50, True), (2, False)]
    players = {one.uuid: one for page in pages for one in page.players}
    assert len(players) == 52
    twins = [(one.name, one.needs_uuid) for one in players.values() if one.has_namesake]
    assert sorted(twins) == [("Twin", False), ("Twin", True)]


async def test_no_more_is_taken_than_a_player_has(game):
    await game.player()
    await game.admin.call(
        pb.GiveRequest(player="alice", asset="Cookies", amount="1 500,5", note="prize")
    )
    assert (await game.give("alice", "cire d'abeille", 3)).asset == "miel:rare"
    taken = await game.admin.call(pb.TakeRequest(player="Alice", asset="cookies", amount="0.5k"))
    assert (taken.taken, taken.balance) == ("500", "1000.5")
    too_much = pb.TakeRequest(player="Alice", asset="miel:rare", amount="4")
    refusal = await refused("NOT_ENOUGH", game.admin.call(too_much))
    assert (refusal.message, refusal.faults[0].field) == ("Alice has only 3 × Beeswax.", "amount")


async def test_a_rank_that_is_set_takes_effect_at_once(game):
    alice = await game.player()
    await game.admin.call(pb.SetRankRequest(player="Alice", rank="éclair", note="support"))
    await refused("BAD_USAGE", game.admin.call(pb.SetRankRequest(player="Alice", rank="9")))
    await alice.enter("chocolat")
    assert list((await alice.dig(1)).broken) == [9]
    shown = await game.show("Alice")
    assert (shown.rank, shown.pickaxe.zone_width, shown.counters["blocks"]) == (5, 3, 9)
    assert [(f.stat, f.source, f.value) for f in shown.multipliers] == [("cookies", "rank", "1.5")]

    await game.admin.call(pb.SetRankRequest(player="Alice", rank="1"))
    await eventually(lambda: "Chocolate needs the rank" in " ".join(alice.notices()))


async def test_a_frozen_player_cannot_pay_until_they_are_unfrozen(game):
    alice = await game.player(holding={"cookies": 1})
    await game.player("Bob")
    await game.admin.call(pb.FreezeRequest(player="Alice", frozen=True))
    await refused("FROZEN", alice.run("/pay Bob 1"))
    assert (await game.show("Alice")).frozen
    await game.admin.call(pb.FreezeRequest(player="Alice"))
    await alice.run("/pay Bob 1")


async def test_every_change_to_a_player_is_logged_and_a_refused_one_is_not(game):
    await game.player()
    for request in (
        pb.GiveRequest(player="alice", asset="Cookies", amount="1 500,5", note="prize"),
        pb.TakeRequest(player="Alice", asset="cookies", amount="0.5k"),
        pb.SetRankRequest(player="Alice", rank="éclair"),
        pb.FreezeRequest(player="Alice", frozen=True),
        pb.FreezeRequest(player="Alice"),
    ):
        await game.admin.call(request)
    await refused("BAD_USAGE", game.admin.call(pb.SetRankRequest(player="Alice", rank="9")))
    entries = (await game.admin.call(books.GetLogRequest(player="Alice"))).entries
    assert [entry.action for entry in entries] == ["Freeze", "Freeze", "SetRank", "Take", "Give"]
    first = entries[-1]
    assert (first.operator, first.player_name, first.note) == ("key:(root)", "Alice", "prize")
    assert dict(first.details) == {"asset": "cookies", "amount": "1500.5"}


async def test_a_history_goes_back_page_by_page(game):
    await game.player()
    for amount in range(1, 56):
        await game.give("Alice", "cookies", amount)
    first = await game.admin.call(pb.GetPlayerHistoryRequest(player="Alice"))
    older = await history(game, "Alice", before=first.transactions[-1].id)
    amounts = [int(line.changes["cookies"]) for line in (*first.transactions, *older)]
    assert (first.has_more, amounts) == (True, list(range(55, 0, -1)))


async def player_with_history(game):
    """Return Zebulon, who has mined, set options and dropped a stack, and Bob, whom he paid."""
    zebulon = await game.player("Zebulon", world="miel", holding={"cookies": 50})
    bob = await game.player("Bob")
    await zebulon.dig(4)
    for line in ("/pay Bob 20", "/autosell rare on", "/options sounds 10"):
        await zebulon.run(line)
    await zebulon.call(DropRequest, item="miel:common", count=1)
    return zebulon, bob


async def test_an_export_has_a_players_rows_but_not_their_session(rich_game):
    game = rich_game
    uuid = offline_uuid("Zebulon")
    zebulon, _ = await player_with_history(game)
    exported = json.loads((await game.admin.call(pb.ExportPlayerRequest(player=uuid))).json)
    assert {"players", "balances", "entries", "preferences", "dropped_stacks"} <= exported.keys()
    assert (exported["players"][0]["name"], exported["preferences"][0]["sounds"]) == ("Zebulon", 10)
    assert str(zebulon.session) not in json.dumps(exported)


async def test_an_erased_player_leaves_no_name_and_clean_books(rich_game):
    game = rich_game
    uuid = offline_uuid("Zebulon")
    zebulon, bob = await player_with_history(game)
    await game.admin.call(pb.ExportPlayerRequest(player=uuid))  # which must leave no trace either
    erase = pb.ErasePlayerRequest(player="Zebulon")
    await game.admin.call(GrantRequest(**ORDER))
    await game.admin.call(erase)
    await game.admin.call(erase)  # the same request id
    await refused("STALE_SESSION", zebulon.cookies())

    tables = await game.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    for (table,) in tables:
        rows = str(await game.sql(f"SELECT t::text FROM {table} t")).lower()
        assert "zebulon" not in rows, table
        assert uuid not in rows, table
    assert (await bob.cookies(), await game.audit()) == ("20", [])
    [payment] = await history(game, "Bob")
    assert (payment.other, payment.other_uuid, payment.other_is_erased) == ("", "", True)
    undo = pb.UndoRequest(player="Bob", transaction=payment.id)
    assert "was erased" in (await refused("NOT_POSSIBLE", game.admin.call(undo))).message
    assert (await game.admin.call(books.GetLogRequest())).entries[0].player_is_erased

    assert (await game.admin.call(GrantRequest(**ORDER))).is_repeat
    zebulon = await game.player("Zebulon")
    assert (await game.admin.call(GrantRequest(**ORDER))).is_repeat
    assert await zebulon.cookies() == "0"


async def test_a_leader_with_a_lot_a_stack_and_a_mine_is_erased_in_one_step(game):
    ann, bob, cy = await gang(game, "CRM", "Ann", "Bob", "Cy", rank=8)
    await game.give("Ann", "miel:rare", 5)
    await game.give("Ann", "cookies", 10**9)
    for line in ("/gang promote Cy", "/gang deposit 70", "/mine create"):
        await ann.run(line)
    await ann.call(CreateListingRequest, item="miel:rare", count=2, price="9")
    await ann.call(DropRequest, item="miel:rare", count=1)

    preview = await game.admin.call(pb.PreviewErasureRequest(player="ann"))
    said = {outcome.code: outcome.texts["en"] for outcome in preview.outcomes}
    assert {"session", "holdings", "mine", "progress", "identity"} < said.keys()
    assert ("2 × Beeswax" in said["listing"], "1 × Beeswax" in said["stack"]) == (True, True)
    assert "passes to Cy" in said["gang-handed-over"]
    assert (await game.show("Ann")).items == {"miel:rare": 2}

    erased = await game.admin.call(pb.ErasePlayerRequest(player=preview.uuid))
    assert erased.outcomes == preview.outcomes
    [left] = (await game.admin.call(GetSocialRequest())).gangs
    assert (left.members, await bank_of(bob)) == (["Cy", "Bob"], {"cookies": "70"})
    assert not (await cy.call(SearchListingsRequest)).listings

    await game.admin.call(pb.ErasePlayerRequest(player="Bob"))
    last = await game.admin.call(pb.ErasePlayerRequest(player="Cy"))
    assert {"gang-disbanded", "gang-bank"} < {outcome.code for outcome in last.outcomes}
    assert await game.sql("SELECT holder FROM balances UNION SELECT holder FROM gangs") == []


async def test_admin_in_game_shows_the_pickaxe_table_to_those_who_may(game):
    alice = await game.player()
    await refused("FORBIDDEN", alice.run("/admin"))
    lines = (await alice.run("/admin", permissions=["minecake.admin"])).texts
    assert len(lines) == 9
    assert "Efficiency 9 · zone 5 × 3 · double 30 % · sales × 1.65" in lines[6]


async def test_a_gift_that_is_sent_twice_is_given_once(game):
    await game.player()
    gift = pb.GiveRequest(request_id="g", player="alice", asset="Cookies", amount="12,5")
    assert await game.admin.call(gift) == await game.admin.call(gift)
    assert (await game.show("Alice")).balances["cookies"] == "12.5"


async def test_a_gift_needs_a_player_an_asset_and_an_amount_that_exist(game):
    await game.player()
    await refused("UNKNOWN_PLAYER", game.give("Nobody", "cookies", 1))
    await refused("UNKNOWN_ITEM", game.give("Alice", "gold", 1))
    await refused("INVALID_AMOUNT", game.give("Alice", "cake", "0.5"))


async def test_a_player_is_shown_with_what_they_just_mined_and_where_they_are(rich_game):
    await (await rich_game.player(world="miel")).dig(3)
    shown = await rich_game.show("Alice")
    assert (shown.rank, shown.items) == (1, {"miel:common": 3})
    assert shown.counters == {"blocks": 3, "xp": 6}
    assert (shown.server, shown.space) == ("survival-1", "miel")
