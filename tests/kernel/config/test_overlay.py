import pytest

from minecake.catalogue.build import catalogue
from minecake.config.problems import ConfigError
from minecake.text.translator import Translator
from minecake_tools.services import SCHEMA
from tests.harness import configs


def load(overlay, **files):
    return SCHEMA.load({"overlay.yml": overlay.encode()} | files)


def test_an_overlay_changes_single_settings_of_the_shipped_game_or_of_the_files_beside_it(config):
    assert load("{}").trees == config.trees
    own = {"craft.yml": configs.edited(("craft.yml", "base: 64", "base: 10"))["craft.yml"]}
    laid = load(
        "craft: {ingots: {chain-ingots: 3}}\n"
        "worlds: {gates: [miette], worlds: {chocolat: {radius: 1 000}}}\n"
        "texts: {en: {travel: {hub: Home.}}}\n",
        **own,
    )
    game = catalogue(laid)
    assert [game.items[f"miel:ingot{n}"].recipe for n in (1, 2)] == [
        {"miel:common": 10},
        {"miel:ingot1": 3, "miel:rare": 4},
    ]
    chocolat = game.worlds["chocolat"]
    assert (chocolat.entry.radius, chocolat.entry.max_y, chocolat.required_rank) == (1000, 255, 1)
    assert Translator(laid, "en").say("travel.hub") == "Home."
    assert configs.load().trees == config.trees


@pytest.mark.parametrize(
    ("overlay", "said"),
    [
        ("wordls: {gates: [a]}", "overlay.yml:1: wordls: must be the name of a file.*'worlds'"),
        ("craft: 3", "overlay.yml:1: craft: must be the name of a file"),
        ("worlds:\n worlds:\n  mile: {radius: 32}", "overlay.yml:3: .*no such entry.*'miel'"),
        (
            "worlds:\n worlds:\n  miel:\n   radius: 3",
            "overlay.yml:4: worlds.worlds.miel.radius: must",
        ),
        ("sell:\n  sumary-seconds: 5", "overlay.yml:2: sell.sumary-seconds: is not a setting"),
        ("worlds: {worlds: {miel: {rates: {rare: 0}}}}", "ranks.yml:.*could never be reached"),
    ],
)
def test_a_mistake_is_named_where_it_was_made(overlay, said):
    with pytest.raises(ConfigError, match=said):
        load(overlay)
