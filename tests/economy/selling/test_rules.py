from hypothesis import given
from hypothesis import strategies as st

from minecake.catalogue.build import catalogue
from minecake.modifiers.rules import SALE, Modifier, multiplier
from minecake_economy.selling.rules import lacking, sales, spare


@given(st.integers(1, 8), st.decimals("0.001", "9", places=3), st.integers(1, 500))
def test_a_bulk_sale_pays_what_single_sales_pay(config, rank, factor, count):
    game = catalogue(config)
    sale = multiplier(SALE, game.rank(rank), [Modifier(SALE, factor, "prestige")], 0)
    item = game.items["miel:rare"]
    [bulk], [single] = (sales([(item, n)], sale, 10**18) for n in (count, 1))
    assert bulk.total == count * single.total
    assert single.total == int(6000 * factor * game.rank(rank).sale_multiplier)


def test_a_sale_stops_at_the_room_that_the_balance_has(config):
    game = catalogue(config)
    offered = [(game.items["miel:common"], 5), (game.items["miel:rare"], 1)]
    [sale] = sales(offered, multiplier(SALE, game.rank(1), [], 0), room=3500)
    assert (sale.item.id, sale.count) == ("miel:common", 3)


def test_only_what_the_remaining_ranks_do_not_need_is_spare(config):
    assert spare(catalogue(config), 7, {"miel:common": 7700}) == {"miel:common": 20}


def test_a_resource_is_lacking_until_the_remaining_ranks_have_enough(config):
    assert "miel:common" in lacking(catalogue(config), 7, {"miel:common": 7679})
    assert "miel:common" not in lacking(catalogue(config), 7, {"miel:common": 7680})
