"""Worlds, items and ranks, with templates, positions, recipes and prices resolved."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from typing import TypeVar

from minecake.config.model import Config
from minecake.config.values import Look, Names
from minecake.game.gear import Piece, designs
from minecake.game.goods import Good, GoodKind, goods
from minecake.game.kinds import CAKE, INGOTS, RARITIES, Rarity
from minecake.game.settings import (
    DEFAULT_JAR,
    CraftSettings,
    CurrenciesSettings,
    Currency,
    Effect,
    RanksSettings,
    Rates,
    ResourceEntry,
    ResourcesSettings,
    Tier,
    ToolsSettings,
    Unlock,
    WorldEntry,
    WorldsSettings,
)

K = TypeVar("K")
V = TypeVar("V")


@dataclass(frozen=True)
class World:
    key: str
    entry: WorldEntry
    position: int | None
    """Among the active worlds, from 1; None when it is off."""
    required_rank: int
    rates: Rates
    resources: Mapping[Rarity, ResourceEntry]
    jar: int
    """The base value that fills its jar, in thousandths of a Cookie."""

    def is_open_to(self, rank: int) -> bool:
        return self.entry.active and rank >= self.required_rank


@dataclass(frozen=True)
class Item:
    id: str
    world: str | None
    kind: str
    name: Names
    colour: str
    look: Look
    price: int
    """The base price, in thousandths of a Cookie."""
    recipe: Mapping[str, int] = field(default_factory=dict)
    effect: Effect | None = None
    """What eating it gives."""
    good: Good | None = None


@dataclass(frozen=True)
class Rank:
    number: int
    key: str
    name: Names
    colour: str
    sale_multiplier: Decimal
    cookies: int
    items: Mapping[str, int]
    unlocked: frozenset[Unlock]
    """By this rank or an earlier one."""
    tier: Tier


@dataclass(frozen=True)
class Catalogue:
    worlds: Mapping[str, World]
    items: Mapping[str, Item]
    """Each item comes after its ingredients."""
    ranks: tuple[Rank, ...]
    currencies: Mapping[str, Currency]
    pieces: Mapping[str, Names]
    """The names of the sets' pieces, by season:piece."""

    @property
    def active_worlds(self) -> list[World]:
        return [world for world in self.worlds.values() if world.entry.active]

    def goods(self, kind: GoodKind) -> list[Item]:
        return [item for item in self.items.values() if item.good and item.good.kind == kind]

    def rank(self, number: int) -> Rank:
        """A player whose rank was removed from the configuration plays as the highest one left."""
        return self.ranks[min(number, len(self.ranks)) - 1]

    def next_rank(self, number: int) -> Rank | None:
        return self.ranks[number] if number < len(self.ranks) else None

    def first_rank_with(self, unlock: Unlock) -> Rank | None:
        return next((rank for rank in self.ranks if unlock in rank.unlocked), None)

    def broken_down(self, wanted: Mapping[str, int], held: Mapping[str, int]) -> Counter[str]:
        """What these items take: the crafts that are held, and resources for those that are not."""
        needs = Counter(wanted)
        for part in reversed(list(self.items.values())):
            if part.recipe and (lacking := needs[part.id] - held.get(part.id, 0)) > 0:
                needs[part.id] -= lacking
                needs.update({id_: each * lacking for id_, each in part.recipe.items()})
        return +needs

    def needed_above(self, rank: int, held: Mapping[str, int]) -> Counter[str]:
        """What all the ranks above this one take, broken down."""
        wanted = sum((Counter(above.items) for above in self.ranks[rank:]), Counter[str]())
        return self.broken_down(wanted, held)

    def with_ingredients(self, item_ids: Iterable[str]) -> set[str]:
        """These items and everything that goes into them, down to the resources."""
        found = set(item_ids)
        for item in reversed(list(self.items.values())):
            if item.id in found:
                found.update(item.recipe)
        return found


def catalogue(config: Config) -> Catalogue:
    return config.derive(_build)


def lineage(config: Config, key: str) -> list[WorldEntry]:
    """A world, its template, that one's template…, stopping at a cycle or an unknown key."""
    entries = {entry.key: entry for entry in config[WorldsSettings].worlds}
    line: list[WorldEntry] = []
    while key in entries:
        line.append(entries.pop(key))
        key = line[-1].template or ""
    return line


