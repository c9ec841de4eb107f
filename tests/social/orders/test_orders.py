import pytest

from minecake.admin.v1 import orders_pb2 as pb
from minecake.admin.v1.moderation_pb2 import ReverseRollbackRequest, RollBackRequest
from minecake.admin.v1.players_pb2 import ErasePlayerRequest, GetPlayerHistoryRequest, UndoRequest
from minecake.config.problems import ConfigError
from minecake.v1.pet_pb2 import ChoosePetRequest
from minecake.v1.sell_pb2 import SellRequest
from minecake_social.orders import delivery
from minecake_tools.play.player import offline_uuid
from tests.harness import configs
from tests.harness.outside import grant, news_of, orders, package, revoke, run_commands
from tests.harness.waiting import eventually, refused, successes

STARTER = package(
    'starter: {name: {fr: Débutant, en: Starter}, gives: {gems: 100, "key:vote": 2},'
    ' console: ["kit {name}"], console-on-refund: ["unkit {uuid}"]}'
)
SKIN = ("skins.yml", "skins:\n", 'skins:\n  or: {name: Or, colour: "#FFAA00", item: stick}\n')
PET = (
    "pets.yml",
    "pets:\n",
    'pets:\n  chat: {name: Chat, colour: "#FFAA00", item: egg, gain: xp}\n',
)
COLLECTOR = package('collector: {name: Collector, gives: {"scroll:or": 1, "pet:chat": 1}}')


def restore(game, reference="1"):
    return game.admin.call(pb.RestoreOrderRequest(source="shop", reference=reference))


async def test_a_package_gives_all_of_its_parts_once(new_game):
    game = await new_game(STARTER)
    alice = await game.player()
    answers = await successes(*(grant(game, "package:starter", 2) for _ in range(4)))
    assert sorted(answer.is_repeat for answer in answers) == [False, True, True, True]
    assert (await alice.balances(), await alice.items()) == ({"gems": "200"}, {"key:vote": 4})
    assert await run_commands(game.proxy) == ["kit Alice"] * 2
    await alice.wait_for("reward")
    [told] = alice.notices()
    assert told.startswith("Starter: you get")
    assert told.endswith("4 × Vote Key.")


@pytest.mark.parametrize("named", ["léa", offline_uuid("Léa").replace("-", "")])
async def test_a_pending_order_waits_for_its_player(game, named):
    await refused("UNKNOWN_PLAYER", grant(game, "gems", 5, named))
    assert (await grant(game, "gems", 5, named, pending=True)).line.state == "waiting"
    assert (await grant(game, "gems", 5, named, pending=True)).is_repeat
    await refused("ID_REUSED", grant(game, "gems", 5, "Bob", pending=True))
    await game.stop("social")
    await game.start("social", "social 2")

    lea = await game.player("Léa")
    await eventually(lea.notices)
    assert (await grant(game, "gems", 5, "Léa")).is_repeat
    assert [(one.state, one.player_name) for one in await orders(game)] == [("delivered", "Léa")]
    assert await lea.balances() == {"gems": "5"}


async def test_an_order_for_an_offline_player_is_news_at_their_next_join(game):
    await (await game.player()).leave()
    await grant(game, "key:vote", 3)
    assert news_of(await game.player()) == ["While you were away:", "You were given 3 × Vote Key."]


async def test_a_refund_of_what_was_partly_given_away_leaves_a_debt(game):
    alice, bob = await game.player(), await game.player("Bob")
    await grant(game, "gems", 1000)
    await alice.run("/pay Bob 1 gems")
    revoked = await revoke(game)
    assert (revoked.taken, revoked.owed) == ({"gems": "999"}, {"gems": "1"})
    assert (await revoke(game)).is_repeat
    assert (await game.show("Alice")).debts == {"gems": "1"}
    assert (await grant(game, "gems", 1000)).line.state == "revoked"
    assert "Cancelled order" in await alice.says("/history")

    await game.give("Alice", "gems", 3)
    assert (await alice.balances(), await bob.balances()) == ({"gems": "2"}, {"gems": "1"})


async def test_a_restored_order_repays_the_debt_that_its_revocation_left(game):
    alice, _ = await game.player(), await game.player("Bob")
    await grant(game, "gems", 10)
    await alice.run("/pay Bob 10 gems")
    for _ in range(2):
        assert (await revoke(game)).owed == {"gems": "10"}
        assert [line.state for line in (await restore(game)).lines] == ["delivered"]
        assert (await restore(game)).is_repeat
        assert ((await game.show("Alice")).debts, await alice.balances()) == ({}, {})


