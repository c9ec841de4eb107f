import itertools
import json

import pytest

from minecake.admin.v1.integrations_pb2 import GetListenersRequest
from minecake_tools.stack.ports import free_port, is_free
from tests.harness.outside import (
    TEBEX_SECRET,
    Tebex,
    orders,
    outcomes,
    package,
    payment,
    revoke,
)

GEMS = package("gems: {name: Gems, gives: {gems: 100}}")
MAPPED = ("tebex.yml", "packages: {}", "packages: {11: gems, 22: vip}")
PAID = payment("tbx-1", (11, 1, "Alice"))


@pytest.fixture
def open_shop(new_game):
    async def start(*edits):
        port = free_port()
        secrets = f"an-earlier-secret-of-the-shop,{TEBEX_SECRET}"
        others = {"MINECAKE_TEBEX_SECRETS": secrets, "MINECAKE_TEBEX_PORT": str(port)}
        game = await new_game(GEMS, MAPPED, *edits, at="2040-01-05T10:00Z", others=others)
        return game, Tebex(port)

    return start


async def gems_of(game, name="Alice"):
    await orders(game)
    return (await game.show(name)).balances["gems"]


async def test_the_listeners_are_off_unless_they_have_a_secret(new_game):
    port = free_port()
    game = await new_game(others={"MINECAKE_TEBEX_PORT": str(port)})
    listeners = (await game.admin.call(GetListenersRequest())).listeners
    assert [(one.name, one.port) for one in listeners] == [("tebex", 0), ("votifier", 0)]
    assert is_free(port)


async def test_a_payment_is_delivered_once_to_each_of_its_players(open_shop):
    game, tebex = await open_shop()
    await game.player()
    assert await tebex.send("validation.webhook", {}) == 200
    with_a_gift = payment("tbx-1", (11, 3, "Alice"), (22, 1, "Alice"), (11, 1, "Bob"))
    for _ in range(3):
        assert await tebex.send("payment.completed", with_a_gift) == 200
    assert [line.state for line in await orders(game)] == ["delivered", "delivered", "waiting"]
    await game.player("Bob")
    assert (await gems_of(game), await gems_of(game, "Bob")) == ("300", "100")
    assert await outcomes(game, "tebex") == {"validated": 1, "accepted": 1, "repeat": 2}
    assert "example.org" not in str(await game.sql("SELECT o::text FROM order_lines o"))

    assert await tebex.send("payment.refunded", with_a_gift) == 200
    assert (await gems_of(game), await gems_of(game, "Bob")) == ("0", "0")
    assert (await game.show("Alice")).grades == {}


async def test_what_is_not_a_signed_webhook_changes_nothing_and_is_shown(open_shop):
    game, tebex = await open_shop()
    await game.player()
    assert await tebex.send("payment.completed", PAID, secret="another shop's") == 401
    assert await tebex.send("validation.webhook", {}, secret="") == 401
    huge = json.dumps({"id": "1", "type": "payment.completed", "subject": PAID, "x": " " * 2**18})
    assert (await tebex.post(huge.encode()))[0] == 413
    assert (await tebex.post(huge.encode(), chunked=True))[0] == 413
    for body in (b"", b"\xff{", b"[]", b"[" * 50_000, b'{"id": "a\\u0000", "type": "x"}'):
        assert (await tebex.post(body))[0] == 400
    assert await tebex.send("payment.refunded", {}) == 400
    assert await tebex.send("payment.declined", PAID) == 200
    assert await orders(game) == []
    counts = {"wrong-signature": 2, "too-large": 2, "malformed": 6, "ignored": 1}
    assert await outcomes(game, "tebex") == counts


async def test_a_paid_order_that_cannot_be_delivered_is_kept(open_shop):
    game, tebex = await open_shop()
    await game.player()
    await tebex.send("payment.completed", payment("tbx-1", (11, 1, "Alice"), (33, 2, "Alice")))
    await tebex.send("payment.completed", {"transaction_id": "tbx-2", "products": "?"})
    known, unknown, unreadable = await orders(game)
    assert (known.state, unreadable.problem) == ("delivered", "unreadable")
    assert "product 33 has no package" in unknown.advice["en"]
    await game.apply(GEMS, (*MAPPED[:2], "packages: {11: gems, 33: gems}"))
    assert await gems_of(game) == "300"
    await tebex.send("payment.completed", payment("tbx-2", (11, 1, "Alice")) | {"customer": []})
    assert (await gems_of(game), await orders(game, state="blocked")) == ("400", [])


