"""What must hold between the files of gear, gangs, mines, rounds and seasons, and the others."""

from collections.abc import Iterator

from minecake.config.model import Config
from minecake.config.problems import KeyPath, Problem
from minecake.game.catalogue import catalogue
from minecake.game.checks import unknown
from minecake.game.commands import CommandsSettings
from minecake.game.gear import GearSettings, SetsSettings
from minecake.game.seasons import SeasonsSettings
from minecake.game.together import AirdropsSettings, GangsSettings, KothSettings, MinesSettings

FILES = (
    GearSettings,
    SetsSettings,
    SeasonsSettings,
    GangsSettings,
    MinesSettings,
    KothSettings,
    AirdropsSettings,
)
_GEAR, _SETS, _SEASONS, _GANGS, _MINES, _KOTH, _AIRDROPS = (settings.file for settings in FILES)


def keys_refer_to_something(config: Config) -> Iterator[Problem]:
    game, koth, airdrops = catalogue(config), config[KothSettings], config[AirdropsSettings]
    seasons, givable = config[SeasonsSettings].seasons, [*game.currencies, *game.items]
    for file, path, currency in currencies_taken(config):
        yield from unknown(file, (*path, "currency"), currency, "currency", game.currencies)
    for key in config[SetsSettings].sets:
        yield from unknown(_SETS, ("sets", key), key, "season", seasons)
    for key, season in seasons.items():
        for item in season.shop:
            yield from unknown(_SEASONS, ("seasons", key, "shop", item), item, "item", game.items)
    for key in koth.bank_rewards:
        yield from unknown(_KOTH, ("bank-rewards", key), key, "currency", game.currencies)
    for key in koth.player_rewards:
        yield from unknown(_KOTH, ("player-rewards", key), key, "currency or item", givable)
    for index, reward in enumerate(airdrops.rewards):
        at = "rewards", index, "gives"
        yield from unknown(_AIRDROPS, at, reward.gives, "currency or item", givable)
    active = [world.key for world in game.active_worlds]
    yield from unknown(_KOTH, ("zone", "world"), koth.zone.world, "active world", active)
    yield from unknown(_AIRDROPS, ("world",), airdrops.world, "active world", active)


def seasons_are_their_own(config: Config) -> Iterator[Problem]:
    names = {name for entry in config[CommandsSettings].commands.values() for name in entry.names}
    currencies = {"cookies"}
    for key, season in config[SeasonsSettings].seasons.items():
        if season.currency in currencies:
            yield Problem(_SEASONS, ("seasons", key, "currency"), "must be this season's alone")
        for name in names.intersection(season.commands):
            cause = f"the name '{name}' is used twice"
            yield Problem(_SEASONS, ("seasons", key, "commands"), cause)
        names.update(season.commands)
        currencies.add(season.currency)


def currencies_taken(config: Config) -> Iterator[tuple[str, KeyPath, str]]:
    gear, sets = config[GearSettings], config[SetsSettings]
    yield from ((_GEAR, ("tiers", n, "cost"), t.cost.currency) for n, t in enumerate(gear.tiers))
    for index, step in enumerate(gear.awakenings):
        yield _GEAR, ("awakenings", index, "cost"), step.cost.currency
    for key, one in gear.types.items():
        for name, enchant in one.enchants.items():
            yield _GEAR, ("types", key, "enchants", name, "cost"), enchant.cost.currency
    for season, pieces in sets.sets.items():
        for key, piece in pieces.items():
            for name, enchant in piece.enchants.items():
                yield _SETS, ("sets", season, key, "enchants", name, "cost"), enchant.cost.currency
    yield _SETS, ("unbinding",), sets.unbinding.currency
    yield _SETS, ("awakening", "cost"), sets.awakening.cost.currency
    for bought in (config[GangsSettings], config[MinesSettings]):
        yield bought.file, ("cost",), bought.cost.currency
        yield bought.file, ("level-cost",), bought.level_cost.currency
    for key, one_season in config[SeasonsSettings].seasons.items():
        if one_season.shop or sets.sets.get(key):
            yield _SEASONS, ("seasons", key), one_season.currency
