import functools
import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minecake.catalogue.build import catalogue
from minecake.catalogue.kinds import CRAFTED
from minecake.config.problems import ConfigError
from minecake_admin.forecast.effort import efforts
from minecake_admin.forecast.odds import Need, wait_for
from minecake_admin.forecast.pace import paces
from minecake_tools.balance import variants
from minecake_tools.balance.collections import finishes, incomes
from minecake_tools.balance.report import Report
from minecake_tools.errors import ToolError
from tests.harness import configs

OWNERS_TABLE = {
    "chocolat": (6400, 66_000, 660_000, 6.6e6, 78_000, 820_000, 19e6),
    "cookie": (64, 4300, 57_000, 630_000, 4400, 66_000, 1.9e6),
}
MIEL = "worlds.worlds.miel.rates"


@pytest.fixture(scope="module")
def report(config):
    return functools.cache(lambda *changes: Report.of("", variants.changed(config, changes)))


def test_the_fourteen_figures_of_the_owners_table(report):
    for world, figures in OWNERS_TABLE.items():
        computed = [report().effort[f"{world}:{kind}"].one_by_one for kind in CRAFTED]
        assert computed == pytest.approx(figures, rel=0.03)
    assert report().effort["chocolat:piece3"].expected == pytest.approx(11.9e6, rel=0.005)


def test_effort_follows_the_configuration(config):
    changes = "craft.ingots.base=32", "craft.ingots.chain-resources=3", f"{MIEL}.common=50 %"
    effort = efforts(catalogue(variants.changed(config, changes)))
    assert effort["miel:ingot2"].one_by_one == pytest.approx(4 * 32 / 0.5 + 3 / 0.01)
    pieces = [effort[f"{world}:piece3"] for world in ("miel", "chocolat", "cookie")]
    assert effort["cake"].expected == pytest.approx(sum(piece.expected for piece in pieces))
    assert max(piece.p90 for piece in pieces) < effort["cake"].p90 < sum(p.p90 for p in pieces)


@settings(max_examples=6)
@given(st.lists(st.tuples(st.integers(1, 150), st.floats(0.01, 0.3)), min_size=1, max_size=3))
def test_the_odds_are_those_of_drawing_block_after_block(needs):
    dice, wait = np.random.default_rng(1), wait_for([Need(*need) for need in needs])
    counts, chances = map(np.array, zip(*needs, strict=True))
    lacking, blocks = np.tile(counts, (10_000, 1)), np.zeros(10_000)
    while (left := np.maximum(lacking, 0).sum(axis=1)).any():  # it takes at least that many more
        lacking -= dice.multinomial(left, [*chances, 1 - chances.sum()])[:, :-1]
        blocks += left
    assert wait.mean == pytest.approx(blocks.mean(), rel=0.03)
    shares = np.array([0.5, 0.9])
    assert wait.quantiles(shares) == pytest.approx(np.quantile(blocks, shares), rel=0.05, abs=1)


def test_income_and_rhythm(config):
    pace = paces(config)["chocolat"]
    a_block = 0.01 + 6e-4 + 35e-5 + 250e-6 + 2000 * 9e-8
    assert pace["eclair"].cookies_per_hour == pytest.approx(a_block * 1.2 * 1.5 * 9 * 72_000)
    assert pace["cupcake"].rhythm_seconds == pytest.approx(75, rel=0.01)
    assert pace["cupcake"].long_wait_share == pytest.approx(np.exp(-120 / 75), rel=0.01)
    assert "muffin" not in pace


def test_chocolat_is_a_wall_with_the_owners_rates(report):
    macaron = report().ranks[4]
    assert (macaron.key, macaron.held_back_by) == ("macaron", "chocolat:diabetic")
    assert 17 < macaron.hours < 21
    assert macaron.total_hours_median < macaron.total_hours < macaron.total_hours_p90
    assert [caution.kind for caution in report().warnings] == ["wall", "long-wait"]


def test_a_rank_that_cannot_be_reached_and_a_craft_that_loses(report):
    broken = report(f"{MIEL}.diabetic=0", "craft.prices.ingot2=300")
    assert [step.key for step in broken.ranks] == ["biscuit", "muffin"]
    assert broken.as_json()["effort"]["miel:piece3"] is None
    messages = [caution.message for caution in broken.warnings]
    assert "Cupcake could never be reached: it needs miel:diabetic, whose rate is 0" in messages[0]
    assert "Lingot de cire (miel:ingot2) sells for 300, and its ingredients for 344." in messages


def test_extreme_settings_still_get_an_answer(report):
    extreme = report(f"{MIEL}.rare=0.00000000000000000001", "craft.ingots.chain-ingots=1000M")
    assert all(1e9 < step.total_hours < np.inf for step in extreme.ranks)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ("craft.ingot.base=32", "craft.ingot: is not a setting"),
        ("worlds.worlds.honey.radius=32", "honey: worlds.yml has no such entry"),
        ("craft.ingots.base", "give one setting a value"),
        ("craft.ingots=3", "must hold"),
    ],
)
def test_a_change_that_names_no_setting(config, change, said):
    with pytest.raises((ToolError, ConfigError), match=said):
        variants.changed(config, [change])


def test_the_balance_tool_counts_perks_and_times_each_catalogue(config):
    income = incomes(config)
    assert income["tokens"].bare == pytest.approx(15 * 20 * 3600 / 100)
    with_dynamite = 1 + 18 * 0.05 / 15
    assert income["tokens"].enchanted == pytest.approx(income["tokens"].bare * 2 * with_dynamite)
    assert income["tokens"].best > income["tokens"].enchanted * 1.25 * 1.2 * 1.1

    plain = ("systems.yml", "enchants: on", "enchants: off")
    ends = finishes(configs.load(plain, ("pets.yml", "level: 10 000", "level: 1M")))
    assert "enchants" not in ends
    assert ends["pets"].hours == pytest.approx(6 * 190e6 / income["blocks"].bare, rel=0.01)
    assert ends["skins"].hours == pytest.approx(250_000 / income["tokens"].bare, rel=0.4)
    assert 81 < ends["fragments"].hours * income["blocks"].bare * 4e-6 < 100
    assert all(0 < end.hours < math.inf for end in finishes(config).values())
