import pytest

from minecake.config.problems import ConfigError
from tests.harness import configs


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (("crates.yml", '"pet:licorne"', '"pet:lapin"'), "'pet:licorne' can never be obtained"),
        (("crates.yml", '"pet:licorne"', '"pet:licorn"'), "did you mean 'pet:licorne'"),
        (("currencies.yml", "    mined: 0.005\n", ""), "there is no gain 'shards'"),
        (("enchants.yml", "per-pickaxe-level: 5", "per-pickaxe-level: 1"), "best pickaxe holds"),
        (("hud.yml", "  gems:", "  gemz:"), "there is no placeholder 'gemz'"),
        (
            ("currencies.yml", "  gems:", '  dust: {name: D, symbol: d, colour: "#FFFFFF", '
             "mined: 1}\n  gems:"),
            "can never be spent",
        ),
    ],
)  # fmt: skip
def test_config_check_proves_that_all_can_be_obtained_and_spent(edit, cause):
    with pytest.raises(ConfigError, match=cause):
        configs.load(edit)


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (("seasons.yml", "from: 15 October", "from: 10-11"), "is not a day that every year has"),
        (("seasons.yml", "to: 16 February", "to: 29 février"), "is not a day that every year has"),
        (("seasons.yml", "[flocons, ", "[sell, "), "the name 'sell' is used twice"),
        (("gear.yml", "kind: damage", "kind: damages"), "did you mean 'damage'"),
        (("gear.yml", "currency: gems", "currency: gem"), "there is no currency 'gem'"),
        (("koth.yml", "every-minutes: 240", "every-minutes: 250"), "must divide a day"),
        (("seasons.yml", '"scroll:noel": 1 000, ', ""), "'scroll:noel' can never be obtained"),
    ],
)
def test_a_mistake_is_named(edit, cause):
    with pytest.raises(ConfigError, match=cause):
        configs.load(edit)
