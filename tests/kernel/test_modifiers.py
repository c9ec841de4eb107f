from decimal import Decimal

from minecake.catalogue.build import catalogue
from minecake.modifiers.rules import SALE, Modifier, multiplier, timed_extra, unit_price


def test_multipliers_multiply_and_timed_ones_pay_apart(config):
    boosts = [Modifier(SALE, Decimal(3), source, 100, 200) for source in ("own", "gang")]
    rank = catalogue(config).rank(4)
    for at_ms, extra in ((99, 0), (100, 10_800), (199, 10_800), (200, 0)):
        sale = multiplier(SALE, rank, [*boosts, Modifier("xp", Decimal(5), "pet")], at_ms)
        assert (unit_price(1000, sale), timed_extra(1000, sale)) == (1350, extra)
