import pytest

from minecake.catalogue.build import catalogue
from minecake_admin.forecast import rules
from tests.harness import configs


@pytest.fixture(scope="module")
def two_ores():
    return catalogue(configs.load(configs.rates(common=50, rare=25)))


def test_a_rate_in_percent_becomes_the_chance_of_an_item(two_ores):
    chances = rules.chances(two_ores.worlds["miel"])
    assert (chances["miel:common"], chances["miel:rare"]) == (0.5, 0.25)


def test_crafts_are_broken_down_into_each_worlds_resources(config):
    needs = rules.by_world(catalogue(config), {"miel:ingot1": 2, "cookie:rare": 3})
    assert needs == {"miel": {"miel:common": 128}, "cookie": {"cookie:rare": 3}}


def test_a_zone_is_the_width_times_the_height_of_the_ranks_pickaxe(config):
    assert [rules.zone(catalogue(config).rank(number)) for number in (1, 4, 8)] == [1, 6, 15]


def test_an_item_sells_at_the_ranks_multiplier(config):
    game = catalogue(config)
    assert rules.cookies_for(game.items["miel:rare"], game.rank(5)) == 6 * 1.5


def test_a_blocks_mean_pay_counts_each_resource_and_double_drops(two_ores):
    top = two_ores.rank(8)
    expected = (0.5 * 1 + 0.25 * 6) * float(top.sale_multiplier) * 1.5
    pay = rules.cookies_a_block(two_ores, two_ores.worlds["miel"], top)
    assert pay == pytest.approx(expected, rel=1e-3)
