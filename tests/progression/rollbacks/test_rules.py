from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minecake.ledger.assets import COOKIES
from minecake_progression.rollbacks.prices import Prices, Verdict
from minecake_progression.rollbacks.rules import Step, Terms, Trail

ORE, KEY, GEMS = "item/ore", "item/key", "currency/gems"
PRICES = Prices({ORE: 1000}, {(KEY, GEMS): Fraction(8000)})
SUSPECT = 1
ACCOUNTS = range(1, 6)

ACCOUNT = st.sampled_from(ACCOUNTS)
EVENTS = st.lists(
    st.tuples(st.sampled_from(["earn", "pay", "spend"]), ACCOUNT, ACCOUNT, st.integers(1, 99))
)


def followed(openings, steps):
    """Follow steps as a walk does: an account is opened when it is first reached."""
    balances = {account: Counter(held) for account, held in openings.items()}
    trail = Trail(Terms(SUSPECT, PRICES))
    trail.open(SUSPECT, balances[SUSPECT])
    for number, moves in enumerate(steps, 1):
        for account, own in moves.items():
            balances[account].update(own)
        if moves.keys() & trail.purses.keys():
            for account in trail.follow(Step(number, "any", 0, moves)):
                trail.open(account, balances[account])
    return {key: amount for key, amount in trail.changes().items() if amount}


@given(st.lists(st.integers(0, 99), min_size=5, max_size=5), EVENTS)
def test_exactly_what_the_suspect_made_leaves_the_game(openings, events):
    held = dict(zip(ACCOUNTS, openings, strict=True))
    steps, made, spent, got = [], 0, 0, Counter()
    for kind, one, other, amount in events:
        moves = {
            "earn": {one: amount},
            "spend": {one: -amount},
            "pay": {one: -amount, other: amount},
        }[kind]
        if (kind == "pay" and one == other) or held[one] + moves[one] < 0:
            continue
        for account, change in moves.items():
            held[account] += change
        made += amount * (kind == "earn" and one == SUSPECT)
        spent += amount * (kind == "spend" and one == SUSPECT)
        got[other] += amount * (kind == "pay")
        steps.append({account: {COOKIES: change} for account, change in moves.items()})

    changes = followed({a: {COOKIES: n} for a, n in zip(ACCOUNTS, openings, strict=True)}, steps)
    assert sum(changes.values()) == -made
    assert held[SUSPECT] + changes.get((SUSPECT, COOKIES), 0) == openings[0] - spent
    assert all(-changes.get((other, COOKIES), 0) <= got[other] for other in ACCOUNTS[1:])


def test_the_mark_passes_to_what_marked_items_sold_for():
    gift = {SUSPECT: {ORE: -4}, 2: {ORE: 4}}
    steps = [{SUSPECT: {ORE: 4}}, gift, {2: {ORE: -10, COOKIES: 15_000}}]
    assert followed({SUSPECT: {}, 2: {ORE: 6}}, steps) == {(2, COOKIES): -6000}


def test_a_craft_is_undone_in_whole_items():
    gift = {SUSPECT: {ORE: -5}, 2: {ORE: 5}}
    steps = [{SUSPECT: {ORE: 5}}, gift, {2: {ORE: -12, KEY: 3}}]
    assert followed({SUSPECT: {}, 2: {ORE: 7}}, steps) == {(2, KEY): -2, (2, ORE): 3}


@pytest.mark.parametrize(
    ("moves", "verdict"),
    [
        ({COOKIES: -5}, Verdict.GIFT),
        ({ORE: -2, COOKIES: 8000}, Verdict.FAIR),
        ({ORE: -2, COOKIES: 8001}, Verdict.LOPSIDED),
        ({ORE: 2, COOKIES: -500}, Verdict.FAIR),
        ({ORE: 2, COOKIES: -499}, Verdict.LOPSIDED),
        ({KEY: -1, GEMS: 9000}, Verdict.FAIR),
        ({KEY: -1, GEMS: 1}, Verdict.LOPSIDED),
        ({ORE: -1, GEMS: 1000}, Verdict.UNPRICED),
    ],
)
def test_a_trade_is_judged_by_the_base_price_or_the_usual_one(moves, verdict):
    assert PRICES.judge(moves) == verdict
