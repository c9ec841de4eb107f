from decimal import Decimal

from minecake_economy.auction.rules import readings, tax_on


def test_the_tax_is_a_percentage_of_the_price():
    assert tax_on(100_000, Decimal("2.5")) == 2500


def test_the_tax_is_rounded_down_to_a_thousandth():
    assert tax_on(39, Decimal(5)) == 1


def test_two_numbers_are_a_count_and_a_price():
    assert readings(["3", "1.5k"]) == [(3, 1_500_000)]


def test_spaces_inside_numbers_can_give_two_readings():
    assert readings(["2", "500", "100"]) == [(2, 500_100_000), (2500, 100_000)]


def test_words_that_are_not_numbers_have_no_reading():
    assert readings(["three", "100"]) == []