async def test_a_refund_that_comes_before_its_order_wins(game):
    alice = await game.player()
    assert not (await revoke(game)).lines
    listed = await game.admin.call(pb.ListOrdersRequest())
    assert [early.reference for early in listed.early_revocations] == ["1"]
    assert (await grant(game, "gems", 5)).line.state == "revoked"
    await grant(game, "gems", 7, "Bob", reference="2", pending=True)
    await revoke(game, "2")
    bob = await game.player("Bob")
    assert [line.state for line in await orders(game)] == ["revoked", "revoked"]
    assert await alice.balances() == await bob.balances() == {}


async def test_orders_and_their_refunds_that_race_leave_nothing(game):
    alice = await game.player()
    await game.start("social 2")
    calls = [(grant(game, "gems", 5, reference=str(n)), revoke(game, str(n))) for n in range(10)]
    await successes(*(call for n, pair in enumerate(calls) for call in pair[:: (-1) ** n]))
    assert (await alice.balances(), (await game.show("Alice")).debts) == ({}, {})


async def test_what_an_undo_or_a_rollback_took_is_not_taken_again(game):
    alice = await game.player()
    await game.give("Alice", "gems", 100)
    game.clock.skip(3600)
    for reference in "123":
        await grant(game, "gems", 10, reference=reference)
    history = await game.admin.call(GetPlayerHistoryRequest(player="Alice"))
    _, second, first = (line.id for line in history.transactions[:3])
    await game.admin.call(UndoRequest(player="Alice", transaction=first))
    assert not (await revoke(game, "1")).taken
    await revoke(game, "2")
    await refused("NOT_POSSIBLE", game.admin.call(UndoRequest(player="Alice", transaction=second)))
    await game.admin.call(RollBackRequest(player="Alice", since="10min", with_grants=True))
    assert not (await revoke(game, "3")).taken
    assert await alice.balances() == {"gems": "100"}
    await game.admin.call(ReverseRollbackRequest(id=1))
    await restore(game, "1")
    assert await alice.balances() == {"gems": "100"}


async def test_a_refund_withdraws_commands_that_have_not_run_and_undoes_the_others(new_game):
    game = await new_game(STARTER)
    await game.player()
    await grant(game, "package:starter")
    await revoke(game)
    assert await run_commands(game.proxy) == []
    await grant(game, "package:starter", reference="2")
    assert await run_commands(game.proxy) == ["kit Alice"]
    await revoke(game, "2")
    assert await run_commands(game.proxy) == [f"unkit {offline_uuid('Alice')}"]


def test_what_only_a_package_gives_can_be_obtained():
    coin = 'currencies:\n  coins: {name: Coins, symbol: C, colour: "#FFAA00"}\n'
    currency = [("currencies.yml", "currencies:\n", coin), ("shop.yml", "gems", "coins")]
    with pytest.raises(ConfigError) as raised:
        configs.load(SKIN, PET, *currency)
    assert str(raised.value).count("can never be obtained") >= 3
    configs.load(SKIN, PET, *currency, COLLECTOR, package("coins: {name: C, gives: {coins: 5}}"))


async def test_a_refund_takes_back_a_skin_and_a_pet_that_were_claimed(new_game):
    game = await new_game(SKIN, PET, COLLECTOR)
    alice = await game.player()
    await grant(game, "package:collector")
    await alice.run("/skin or")
    await alice.run("/pet chat")
    game.clock.skip(3600)
    await alice.call(ChoosePetRequest)
    assert (await game.show("Alice")).perks.keys() == {"skin:or", "pet:chat"}
    assert (await revoke(game)).taken == {"scroll:or": "1", "pet:chat": "1"}
    shown = await game.show("Alice")
    assert (shown.perks, shown.debts, shown.items) == ({}, {}, {})

    for since in ("30min", "2h"):  # after the adoption, then before it
        await game.admin.call(RollBackRequest(player="Alice", since=since))
        shown = await game.show("Alice")
        assert (shown.perks, shown.debts, shown.items) == ({}, {}, {})


async def test_a_restore_gives_back_only_what_its_revocation_took(new_game):
    kit = 'kit: {name: Kit, gives: {gems: 5}, grade: vip, days: 10, console: "kit {name}"}'
    game = await new_game(package(kit), at="2040-01-05T10:00Z")
    alice = await game.player()
    await grant(game, "package:kit")
    assert await run_commands(game.proxy) == ["kit Alice"]
    game.clock.skip(6 * 86_400)
    await revoke(game)
    await game.apply(package(kit.replace("gems: 5", "gems: 500")))
    await restore(game)
    assert (await game.show("Alice")).grades == {"vip": game.clock.now_ms() + 4 * 86_400_000}
    assert (await run_commands(game.proxy), await alice.balances()) == ([], {"gems": "5"})

    game.clock.skip(20 * 86_400)
    await grant(game, "package:vip", reference="2")
    await revoke(game)
    assert (await game.show("Alice")).grades == {"vip": game.clock.now_ms() + 31 * 86_400_000}


