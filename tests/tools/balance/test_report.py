import functools

import numpy as np
import pytest

from minecake.catalogue.kinds import CRAFTED
from minecake.config.problems import ConfigError
from minecake_tools.balance import variants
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


def test_chocolat_is_a_wall_with_the_owners_rates(report):
    macaron = report().ranks[4]
    assert (macaron.key, macaron.held_back_by) == ("macaron", "chocolat:diabetic")
    assert 17 < macaron.hours < 21
    assert macaron.total_hours_median < macaron.total_hours < macaron.total_hours_p90
    assert [warning.kind for warning in report().warnings] == ["wall", "long-wait"]


def test_a_rank_that_cannot_be_reached_and_a_craft_that_loses(report):
    broken = report(f"{MIEL}.diabetic=0", "craft.prices.ingot2=300")
    assert [step.key for step in broken.ranks] == ["biscuit", "muffin"]
    assert broken.as_json()["effort"]["miel:piece3"] is None
    messages = [warning.message for warning in broken.warnings]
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


def test_rewards_shorten_the_climb_and_lavish_ones_are_pointed_out(config):
    plain, shipped = Report.of("", configs.load(*configs.NO_GUIDANCE)), Report.of("", config)
    assert plain.as_json()["rewards"]["miette"] == {}
    rewards = shipped.as_json()["rewards"]["miette"]
    assert rewards["tutorial"]["once"] == {"cookies": 1500}
    assert rewards["daily"]["a_day"]["cookies"] == pytest.approx(200 + 500 / 7)
    assert rewards["quests"]["a_day"]["cookies"] == pytest.approx(3 * 200 + 2 * 800 / 7)
    assert shipped.ranks[0].hours < 0.6 * plain.ranks[0].hours

    lavish = Report.of("", configs.load(("daily.yml", "[100, ", "[100 000, ")))
    kinds = [[one.kind for one in report.warnings] for report in (shipped, lavish)]
    assert [listed.count("lavish-rewards") for listed in kinds] == [0, 1]
