import numpy as np
import pytest

from minecake.base.columns import pack
from minecake.catalogue.build import catalogue
from minecake.internal.v1.swings_pb2 import GainColumn, Gains
from minecake.ledger.assets import COOKIES, TOKENS, TOKENS_MINED, Move, found
from minecake_economy.settling import pages, rules
from minecake_economy.settling.pages import Page
from minecake_economy.settling.rules import AssetNumbers, Batch, UnpaidGain

COMMON = "item/miel:common"
KEPT_AND_SOLD = [UnpaidGain(1, COMMON, 2, 0), UnpaidGain(1, COMMON, 3, 3000)]


def batch_of(holders, amounts, batch_id="batch"):
    column = GainColumn(
        asset=COMMON, holders=pack(np.array(holders)), amounts=pack(np.array(amounts))
    )
    content = Gains(batch_id=batch_id, columns=[column]).SerializeToString()
    return Batch.read(content, AssetNumbers())


def unpaid_gains(batches, marks):
    return pages.owed([Page.of(batches)], marks, [COMMON]).gains()


def test_a_batch_with_a_negative_amount_is_refused():
    with pytest.raises(ValueError, match="negative"):
        batch_of([1], [-1])


def test_a_batch_with_uneven_columns_is_refused():
    with pytest.raises(ValueError, match="differ in length"):
        batch_of([1, 2], [1])


def test_a_batch_with_no_id_is_refused():
    with pytest.raises(ValueError, match="empty"):
        batch_of([1], [1], batch_id="")


def test_holders_are_listed_once_in_ascending_order():
    held = [Page.of({1: batch_of(holders, [1, 1])}) for holders in ([3, 1], [2, 3])]
    assert pages.holders_in(held) == [1, 2, 3]


def test_only_the_batches_past_a_holders_mark_are_unpaid():
    batches = {1: batch_of([1, 2], [10, 10]), 2: batch_of([1, 2], [5, 5])}
    assert unpaid_gains(batches, {1: 0, 2: 1}) == [
        UnpaidGain(1, COMMON, 15, 0),
        UnpaidGain(2, COMMON, 5, 0),
    ]


def test_a_holder_with_no_mark_is_left_out():
    unpaid = unpaid_gains({1: batch_of([1, 2, 3], [1, 1, 1])}, {1: 0, 3: 0})
    assert [gain.holder for gain in unpaid] == [1, 3]


def test_a_sum_past_64_bits_does_not_wrap_round():
    [gain] = unpaid_gains({1: batch_of([1] * 4, [2**62] * 4)}, {1: 0})
    assert gain.amount == 2**63 - 1


def test_what_autosell_took_is_credited_as_its_proceeds():
    assert rules.credits(KEPT_AND_SOLD) == [Move(1, COMMON, 2), Move(1, COOKIES, 3000)]


def test_without_selling_what_autosell_took_is_kept():
    assert rules.credits(KEPT_AND_SOLD, selling=False) == [Move(1, COMMON, 5)]


def test_only_precious_resources_and_tokens_count_as_finds():
    unpaid = [
        *KEPT_AND_SOLD,
        UnpaidGain(1, "item/miel:legendary", 1, 9),
        UnpaidGain(1, TOKENS, 7, 0),
    ]
    assert rules.finds(unpaid) == [Move(1, found("miel:legendary"), 1), Move(1, TOKENS_MINED, 7)]


def test_a_worlds_base_value_counts_what_was_kept_and_what_was_sold(config):
    assert rules.base_values(catalogue(config), KEPT_AND_SOLD) == {"miel": 5000}