async def test_an_order_that_cannot_be_delivered_is_kept_and_shown_until_it_can(game):
    alice = await game.player(holding={"cake": 10**15})
    await refused("UNKNOWN_ITEM", grant(game, "package:starter"))
    await refused("BALANCE_FULL", grant(game, "cake"))
    assert await orders(game) == []

    await grant(game, "package:starter", pending=True)
    await grant(game, "cake", reference="2", pending=True)
    unknown, full = await orders(game, state="blocked")
    assert (unknown.problem, full.problem) == ("unknown-package", "balance-full")
    assert unknown.advice["fr"] == "L'offre « starter » n'est pas dans packages.yml."

    await game.apply(STARTER)
    assert [line.state for line in await orders(game)] == ["delivered", "blocked"]
    await alice.run("/sell cake 1")
    game.clock.skip(61)
    assert [line.state for line in await orders(game)] == ["delivered", "delivered"]


async def test_an_order_whose_delivery_fails_holds_no_other_up(game, monkeypatch):
    hand_over = delivery._hand_over

    async def failing(work, line, *rest):
        if line.reference == "1":
            raise RuntimeError("a bug in delivery")
        return await hand_over(work, line, *rest)

    game.expect("a bug in delivery")
    for reference in "12":
        await grant(game, "gems", 5, reference=reference, pending=True)
    monkeypatch.setattr(delivery, "_hand_over", failing)
    alice = await game.player()
    assert [line.problem for line in await orders(game)] == ["failed", ""]
    monkeypatch.setattr(delivery, "_hand_over", hand_over)
    game.clock.skip(61)
    await orders(game)
    assert await alice.balances() == {"gems": "10"}


async def test_an_order_for_a_mistyped_name_can_be_assigned(game):
    alice = await game.player()
    line = (await grant(game, "gems", 5, "Alcie", pending=True)).line
    assert [one.id for one in await orders(game, query="alcie")] == [line.id]
    await game.admin.call(pb.AssignOrderRequest(id=line.id, player="Alice"))
    await refused("GONE", game.admin.call(pb.AssignOrderRequest(id=line.id, player="Alice")))
    assert (await grant(game, "gems", 5, "Alcie", pending=True)).is_repeat
    assert await alice.balances() == {"gems": "5"}


async def test_an_erased_players_order_is_not_delivered_again(game):
    await revoke(game, "2")
    await grant(game, "gems", reference="2", pending=True)
    await game.player()
    await grant(game, "package:vip")
    await game.admin.call(ErasePlayerRequest(player="Alice"))
    await game.player()
    assert (await grant(game, "package:vip")).is_repeat
    assert (await orders(game), (await game.show("Alice")).grades) == ([], {})


async def test_a_grant_of_the_first_release_is_neither_repeated_nor_beyond_a_refund(game):
    alice = await game.player()
    await grant(game, "gems", 5)
    await grant(game, "gems", 7, reference="2")
    await game.sql("DELETE FROM order_lines")  # what is left is all that release 0.1.0 stores
    latest = (await game.history("Alice")).transactions[0].id
    await game.admin.call(UndoRequest(player="Alice", transaction=latest))
    assert (await grant(game, "gems", 5)).is_repeat
    assert ((await revoke(game, "2")).taken, await alice.balances()) == ({}, {"gems": "5"})
    assert (await revoke(game)).taken == {"gems": "5"}


async def test_a_refund_takes_its_item_off_sale_rather_than_leave_a_debt(new_game):
    game = await new_game(SKIN, PET, COLLECTOR)
    alice = await game.player()
    await grant(game, "package:collector")
    await alice.run("/ah sell pet:chat 1 for 500")
    assert await game.sql("SELECT FROM listings")
    revoked = await revoke(game)
    assert (revoked.taken, revoked.owed) == ({"scroll:or": "1", "pet:chat": "1"}, {})
    assert not await game.sql("SELECT FROM listings")


async def test_a_slip_in_an_orders_name_is_pointed_out(game):
    await game.player()
    assert "package:vip" in (await refused("UNKNOWN_ITEM", grant(game, "VIP"))).message
    await grant(game, "gems", 5, reference="tbx-9")
    assert "shop tbx-9" in (await refused("GONE", revoke(game, "TBX-9", "Shop"))).message
    assert [one.state for one in await orders(game, query="Shop")] == ["delivered"]
    assert not await game.sql("SELECT FROM order_revocations")


async def test_a_sale_says_what_is_left_once_a_debt_is_repaid(game):
    alice = await game.player(holding={"miel:common": 10})
    await grant(game, "cookies", 1000)
    await game.player("Bob")
    await alice.run("/pay Bob 1000")
    await revoke(game)
    assert (await alice.call(SellRequest)).balance == "0"
