import pytest

from minecake.catalogue.build import catalogue
from minecake.catalogue.kinds import KINDS
from minecake.catalogue.settings import ToolsSettings
from minecake_economy.gear.settings import GearSettings, SetsSettings
from minecake_economy.seasons.settings import SeasonsSettings
from tests.harness import configs


def test_base_prices_and_the_default_for_an_unlisted_craft(config):
    prices = [catalogue(config).items[f"cookie:{kind}"].price // 1000 for kind in KINDS]
    assert prices == [1, 6, 35, 250, 2000, 80, 430, 2300, 12800, 750, 4800, 30500]
    unlisted = catalogue(configs.load(("craft.yml", "  ingot3: 2300\n", "")))
    assert unlisted.items["miel:ingot3"].price == 1860 * 1250


@pytest.mark.parametrize(
    ("xp", "level"),
    [(0, 1), (99, 1), (100, 2), (499, 2), (500, 3), (32_834_999, 99), (10**15, 100)],
)
def test_levels(config, xp, level):
    assert config[ToolsSettings].levels.level(xp) == level


def test_the_shipped_catalogues_are_whole(config):
    types, sets = config[GearSettings].types, config[SetsSettings].sets
    assert [one.slot for one in types.values()] == ["hand"] * 7 + ["head", "chest", "legs", "feet"]
    assert all(len(one.enchants) >= 4 and len(one.awakenings) >= 10 for one in types.values())
    pools = [key for one in types.values() for key in (*one.enchants, *one.awakenings)]
    assert len(set(pools)) == len(pools)
    assert sets["halloween"].keys() - sets["saint_valentin"].keys() == {"trident"}
    assert (len(sets["halloween"]), len(config[SeasonsSettings].seasons)) == (10, 8)
