"""What differs for every player between two configurations: worlds, systems, gates and prices."""

from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import NamedTuple, get_args

from minecake import amounts
from minecake.admin.v1.catalogue_pb2 import Consequence
from minecake.config.model import Config
from minecake.game import endgame
from minecake.game.catalogue import Catalogue, Rank, catalogue
from minecake.game.endgame import Cost
from minecake.game.gear import GearSettings, designs, pieces_of
from minecake.game.goods import id_of
from minecake.game.seasons import SeasonsSettings
from minecake.game.settings import Unlock
from minecake.game.systems import System, is_on
from minecake.game.together import GangsSettings, MinesSettings
from minecake_admin.catalogue.sentences import Value, consequence, joined, listed, say


class PriceOrGate(NamedTuple):
    kind: str
    key: str
    what: Value
    meaning: object
    """Unlike its words, this does not change when something is only renamed."""
    words: Value
    ids: str = ""
    """Of its items, which tell it from another with the same words."""


def differences(before: Config, after: Config) -> Iterator[Consequence]:
    yield from _worlds(catalogue(before), catalogue(after))
    for system in get_args(System):
        if is_on(before, system) != is_on(after, system):
            yield consequence("system-on" if is_on(after, system) else "system-off", what=system)
    yield from _ranks(catalogue(before), catalogue(after))
    earlier = {(new.kind, new.key): new for new in _prices_and_gates(before)}
    for new in _prices_and_gates(after):
        old = earlier.get((new.kind, new.key), new)
        if old.meaning == new.meaning:
            continue
        was, becomes = old.words, new.words
        if was == becomes and new.ids:
            was, becomes = (say("list.of", part=one.words, whole=one.ids) for one in (old, new))
        yield consequence(new.kind, what=new.what, before=was, after=becomes)


def _worlds(before: Catalogue, after: Catalogue) -> Iterator[Consequence]:
    for key, world in {**before.worlds, **after.worlds}.items():
        name = world.entry.name
        if key not in after.worlds:
            yield consequence("world-removed", what=name, key=key)
        elif key not in before.worlds:
            yield consequence("world-added", what=name, key=key)
        elif world.entry.active != before.worlds[key].entry.active:
            yield consequence("world-on" if world.entry.active else "world-off", what=name)


def _ranks(before: Catalogue, after: Catalogue) -> Iterator[Consequence]:
    old, new = ({rank.key: rank for rank in game.ranks} for game in (before, after))
    for key, rank in (old | new).items():
        if key not in new:
            yield consequence("rank-removed", what=rank.name)
        elif key not in old:
            yield consequence("rank-added", what=rank.name, number=rank.number)
    if moved := [
        rank.name for rank in after.ranks if old.get(rank.key, rank).number != rank.number
    ]:
        yield consequence("ranks-moved", what=listed(moved))


def _prices_and_gates(config: Config) -> Iterator[PriceOrGate]:
    game = catalogue(config)
    for key, what, rank in _gates(config):
        yield PriceOrGate("gate", key, what, rank.key, rank.name)
    for rank in game.ranks:
        yield _priced(
            game, "rank-price", rank.key, rank.name, {"cookies": rank.cookies}, rank.items
        )
    for rank in game.ranks:
        multiplier = rank.sale_multiplier
        yield PriceOrGate("rank-multiplier", rank.key, rank.name, multiplier, multiplier)
    played = {None, *(world.key for world in game.active_worlds)}
    items = [item for item in game.items.values() if item.world in played]
    for item in items:
        yield _priced(game, "recipe", item.id, item.name, {}, item.recipe)
    for item in items:
        yield _priced(game, "sale-price", item.id, item.name, {"cookies": item.price})
    for key, what, currency, amount in _purchases(config):
        yield _priced(game, "price", key, what, {currency: amount})
    for key, what, cost in _levels(config):
        base, step = (_money(game, cost.currency, amount) for amount in (cost.base, cost.step))
        yield PriceOrGate("price", key, what, cost, say("list.levels", base=base, step=step))


def _gates(config: Config) -> Iterator[tuple[str, Value, Rank]]:
    game = catalogue(config)
    ranks = {rank.key: rank for rank in game.ranks}
    for world in game.active_worlds:
        yield f"world {world.key}", world.entry.name, game.rank(world.required_rank)
    for unlock in get_args(Unlock):
        if rank := game.first_rank_with(unlock):
            yield unlock, say(f"list.{unlock}"), rank
    for key, crate in config[endgame.CratesSettings].crates.items():
        yield f"crate {key}", crate.name, ranks[crate.rank]
    boosts = config[endgame.BoostsSettings]
    for key, vial in boosts.types.items():
        for tier in range(1, len(boosts.tiers) + 1):
            item = game.items[id_of("vial", key, tier)]
            yield item.id, item.name, ranks[vial.ranks.get(tier, game.rank(1).key)]


def _purchases(config: Config) -> Iterator[tuple[str, Value, str, int]]:
    items = catalogue(config).items
    for item, offer in config[endgame.ShopSettings].offers.items():
        yield item, items[item].name, offer.currency, offer.price
    for key, season in config[SeasonsSettings].seasons.items():
        for item, price in season.shop.items():
            what = say("list.of", part=items[item].name, whole=season.name)
            yield f"{key} {item}", what, season.currency, price
        for design, piece in pieces_of(config, key):
            yield f"piece {design}", piece.name, season.currency, piece.price
    for number, tier in enumerate(config[GearSettings].tiers):
        yield f"tier {number}", tier.name, tier.cost.currency, tier.cost.amount
    for key, settings in _gangs_and_mines(config):
        yield key, say(f"list.{key}"), settings.cost.currency, settings.cost.amount


def _levels(config: Config) -> Iterator[tuple[str, Value, Cost]]:
    for key, enchant in config[endgame.EnchantsSettings].enchants.items():
        yield f"enchant {key}", enchant.name, enchant.cost
    for design_key, design in designs(config).items():
        for key, own in design.enchants.items():
            yield f"{design_key} {key}", say("list.of", part=own.name, whole=design.name), own.cost
    for key, settings in _gangs_and_mines(config):
        yield f"{key} level", say(f"list.{key}-level"), settings.level_cost


def _gangs_and_mines(config: Config) -> Iterator[tuple[str, GangsSettings | MinesSettings]]:
    if is_on(config, "gangs"):
        yield "gang", config[GangsSettings]
    if is_on(config, "mines"):
        yield "mine", config[MinesSettings]


def _priced(
    game: Catalogue,
    kind: str,
    key: str,
    what: Value,
    money: Mapping[str, int],
    items: Mapping[str, int] = {},
) -> PriceOrGate:
    parts = [_money(game, currency, amount) for currency, amount in money.items() if amount]
    parts += [joined("{n} × {item}", n=n, item=game.items[id_].name) for id_, n in items.items()]
    return PriceOrGate(kind, key, what, (money, items), listed(parts), ", ".join(items))


def _money(game: Catalogue, currency: str, thousandths: int) -> Value:
    amount = Decimal(amounts.exact(thousandths))
    return joined("{amount} {name}", amount=amount, name=game.currencies[currency].name)
