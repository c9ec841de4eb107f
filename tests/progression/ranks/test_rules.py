from minecake.catalogue.build import catalogue
from minecake.ledger.assets import COOKIES
from minecake_progression.ranks.rules import affordable, price


def test_the_price_of_several_ranks_is_the_sum_of_their_money_and_items(config):
    game = catalogue(config)
    expected = {COOKIES: 17_500_000, "item/miel:piece1": 1, "item/miel:piece2": 1}
    assert price(game.rank(2), game.rank(3)) == expected


def test_ranks_are_affordable_as_far_as_they_can_be_paid_for_together(config):
    above = catalogue(config).ranks[1:]
    holdings = price(*above[:3])
    assert affordable(above, holdings) == above[:3]
    holdings[COOKIES] -= 1
    assert affordable(above, holdings) == above[:2]


def test_a_rank_cannot_be_skipped(config):
    above = catalogue(config).ranks[1:]
    assert not affordable(above, price(above[1]))
