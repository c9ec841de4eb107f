from decimal import Decimal

from minecake_progression.prestige import rules
from minecake_progression.prestige.settings import PrestigeSettings

SETTINGS = PrestigeSettings.model_validate(
    {
        "first-blocks": "1000",
        "more-blocks": "500",
        "ascension-levels": "10",
        "sale-bonus": "5",
        "colours": {"1": "#FFFFFF"},
    }
)


def test_each_level_takes_more_blocks_than_the_one_before():
    assert [rules.blocks_for(SETTINGS, level) for level in (1, 2, 3)] == [1000, 1500, 2000]


def test_each_level_adds_its_bonus_to_sales():
    assert rules.sale_multiplier(SETTINGS, 3, 0) == Decimal("1.15")


def test_ascending_leaves_the_multiplier_as_it_was():
    assert rules.sale_multiplier(SETTINGS, 2, 1) == rules.sale_multiplier(SETTINGS, 12, 0)
