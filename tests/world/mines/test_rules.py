from dataclasses import replace
from decimal import Decimal

import pytest

from minecake.catalogue.build import catalogue
from minecake.terrain.space import Epoch
from minecake_world.mines import rules
from minecake_world.mines.rules import Mine

MINE = Mine(
    owner=1,
    world="miel",
    rates=[],
    level=1,
    tax=Decimal(0),
    is_open=False,
    owner_name="Ada",
    members=[2],
)
FILLED_MS = 1_800_000_000_000


@pytest.fixture
def world(config):
    return catalogue(config).worlds["miel"]


@pytest.fixture
def epoch(config, world):
    return Epoch(
        space=MINE.space,
        number=rules.epoch_number(FILLED_MS),
        seed=bytes(32),
        generation=rules.generation(config, MINE, world),
        last_loss=0,
        last_loss_ms=0,
    )


def refusal_of(config, world, level=1, **percents):
    shares = {part: Decimal(percents.get(part, 0)) for part in rules.PARTS}
    refusal = rules.composition_refusal(config, level, world, shares)
    return refusal.phrase.key if refusal else None


def test_a_closed_mine_admits_only_its_owner_and_members():
    assert [MINE.admits(holder) for holder in (1, 2, 3)] == [True, True, False]


def test_an_open_mine_admits_anyone():
    assert replace(MINE, is_open=True).admits(3)


def test_a_level_past_the_last_has_the_largest_side(config):
    assert replace(MINE, level=99).side(config) == 64


def test_the_last_level_has_no_next_cost(config):
    assert rules.next_level_cost(config, replace(MINE, level=4))
    assert rules.next_level_cost(config, replace(MINE, level=5)) is None


def test_shares_must_add_up_to_a_hundred(config, world):
    assert refusal_of(config, world, mass=60, common=30) == "mine.not-whole"


def test_a_rarity_cannot_pass_twice_its_natural_rate(config, world):
    assert refusal_of(config, world, mass=98, rare=2) is None
    assert refusal_of(config, world, mass=97, rare=3) == "mine.too-much"


def test_a_richer_composition_needs_a_higher_level(config, world):
    assert refusal_of(config, world, level=1, mass=40, common=60) == "mine.too-rich"
    assert refusal_of(config, world, level=5, mass=40, common=60) is None


def test_a_composition_that_is_no_longer_allowed_gives_way_to_the_worlds_own(config, world):
    too_rich = replace(MINE, rates=[Decimal(rate) for rate in (60, 0, 0, 0, 0)])
    assert rules.shares_of(config, too_rich, world) == rules.natural(world)


def test_a_mine_needs_a_refill_once_40_percent_is_left(config, epoch):
    assert not rules.needs_refill(config, epoch, 19_660, epoch.generation, FILLED_MS)
    assert rules.needs_refill(config, epoch, 19_661, epoch.generation, FILLED_MS)


def test_a_changed_mine_is_remade_a_minute_after_its_last_refill(config, world, epoch):
    larger = rules.generation(config, replace(MINE, level=2), world)
    assert not rules.needs_refill(config, epoch, 0, larger, FILLED_MS + 59_000)
    assert rules.needs_refill(config, epoch, 0, larger, FILLED_MS + 60_000)
