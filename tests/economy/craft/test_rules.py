from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minecake.catalogue.build import catalogue
from minecake.catalogue.kinds import CRAFTED, KINDS, RARITIES
from minecake_economy.craft.rules import first_rank_for, ingredients, max_craftable


@pytest.mark.parametrize(
    ("kind", "raw"),
    [("piece1", [384, 4]), ("piece2", [1792, 24, 4]), ("piece3", [7680, 112, 24, 4, 1])],
)
def test_a_piece_breaks_down_into_its_raw_resources(config, kind, raw):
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

    count = max_craftable(game, item, held, intermediates=deep)
    used = ingredients(game, item, count, held, intermediates=deep)
    assert used <= held
    assert not ingredients(game, item, count + 1, held, intermediates=deep) <= held
    assert in_raw(used) == in_raw({item.id: count})


def first_rank(config, item_id):
    game = catalogue(config)
    rank = first_rank_for(game, game.items[item_id], 1)
    return rank.number if rank else None


def test_before_crafting_is_unlocked_only_what_the_next_rank_needs_is_allowed(config):
    assert [first_rank(config, f"miel:{kind}") for kind in CRAFTED] == [1, 1, 2, 2, 1, 2, 2]


def test_a_craft_needs_the_worlds_of_its_ingredients_to_be_open(config):
    items = "chocolat:ingot1", "cookie:ingot1", "cake"
    assert [first_rank(config, item) for item in items] == [4, 6, 6]


def test_no_rank_may_craft_the_items_of_an_inactive_world(config):
    assert first_rank(config, "glace:ingot1") is None
