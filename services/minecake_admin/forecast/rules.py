"""The rest of the forecast reads the game's rules through these functions."""

from collections.abc import Mapping

from minecake.base.amounts import MILLI
from minecake.catalogue.model import Catalogue, Item, Rank, World
from minecake.modifiers.rules import SALE, multiplier, unit_price


def chances(world: World) -> dict[str, float]:
    """Return the chance that one block is each of a world's resources, by item id."""
    rates = world.rates.effective()
    return {f"{world.key}:{rarity}": float(rate) / 100 for rarity, rate in rates.items()}


def by_world(game: Catalogue, counts: Mapping[str, int]) -> dict[str, dict[str, int]]:
    """Return the resources that these items are made of, by world."""
    needs: dict[str, dict[str, int]] = {}
    for item_id, count in game.broken_down(counts, {}).items():
        needs.setdefault(game.items[item_id].world or "", {})[item_id] = count
    return needs


def zone(rank: Rank) -> int:
    return rank.tier.width * rank.tier.height


def double(rank: Rank) -> float:
    return float(rank.tier.double) / 100


def cookies_for(item: Item, rank: Rank) -> float:
    return unit_price(item.price, multiplier(SALE, rank, (), 0)) / MILLI


def cookies_a_block(game: Catalogue, world: World, rank: Rank) -> float:
    """Return what a block pays on average, when everything is sold as it is."""
    each = (chance * cookies_for(game.items[id_], rank) for id_, chance in chances(world).items())
    return sum(each) * (1 + double(rank))
