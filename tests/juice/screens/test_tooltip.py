import pytest

from minecake.base import amounts
from minecake.catalogue.build import catalogue
from minecake.catalogue.settings import ToolsSettings
from minecake.ledger import assets
from minecake.ledger.assets import Holdings
from minecake.text.numbers import format_compact
from minecake.text.translator import plain
from minecake_juice.screens import tooltip
from tests.harness import configs


def lore(config, rank, level=42, percent=43, cookies=0, items=()):
    game = catalogue(config)
    holdings = Holdings({assets.COOKIES: cookies} | {assets.item(item): 1 for item in items})
    held = tooltip.progress(game.next_rank(rank), holdings)
    blocks = tooltip.blocks_of_lines(config, "fr", rank, level, percent, held, "", has_pack=True)
    return [line for lines in blocks for line in lines]


def test_the_four_blocks(config):
    assert list(map(plain, lore(config, 7, cookies=15 * 10**9, items=["cake"]))) == [
        "Efficacité X",
        "",
        "Niveau 42",
        "\ue024  43 %",
        "",
        "Objectifs d'évolution :",
        "✔ ꏢ 15M",
        "✘ 1 Cookie géant  0/1",
        "✔ 1 Gâteau MineCake",
        "",
        "/rang pour passer au rang suivant.",
        "/autovente pour gérer la vente auto.",
    ]


def test_each_ranks_efficiency_and_goal(config):
    shown = [[plain(lines[0]), plain(lines[6])] for lines in (lore(config, n) for n in range(1, 9))]
    assert shown == [
        ["Efficacité IV", "✘ ꏢ 2 500  0/2 500"],
        ["Efficacité V", "✘ ꏢ 15 000  0/15 000"],
        ["Efficacité VI", "✘ ꏢ 60 000  0/60 000"],
        ["Efficacité VII", "✘ ꏢ 250 000  0/250 000"],
        ["Efficacité VIII", "✘ ꏢ 1M  0/1M"],
        ["Efficacité IX", "✘ ꏢ 4M  0/4M"],
        ["Efficacité X", "✘ ꏢ 15M  0/15M"],
        ["Efficacité X", "✔ Rang maximum atteint"],
    ]


def test_a_goal_never_looks_met_early(config):
    assert plain(lore(config, 6, cookies=4 * 10**9 - 1)[6]) == "✘ ꏢ 4M  3,9M/4M"


def test_the_bar_shows_the_tenth_reached_in_white(config):
    assert lore(config, 1, percent=99)[3] == "<white>\ue029</white>  <gray>99 %"
    assert lore(config, 1, level=100, percent=100)[3] == "<white>\ue02a</white>  <gold>MAX"
    without_a_pack = configs.load(("tools.yml", "fallback: false", "fallback: true"))
    assert lore(without_a_pack, 1)[3].startswith("<green>████</green><dark_gray>██████<")


@pytest.mark.parametrize(
    ("xp", "level", "percent"),
    [
        (0, 1, 0),
        (99, 1, 99),
        (100, 2, 0),
        (499, 2, 99),
        (32_834_999, 99, 99),
        (32_835_000, 100, 100),
    ],
)
def test_levels(config, xp, level, percent):
    levels = config[ToolsSettings].levels
    assert (levels.level(xp), levels.percent(xp)) == (level, percent)


@pytest.mark.parametrize("locale", ["fr", "en"])
@pytest.mark.parametrize("whole", [1, 999_999, 10**6, 1_250_000, 2 * 10**9, 10**15])
def test_a_short_amount_can_be_typed_back(whole, locale):
    assert 0.95 * whole < amounts.parse_count(format_compact(whole, locale)) <= whole
