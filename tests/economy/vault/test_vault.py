from minecake.admin.v1.access_pb2 import CreateKeyRequest, KeyLimits, RevokeKeyRequest
from minecake.admin.v1.players_pb2 import FreezeRequest
from minecake.v1.vault_pb2 import CreditRequest, DebitRequest, GetBalanceRequest
from tests.harness.game import ADMIN_KEY, PROXY_KEY
from tests.harness.outside import grant, revoke
from tests.harness.waiting import refused, successes


async def plugin(game, name="plugins", scopes=("vault",), **limits):
    request = CreateKeyRequest(name=name, scopes=scopes, limits=KeyLimits(**limits))
    key = (await game.admin.call(request)).key

    def move(kind, amount, **fields):
        fields = {"vault_key": key, "player": "Alice", "amount": amount} | fields
        return game.proxy.api.call(kind(**fields))

    return move


async def test_a_debit_and_a_credit_happen_once_for_each_id_even_offline(game):
    await (await game.player()).leave()
    move = await plugin(game)
    credits = (move(CreditRequest, "10.5", request_id="a", reason="Jobs") for _ in range(4))
    assert {answer.balance for answer in await successes(*credits)} == {"10.5"}
    assert len(await successes(*(move(DebitRequest, "4") for _ in range(5)))) == 2
    await refused("NOT_ENOUGH", move(DebitRequest, "2.501"))
    await refused("ID_REUSED", move(CreditRequest, "1", request_id="a"))
    assert (await move(DebitRequest, "0.0")).balance == "2.5"
    assert (await game.proxy.api.call(GetBalanceRequest(player="alice"))).balance == "2.5"
    first = (await game.history("Alice")).transactions[-1]
    assert (first.kind, first.note, first.can_undo) == ("plugin-credit", "plugins: Jobs", False)


async def test_a_debit_counts_what_was_just_mined(rich_game):
    alice = await rich_game.player(rank=3, world="miel")
    await alice.run("/autosell on")
    move = await plugin(rich_game)
    await alice.dig(5)
    await move(DebitRequest, "5")


async def test_only_a_key_with_the_scope_moves_money_and_within_its_limits(game):
    alice = await game.player()
    move = await plugin(game, assets=["cookies"], max_amount="100", max_daily="150")
    without_the_scope = await plugin(game, "other", ["grants"])
    await refused("FORBIDDEN", without_the_scope(CreditRequest, "1"))
    for key in ("", PROXY_KEY, ADMIN_KEY):
        await refused("FORBIDDEN", move(CreditRequest, "1", vault_key=key))
    await refused("FORBIDDEN", move(CreditRequest, "100.001"))
    await refused("FORBIDDEN", move(CreditRequest, "1", currency="gems"))
    for amount in ("-1", "NaN", "0.0001", "1e3", ""):
        await refused("INVALID_AMOUNT", move(CreditRequest, amount))
    await refused("UNKNOWN_PLAYER", move(CreditRequest, "1", player="Nobody"))
    await move(CreditRequest, "100")
    await refused("FORBIDDEN", move(CreditRequest, "51"))
    await game.admin.call(RevokeKeyRequest(name="plugins"))
    await refused("FORBIDDEN", move(DebitRequest, "1"))
    assert await alice.cookies() == "100"


async def test_a_credit_reaches_a_frozen_debtor_and_repays_them_first(game):
    await game.player()
    move = await plugin(game)
    await grant(game, "cookies", 10)
    await move(DebitRequest, "10")
    await revoke(game)
    await game.admin.call(FreezeRequest(player="Alice", frozen=True))
    assert (await move(CreditRequest, "12")).balance == "2"
    await refused("FROZEN", move(DebitRequest, "1"))


async def test_a_debit_is_given_back_once_whatever_the_keys_limits(game):
    alice = await game.player(holding={"cookies": 100})
    move = await plugin(game, max_daily="1")
    await move(DebitRequest, "30", request_id="taken")
    await refused("FORBIDDEN", move(CreditRequest, "30"))
    await refused("GONE", move(CreditRequest, "31", undoes="taken"))
    await refused("GONE", move(CreditRequest, "30", undoes="another"))

    await successes(*(move(CreditRequest, "30", undoes="taken") for _ in range(4)))

    assert await alice.cookies() == "100"
    await move(CreditRequest, "1")