def inherited(line: list[WorldEntry], by_world: Mapping[str, Mapping[K, V]]) -> dict[K, V]:
    return {k: v for entry in reversed(line) for k, v in by_world.get(entry.key, {}).items()}


def item_id(reference: str, active_keys: list[str]) -> str:
    """The id that a rank's cost refers to: `2:piece1` is the second active world's."""
    position, _, kind = reference.partition(":")
    positions = {str(number): key for number, key in enumerate(active_keys, start=1)}
    return f"{positions[position]}:{kind}" if position in positions else reference


def _build(config: Config) -> Catalogue:
    active = [entry.key for entry in config[WorldsSettings].worlds if entry.active]
    worlds = {world.key: world for world in _worlds(config, active)}
    items: dict[str, Item] = {}
    for world in worlds.values():
        items |= {item.id: item for item in _resources(config, world)}
        _add_pyramid(config, world, items)
    craft = config[CraftSettings]
    recipe = {f"{key}:piece3": 1 for key in active}
    colour = config[ResourcesSettings].rarities["diabetic"].colour
    price = craft.prices.get(CAKE, _price_from(recipe, items, craft))
    cake = craft.cake
    items[CAKE] = Item(CAKE, None, CAKE, cake.name, colour, cake.item, price, recipe, cake.effect)
    for good in goods(config):
        items[good.id] = Item(
            good.id, None, good.kind, good.name, good.colour, good.look, 0, good=good
        )
    ranks = tuple(_ranks(config, active))
    pieces = {key: one.name for key, one in designs(config).items() if isinstance(one, Piece)}
    return Catalogue(worlds, items, ranks, config[CurrenciesSettings].currencies, pieces)


def _worlds(config: Config, active: list[str]) -> Iterator[World]:
    settings = config[WorldsSettings]
    rank_keys = [rank.key for rank in config[RanksSettings].ranks]
    for entry in settings.worlds:
        position = active.index(entry.key) + 1 if entry.active else None
        gate = entry.required_rank or settings.gates[:position][-1]
        line = lineage(config, entry.key)
        yield World(
            entry.key,
            entry,
            position,
            required_rank=rank_keys.index(gate) + 1,
            rates=next(ancestor.rates for ancestor in line if ancestor.rates),
            resources=inherited(line, config[ResourcesSettings].worlds),
            jar=next((ancestor.jar for ancestor in line if ancestor.jar), DEFAULT_JAR),
        )


def _resources(config: Config, world: World) -> Iterator[Item]:
    for rarity in RARITIES:
        own, shared = world.resources[rarity], config[ResourcesSettings].rarities[rarity]
        key = world.key
        yield Item(f"{key}:{rarity}", key, rarity, own.name, shared.colour, own.item, shared.price)


def _add_pyramid(config: Config, world: World, items: dict[str, Item]) -> None:
    craft = config[CraftSettings]
    entries = inherited(lineage(config, world.key), craft.worlds)
    rarities = config[ResourcesSettings].rarities
    colours: dict[str, str] = {
        ingot: rarities[rarity].colour for ingot, rarity in zip(INGOTS, RARITIES, strict=False)
    }
    for kind, by_kind in craft.recipes().items():
        recipe = {f"{world.key}:{ingredient}": count for ingredient, count in by_kind.items()}
        item = Item(
            f"{world.key}:{kind}",
            world.key,
            kind,
            entries[kind].name,
            colours.get(kind, world.entry.colour),
            entries[kind].item,
            craft.prices.get(kind, _price_from(recipe, items, craft)),
            recipe,
            entries[kind].effect,
        )
        items[item.id] = item


def _price_from(recipe: Mapping[str, int], items: Mapping[str, Item], craft: CraftSettings) -> int:
    return int(craft.price_bonus * sum(items[id_].price * count for id_, count in recipe.items()))


def _ranks(config: Config, active: list[str]) -> Iterator[Rank]:
    unlocked: frozenset[Unlock] = frozenset()
    for number, entry in enumerate(config[RanksSettings].ranks, start=1):
        unlocked = unlocked.union(entry.unlocks)
        items: Counter[str] = Counter()
        for reference, count in entry.items.items():
            items[item_id(reference, active)] += count
        yield Rank(
            number,
            entry.key,
            entry.name,
            entry.colour,
            entry.sale_multiplier,
            entry.cookies,
            dict(items),
            unlocked,
            config[ToolsSettings].tiers[entry.key],
        )
