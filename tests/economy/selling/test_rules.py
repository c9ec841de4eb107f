from hypothesis import given
from hypothesis import strategies as st

from minecake.catalogue.build import catalogue
from minecake.modifiers.rules import SALE, Modifier, multiplier
from minecake_economy.selling.rules import sales


@given(st.integers(1, 8), st.decimals("0.001", "9", places=3), st.integers(1, 500))
def test_a_bulk_sale_pays_what_single_sales_pay(config, rank, factor, count):
    game = catalogue(config)
    sale = multiplier(SALE, game.rank(rank), [Modifier(SALE, factor, "prestige")], 0)
    item = game.items["miel:rare"]
    [bulk], [single] = (sales([(item, n)], sale, 10**18) for n in (count, 1))
    assert bulk.total == count * single.total
    assert single.total == int(6000 * factor * game.rank(rank).sale_multiplier)
