import asyncio

import pytest

from minecake.text.translator import plain
from minecake.v1.wallet_pb2 import PayRequest
from tests.harness.waiting import refused, successes


@pytest.fixture
async def alice(game):
    return await game.player("Alice", holding={"cookies": "100M"})


@pytest.fixture
async def bob(game):
    return await game.player("Bob")


async def test_an_amount_is_read_as_people_type_it(alice, bob):
    for typed, shown in [
        ("1500", "1 500"),
        ("1 500", "1 500"),
        ("1500,5", "1 500.5"),
        ("1500.5", "1 500.5"),
        ("1.5k", "1 500"),
        ("15M", "15 000 000"),
        ("1,500,000", "1 500 000"),
        ("2 M cookies", "2 000 000"),
    ]:
        assert (await alice.says(f"/pay Bob {typed}")).startswith(f"You paid Bob ꏢ {shown}.")
    assert await bob.cookies() == "18507501"


async def test_what_cannot_be_paid_is_refused_with_its_cause_and_nothing_moves(alice, bob):
    for words, reason, says in [
        ("Bob 1,500", "AMBIGUOUS_AMOUNT", "1.5 or 1500"),
        ("Bob 1.500", "AMBIGUOUS_AMOUNT", "1.5 or 1500"),
        ("Bob -5", "INVALID_AMOUNT", "more than zero"),
        ("Bob 0", "INVALID_AMOUNT", "more than zero"),
        ("Bob NaN", "INVALID_AMOUNT", "not a number"),
        ("Bob 5x", "INVALID_AMOUNT", "not a number"),
        ("Bob 0.0001", "INVALID_AMOUNT", "three decimals"),
        (f"Bob {10**20}", "INVALID_AMOUNT", "more than 1 000"),
        ("Bob 100000000.5", "NOT_ENOUGH", "missing: ꏢ 0.5"),
        ("Bob 5 euros", "UNKNOWN_CURRENCY", "euros"),
        ("alice 5", "SELF_PAYMENT", "yourself"),
        ("Carol 5", "UNKNOWN_PLAYER", "Carol"),
        ("B\0b 5", "UNKNOWN_PLAYER", "B?b"),
        ("Bob", "BAD_USAGE", "/pay PLAYER AMOUNT"),
    ]:
        assert says in (await refused(reason, alice.run(f"/pay {words}"))).message
    await refused("INVALID_AMOUNT", alice.call(PayRequest, payee="Bob", amount="-1"))
    assert (await alice.cookies(), await bob.cookies()) == ("100000000", "0")


async def test_a_payment_is_exact_to_a_thousandth(game, alice, bob):
    for _ in range(10):
        await alice.call(PayRequest, payee="Bob", amount="0.1")
    assert await bob.cookies() == "1"
    assert (await game.give("Bob", "cookies", 10**14)).balance == "100000000000001"
    await alice.run("/pay Bob 0.001")
    assert "Cookies: ꏢ 100 000 000 000 001.001\n" in await bob.says("/balance")


async def test_a_balance_stops_at_its_cap(game, alice, bob):
    await game.give("Bob", "cookies", 10**15)
    await refused("BALANCE_FULL", alice.run("/pay Bob 0.001"))
    assert await alice.cookies() == "100000000"


async def test_a_payee_has_it_offline_or_on_another_server(game, alice, bob):
    await bob.leave()
    await alice.run("/pay Bob 5")
    other = await game.connect("survival-2")
    bob = await other.join("Bob", locale="fr_FR")
    await alice.run("/pay Bob 1500,5")
    [notice] = await other.wait_for("notice")
    assert (notice.session, plain(notice.reply.texts[0])) == (
        bob.session,
        "Alice t'a payé ꏢ 1 500,5.",
    )
    assert await bob.cookies() == "1505.5"


async def test_one_request_id_pays_once_however_it_is_repeated(alice, bob):
    def pay(amount):
        return alice.call(PayRequest, request_id="once", payee="Bob", amount=amount)

    await refused("NOT_ENOUGH", pay("999999999"))  # a refusal does not use the id up
    answers = await asyncio.gather(*(pay("10") for _ in range(6)))
    assert all(answer == answers[0] for answer in answers)
    await refused("ID_REUSED", pay("11"))
    assert await bob.cookies() == "10"


async def test_players_paying_each_other_at_once_keep_the_total(game):
    names = [f"P{n}" for n in range(4)]
    players = [await game.player(name, holding={"cookies": 10}) for name in names]
    game.proxy.api.patience_seconds = 0  # a deadlock would show as an unknown outcome
    payments = [player.run(f"/pay {name} 3") for player in players for name in names * 4]
    assert len(await successes(*payments)) >= 12
    assert sum([int(await player.cookies()) for player in players]) == 40


async def test_paying_can_be_switched_off(game, alice, bob):
    await game.apply(("currencies.yml", "payable: true", "payable: false"))
    await refused("NOT_PAYABLE", alice.run("/pay Bob 1"))


@pytest.mark.parametrize(
    ("name", "markup"),
    [
        ("<red>x", r"\<red>x"),
        ("§kx", "?kx"),
        ("=1+1';--", "=1+1';--"),
        ("{amount}\\", r"{amount}\\"),
    ],
)
async def test_a_players_name_stays_text(game, alice, name, markup):
    await game.player(name)
    [line] = (await alice.run(f"/pay {name} 1")).texts
    assert f"<white>{markup}</white>" in line
