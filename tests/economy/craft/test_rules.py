from collections import Counter
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minecake.game.catalogue import catalogue
from minecake.game.kinds import CRAFTED, KINDS, RARITIES
from minecake.game.settings import ToolsSettings
from minecake.modifiers.rules import SALE, Modifier, multiplier, timed_extra, unit_price
from minecake_economy.craft.rules import first_rank_for, ingredients, most
from minecake_economy.selling.rules import sales
from tests.harness import configs


@pytest.mark.parametrize(
    ("kind", "raw"),
    [("piece1", [384, 4]), ("piece2", [1792, 24, 4]), ("piece3", [7680, 112, 24, 4, 1])],
)
def test_raw_needs(config, kind, raw):
    game = catalogue(config)
    needs = ingredients(game, game.items[f"miel:{kind}"], 1, {}, intermediates=True)
    assert needs == {f"miel:{rarity}": n for rarity, n in zip(RARITIES, raw, strict=False)}


@given(
    st.sampled_from(CRAFTED),
    st.dictionaries(st.sampled_from(KINDS), st.integers(0, 40) | st.integers(0, 40_000)),
    st.booleans(),
)
def test_max_is_the_most_that_fits_and_crafting_keeps_raw_worth(config, kind, stock, deep):
    game = catalogue(config)
    item, held = game.items[f"miel:{kind}"], Counter({f"miel:{k}": n for k, n in stock.items()})

    def in_raw(stacks):
        total = Counter()
        for id_, count in stacks.items():
            made = ingredients(game, game.items[id_], count, {}, intermediates=True)
            total += made or Counter({id_: count})
        return total

    count = most(game, item, held, intermediates=deep)
    used = ingredients(game, item, count, held, intermediates=deep)
    assert used <= held
    assert not ingredients(game, item, count + 1, held, intermediates=deep) <= held
    assert in_raw(used) == in_raw({item.id: count})


def test_which_rank_may_first_craft_what(config):
    game = catalogue(config)

    def rank(id_):
        return getattr(first_rank_for(game, game.items[id_], 1), "number", None)

    assert [rank(f"miel:{kind}") for kind in CRAFTED] == [1, 1, 2, 2, 1, 2, 2]
    assert [rank(i) for i in ("chocolat:ingot1", "cookie:ingot1", "cake")] == [4, 6, 6]
    assert rank("glace:ingot1") is None


def test_base_prices_and_the_default_for_an_unlisted_craft(config):
    prices = [catalogue(config).items[f"cookie:{kind}"].price // 1000 for kind in KINDS]
    assert prices == [1, 6, 35, 250, 2000, 80, 430, 2300, 12800, 750, 4800, 30500]
    unlisted = catalogue(configs.load(("craft.yml", "  ingot3: 2300\n", "")))
    assert unlisted.items["miel:ingot3"].price == 1860 * 1250


@given(st.integers(1, 8), st.decimals("0.001", "9", places=3), st.integers(1, 500))
def test_a_bulk_sale_pays_what_single_sales_pay(config, rank, factor, count):
    game = catalogue(config)
    sale = multiplier(SALE, game.rank(rank), [Modifier(SALE, factor, "prestige")], 0)
    item = game.items["miel:rare"]
    [bulk], [single] = (sales([(item, n)], sale, 10**18) for n in (count, 1))
    assert bulk.total == count * single.total
    assert single.total == int(6000 * factor * game.rank(rank).sale_multiplier)


def test_multipliers_multiply_and_timed_ones_pay_apart(config):
    boosts = [Modifier(SALE, Decimal(3), source, 100, 200) for source in ("own", "gang")]
    rank = catalogue(config).rank(4)
    for at_ms, extra in ((99, 0), (100, 10_800), (199, 10_800), (200, 0)):
        sale = multiplier(SALE, rank, [*boosts, Modifier("xp", Decimal(5), "pet")], at_ms)
        assert (unit_price(1000, sale), timed_extra(1000, sale)) == (1350, extra)


@pytest.mark.parametrize(
    ("xp", "level"),
    [(0, 1), (99, 1), (100, 2), (499, 2), (500, 3), (32_834_999, 99), (10**15, 100)],
)
def test_levels(config, xp, level):
    assert config[ToolsSettings].levels.level(xp) == level
