import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minecake.base.amounts import AmountError, exact, parse_count, parse_exact, parse_money
from minecake.text.numbers import format_number


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("1500", "1500"),
        ("1 500", "1500"),
        ("1\u00a0500", "1500"),
        ("1\u202f500,25", "1500.25"),
        ("1'500", "1500"),
        ("1500,5", "1500.5"),
        ("1500.5", "1500.5"),
        ("1500,250", "1500.25"),
        ("1.5k", "1500"),
        ("1,5 K", "1500"),
        ("15M", "15000000"),
        ("1,500,000", "1500000"),
        ("1.500.000", "1500000"),
        ("1,500.5", "1500.5"),
        ("1.500,5", "1500.5"),
        ("0,500", "0.5"),
        (".5", "0.5"),
        ("+7", "7"),
        ("1000000000000000", "1000000000000000"),
        ("100000000000000.001", "100000000000000.001"),
    ],
)
def test_amounts_read_as_people_type_them(typed, meant):
    assert exact(parse_money(typed)) == meant


@pytest.mark.parametrize("typed", ["1,500", "1.500"])
def test_an_ambiguous_amount_shows_both_readings(typed):
    with pytest.raises(AmountError, match=r"could be 1\.5 or 1500"):
        parse_money(typed)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("-5", "not-positive"),
        ("0", "not-positive"),
        ("NaN", "not-a-number"),
        ("inf", "not-a-number"),
        ("5x", "not-a-number"),
        ("", "not-a-number"),
        ("1e20", "not-a-number"),
        ("10^20", "not-a-number"),
        ("1 50", "not-a-number"),
        ("1,50,0", "not-a-number"),
        ("9" * 100_000, "not-a-number"),
        ("0.0001", "too-fine"),
        ("1." + "0" * 30 + "1", "too-fine"),
        (str(10**20), "too-large"),
        ("1000000000000000.001", "too-large"),
    ],
    ids=lambda value: value[:24],
)
def test_what_is_not_an_amount_is_refused_with_its_cause(typed, cause):
    with pytest.raises(AmountError) as raised:
        parse_money(typed)
    assert raised.value.cause == cause


def test_a_count_is_whole():
    assert parse_count("1.5k") == 1500
    with pytest.raises(AmountError, match="whole"):
        parse_count("1.5")


def test_a_programs_amount_is_never_ambiguous():
    assert parse_exact("1.500") == 1500
    with pytest.raises(AmountError):
        parse_exact("1,500")


@given(st.integers(1, 10**18), st.sampled_from(["fr", "en"]))
def test_a_shown_amount_never_reads_back_as_another(thousandths, locale):
    assert parse_exact(exact(thousandths)) == thousandths
    try:
        read = parse_money(format_number(exact(thousandths), locale))
    except AmountError as error:
        read = parse_exact(error.readings[0])
    assert read == thousandths


@given(st.text("0123456789., kM-'"))
def test_any_text_is_an_amount_in_range_or_is_refused(typed):
    with contextlib.suppress(AmountError):
        assert 0 < parse_money(typed) <= 10**18
