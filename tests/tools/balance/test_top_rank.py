import math

import pytest

from minecake_tools.balance.top_rank import incomes, times_to_finish
from tests.harness import configs
from tests.harness.outside import package


def test_the_balance_tool_counts_perks_and_times_each_catalogue(config):
    income = incomes(config)
    assert income["tokens"].bare == pytest.approx(15 * 20 * 3600 / 100)
    with_dynamite = 1 + 18 * 0.05 / 15
    assert income["tokens"].enchanted == pytest.approx(income["tokens"].bare * 2 * with_dynamite)
    assert income["tokens"].best > income["tokens"].enchanted * 1.25 * 1.2 * 1.1

    plain = ("systems.yml", "enchants: on", "enchants: off")
    ends = times_to_finish(configs.load(plain, ("pets.yml", "level: 10 000", "level: 1M")))
    assert "enchants" not in ends
    assert ends["pets"].hours == pytest.approx(6 * 190e6 / income["blocks"].bare, rel=0.01)
    assert ends["skins"].hours == pytest.approx(250_000 / income["tokens"].bare, rel=0.4)
    assert 81 < ends["fragments"].hours * income["blocks"].bare * 4e-6 < 100
    assert all(0 < end.hours < math.inf for end in times_to_finish(config).values())


def test_what_only_the_web_shop_gives_does_not_make_a_catalogue_endless(config):
    skin = ("skins.yml", "skins:\n", 'skins:\n  or: {name: Or, colour: "#FFAA00", item: stick}\n')
    with_shop = configs.load(skin, package('gold: {name: Or, gives: {"scroll:or": 1}}'))
    assert times_to_finish(with_shop)["skins"] == times_to_finish(config)["skins"]