async def test_a_pet_is_kept_during_a_dispute_and_taken_when_it_is_lost(open_shop):
    game, tebex = await open_shop(("packages.yml", "{gems: 100}", '{"pet:lapin": 1}'))
    alice = await game.player()
    await tebex.send("payment.completed", PAID)
    await orders(game)
    await alice.run("/pet lapin")
    seen = []
    for outcome in ("opened", "won", "lost"):
        await tebex.send(f"payment.dispute.{outcome}", PAID)
        shown = await game.show("Alice")
        seen.append((list(shown.perks), list(shown.debts), list(shown.items)))
    assert seen == [(["pet:lapin"], ["pet:lapin"], []), (["pet:lapin"], [], []), ([], [], [])]


async def test_each_renewal_counts_once_however_it_is_announced(open_shop):
    game, tebex = await open_shop()
    await game.player()
    first, second = (payment(id_, (22, 1, "Alice")) for id_ in ("tbx-1", "tbx-2"))
    subscription = {"reference": "tbx-r-1", "initial_payment": first, "last_payment": first}
    await tebex.send("recurring-payment.started", subscription)
    await tebex.send("payment.completed", first)
    await tebex.send("recurring-payment.renewed", subscription | {"last_payment": second})
    await tebex.send("payment.completed", second)
    await tebex.send("recurring-payment.ended", subscription)
    await orders(game)
    assert (await game.show("Alice")).grades == {"vip": game.clock.now_ms() + 62 * 86_400_000}


async def test_the_outcome_of_a_payment_does_not_depend_on_the_order_of_its_webhooks(open_shop):
    game, tebex = await open_shop()
    await game.player()
    stories = {
        ("refunded",): "revoked",
        ("dispute.opened",): "revoked",
        ("dispute.opened", "dispute.won"): "delivered",
        ("dispute.opened", "dispute.lost"): "revoked",
        ("dispute.won", "refunded"): "revoked",
    }
    expected = {}
    for story, state in stories.items():
        for order in itertools.permutations(["completed", *story]):
            paid = payment(reference := "+".join(order), (11, 1, "Alice"))
            expected[reference] = state
            for kind in (*order, order[0]):
                assert await tebex.send(f"payment.{kind}", paid) == 200
            if len(expected) % 2:
                await orders(game)
    assert {line.reference: line.state for line in await orders(game)} == expected
    assert (await gems_of(game), (await game.show("Alice")).debts) == ("600", {})


async def test_winning_a_dispute_does_not_lift_an_operators_revocation(open_shop):
    game, tebex = await open_shop()
    await game.player()
    for kind in ("completed", "dispute.opened"):
        await tebex.send(f"payment.{kind}", PAID)
    assert not (await revoke(game, "tbx-1", "tebex")).is_repeat
    await tebex.send("payment.dispute.won", PAID)
    assert await gems_of(game) == "0"


@pytest.mark.parametrize(("by", "gems"), [("uuid", "0"), ("name", "100")])
async def test_a_name_finds_the_player_only_if_the_owner_says_so(open_shop, by, gems):
    game, tebex = await open_shop(("tebex.yml", "by: uuid", f"by: {by}"))
    await game.proxy.join("Alice", uuid="1" * 32)
    await tebex.send("payment.completed", PAID)
    assert await gems_of(game) == gems


async def test_tebex_is_told_to_send_again_what_could_not_be_kept(open_shop, monkeypatch):
    game, tebex = await open_shop()
    await game.player()

    def away():
        raise ConnectionError("Postgres is away")

    with monkeypatch.context() as patch:
        patch.setattr(game.runtimes["social"].database, "transaction", away)
        assert await tebex.send("payment.completed", PAID) == 503
    assert await tebex.send("payment.completed", PAID) == 200
    assert await gems_of(game) == "100"
