from dataclasses import replace

from minecake.base.prices import Owned
from minecake_economy.gear import rules
from minecake_economy.gear.rules import Equipment
from minecake_economy.gear.settings import GearSettings

SWORD = Equipment(number=1, design="epee", tier=1)
PIECE = Equipment(number=12, design="halloween:epee", tier=0)


def perfect_sword(config):
    enchants = SWORD.design_in(config).enchants
    return replace(SWORD, tier=4, enchants=tuple((k, Owned(e.max)) for k, e in enchants.items()))


def awakening_obstacle(config, gear, ascension):
    obstacle = rules.awakening_obstacle(config, gear, rules.next_step(config, gear), ascension)
    return obstacle.phrase.key if obstacle else None


def test_only_a_piece_has_its_number_in_its_id():
    assert (SWORD.id, PIECE.id) == ("epee", "halloween:epee#12")
    assert rules.number_of(PIECE.id) == 12


def test_the_last_tier_and_a_piece_have_no_next_tier(config):
    assert rules.next_tier(config, SWORD) == config[GearSettings].tiers[1]
    assert rules.next_tier(config, replace(SWORD, tier=4)) is None
    assert rules.next_tier(config, PIECE) is None


def test_an_ascension_meets_a_tiers_need_for_prestige(config):
    iron = config[GearSettings].tiers[1]
    assert rules.tier_obstacle(iron, prestige=0, ascension=0)
    assert not rules.tier_obstacle(iron, prestige=1, ascension=0)
    assert not rules.tier_obstacle(iron, prestige=0, ascension=1)


def test_a_tier_or_an_enchant_counts_as_progress():
    assert not rules.has_progress(SWORD)
    assert rules.has_progress(replace(SWORD, tier=2))
    assert rules.has_progress(replace(SWORD, enchants=(("tranchant", Owned(1)),)))


def test_shop_gear_chooses_among_the_drawn_awakenings_that_still_exist(config):
    assert rules.candidates(config, replace(SWORD, draw=("estoc", "removed"))) == ["estoc"]


def test_a_piece_chooses_among_all_the_awakenings_that_it_lacks(config):
    assert rules.candidates(config, replace(PIECE, awakenings=("execution",))) == ["ame_damnee"]


def test_shop_gear_is_awakened_three_times_at_most(config):
    assert rules.next_step(config, replace(SWORD, awakenings=("estoc", "fente")))
    assert not rules.next_step(config, replace(SWORD, awakenings=("estoc", "fente", "parade")))


def test_an_awakening_needs_the_last_tier(config):
    assert awakening_obstacle(config, SWORD, 25) == "gear.needs-tier"


def test_an_awakening_needs_every_enchant_at_its_maximum(config):
    assert awakening_obstacle(config, replace(SWORD, tier=4), 25) == "gear.needs-enchants"


def test_an_awakening_needs_its_ascension(config):
    assert awakening_obstacle(config, perfect_sword(config), 24) == "gear.needs-ascension"
    assert awakening_obstacle(config, perfect_sword(config), 25) is None


def test_a_piece_is_awakened_with_no_tier_or_enchant(config):
    assert awakening_obstacle(config, PIECE, 25) is None


def test_an_enchants_power_stops_at_its_maximum_level(config):
    gear = replace(SWORD, enchants=(("tranchant", Owned(99)),))
    [power] = rules.powers(gear.design_in(config), gear)
    assert power.strength == 30


def test_what_is_switched_off_or_no_longer_configured_has_no_power(config):
    enchants = ("tranchant", Owned(1, is_on=False)), ("removed", Owned(1))
    gear = replace(SWORD, enchants=enchants, awakenings=("removed",))
    assert list(rules.powers(gear.design_in(config), gear)) == []
