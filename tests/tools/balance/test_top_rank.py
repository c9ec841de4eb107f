import math

import pytest

from minecake_tools.balance.top_rank import incomes, times_to_finish
from tests.harness import configs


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
