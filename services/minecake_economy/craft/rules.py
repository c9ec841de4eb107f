"""These rules say who may craft what, and what it takes."""

import bisect
from collections import Counter
from collections.abc import Mapping

from minecake.catalogue.model import Catalogue, Item, Rank


def first_rank_for(game: Catalogue, item: Item, from_rank: int) -> Rank | None:
    """Return the lowest rank from `from_rank` up that may craft the item, or None if none may.

    Before `craft` is unlocked, a player may still craft what their next rank needs. Otherwise the
    rank that unlocks it, which costs a crafted piece, could never be reached.
    """
    worlds = {game.items[id_].world for id_ in game.with_ingredients([item.id])}
    for rank in game.ranks[game.rank(from_rank).number - 1 :]:
        following = game.next_rank(rank.number)
        needed = game.with_ingredients(following.price.items if following else ())
        is_open = all(game.worlds[key].is_open_to(rank.number) for key in worlds if key)
        if is_open and ("craft" in rank.unlocked or item.id in needed):
            return rank
    return None


def ingredients(
    game: Catalogue, item: Item, count: int, held: Mapping[str, int], *, intermediates: bool
) -> Counter[str]:
    """Return what a craft takes from the inventory.

    With `intermediates`, the ingredients that are not held are crafted on the way.
    """
    needs = Counter({id_: each * count for id_, each in item.recipe.items()})
    return game.broken_down(needs, held) if intermediates else needs


def max_craftable(
    game: Catalogue, item: Item, held: Mapping[str, int], *, intermediates: bool
) -> int:
    """Return how many of the item can be crafted from what is held."""

    def is_too_many(count: int) -> bool:
        needs = ingredients(game, item, count, held, intermediates=intermediates)
        return any(needed > held.get(id_, 0) for id_, needed in needs.items())

    return bisect.bisect_left(range(1, sum(held.values()) + 1), True, key=is_too_many)
