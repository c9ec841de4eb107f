"""These checks hold between the worlds, resources, craft, ranks and tools files."""

from collections.abc import Iterator, Sequence

from minecake.base.explanations import Explainer, Explanation
from minecake.base.values import Names
from minecake.catalogue.build import catalogue, item_id
from minecake.catalogue.kinds import CAKE, CRAFTED, RARITIES
from minecake.catalogue.model import Catalogue, Rank
from minecake.catalogue.settings import (
    CraftSettings,
    RanksSettings,
    ResourcesSettings,
    ToolsSettings,
    WorldsSettings,
)
from minecake.catalogue.templates import inherited, lineage
from minecake.config.model import Config, unknown
from minecake.config.problems import KeyPath, Problem

explain = Explainer(__file__)

WORLDS, RANKS, TOOLS = WorldsSettings.file, RanksSettings.file, ToolsSettings.file


def keys_refer_to_something(config: Config) -> Iterator[Problem]:
    settings = config[WorldsSettings]
    worlds = [entry.key for entry in settings.worlds]
    ranks = [entry.key for entry in config[RanksSettings].ranks]
    yield from _repeated(WORLDS, "worlds", worlds)
    yield from _repeated(RANKS, "ranks", ranks)
    for index, gate in enumerate(settings.gates):
        yield from unknown(WORLDS, ("gates", index), gate, "rank", ranks)
    for index, entry in enumerate(settings.worlds):
        at = ("worlds", index)
        yield from unknown(WORLDS, (*at, "template"), entry.template, "world", worlds)
        yield from unknown(WORLDS, (*at, "required-rank"), entry.required_rank, "rank", ranks)
    for listing in (config[ResourcesSettings], config[CraftSettings]):
        for key in listing.worlds:
            yield from unknown(listing.file, ("worlds", key), key, "world", worlds)
    tiers = config[ToolsSettings].tiers
    for key in tiers:
        yield from unknown(TOOLS, ("tiers", key), key, "rank", ranks)
    for key in ranks:
        if key not in tiers:
            yield Problem(TOOLS, ("tiers",), explain("no-tier", rank=key))


def worlds_are_complete(config: Config) -> Iterator[Problem]:
    for index, entry in enumerate(config[WorldsSettings].worlds):
        line = lineage(config, entry.key)
        if line[-1].template:
            cycle = " → ".join([*(ancestor.key for ancestor in line), line[-1].template])
            yield Problem(
                WORLDS, ("worlds", index, "template"), explain("template-circle", worlds=cycle)
            )
        if not any(ancestor.rates for ancestor in line):
            yield Problem(WORLDS, ("worlds", index), explain("no-rates"))
        listed = {
            *inherited(line, config[ResourcesSettings].worlds),
            *inherited(line, config[CraftSettings].worlds),
        }
        for file, kinds in ((ResourcesSettings.file, RARITIES), (CraftSettings.file, CRAFTED)):
            if missing := ", ".join(kind for kind in kinds if kind not in listed):
                yield Problem(file, ("worlds", entry.key), explain("items-lacking", kinds=missing))


def ranks_can_be_reached(config: Config) -> Iterator[Problem]:
    game = catalogue(config)
    active = [world.key for world in game.active_worlds]
    if not any(world.is_open_to(1) for world in game.worlds.values()):
        yield Problem(WORLDS, ("worlds",), explain("no-first-world"))
        return
    if not game.items[CAKE].recipe and CAKE not in game.ranks[0].price.items:
        yield Problem(WORLDS, ("worlds",), explain("empty-cake"))
    if game.ranks[0].price.money or game.ranks[0].price.items:
        yield Problem(RANKS, ("ranks", 0), explain("first-rank-priced"))
    for holder, rank in zip(game.ranks, game.ranks[1:], strict=False):
        at = ("ranks", holder.number)
        if "cookies" in rank.price.money and not _can_earn(game, holder):
            why = explain("rank-earns-nothing", rank=rank.name, holder=holder.name)
            yield Problem(RANKS, (*at, "cookies"), why)
        said: list[Explanation] = []
        for reference in config[RanksSettings].ranks[holder.number].items:
            obstacle = _obstacle(game, holder, rank.name, item_id(reference, active))
            if obstacle and obstacle not in said:
                said.append(obstacle)
                yield Problem(RANKS, (*at, "items", reference), obstacle)


def ranks_cost_what_exists(config: Config) -> Iterator[Problem]:
    game = catalogue(config)
    if not game.active_worlds:
        yield Problem(WORLDS, ("worlds",), explain("no-world-on"))
    for index, rank in enumerate(game.ranks):
        for item in rank.price.items:
            yield from unknown(RANKS, ("ranks", index, "items"), item, "item", game.items)


def _can_earn(game: Catalogue, holder: Rank) -> bool:
    return any(
        rate and game.items[f"{world.key}:{rarity}"].price
        for world in game.worlds.values()
        if world.is_open_to(holder.number)
        for rarity, rate in world.rates.effective().items()
    )


def _obstacle(game: Catalogue, holder: Rank, rank: Names, wanted: str) -> Explanation | None:
    position = wanted.partition(":")[0]
    count = len(game.active_worlds)
    if position.isdecimal() and int(position[:9]) > count:
        active = explain("active-worlds", count=count) if count > 1 else explain("one-active-world")
        return explain("rank-needs-position", rank=rank, position=position, active=active)
    if wanted not in game.items:
        return explain("rank-needs-no-item", rank=rank, item=wanted)
    needed = game.with_ingredients([wanted])
    for world in game.worlds.values():
        for rarity, rate in world.rates.effective().items():
            if f"{world.key}:{rarity}" not in needed:
                continue
            if not world.entry.active:
                return explain("rank-needs-world-off", rank=rank, world=world.key)
            if not world.is_open_to(holder.number):
                why = explain(
                    "rank-needs-closed-world", rank=rank, world=world.key, holder=holder.name
                )
                is_asked_for = wanted == CAKE and world.entry.in_cake
                return why + explain("or-leave-the-cake") if is_asked_for else why
            if not rate:
                return explain("rank-needs-rate", rank=rank, item=f"{world.key}:{rarity}")
    return None


def _repeated(file: str, listing: str, keys: Sequence[str]) -> Iterator[Problem]:
    for index, key in enumerate(keys):
        if key in keys[:index]:
            yield Problem(file, (listing, index, "key"), explain("key-used-twice", key=key))


def unknown_reward(
    config: Config, file: str, path: KeyPath, gives: str | None
) -> Iterator[Problem]:
    game = catalogue(config)
    return unknown(file, path, gives, "currency or item", [*game.currencies, *game.items])


def unknown_rank(config: Config, file: str, path: KeyPath, key: str) -> Iterator[Problem]:
    return unknown(file, path, key, "rank", [rank.key for rank in catalogue(config).ranks])


def inactive_world(config: Config, file: str, path: KeyPath, key: str | None) -> Iterator[Problem]:
    active = [world.key for world in catalogue(config).active_worlds]
    return unknown(file, path, key, "active world", active)
