"""hud.yml, and the placeholders and pills that follow from it."""

import functools
from collections.abc import Iterator, Sequence
from typing import Annotated

from pydantic import Field

from minecake import amounts
from minecake.config.model import Config
from minecake.config.problems import Problem
from minecake.config.values import Colour, Key, Label, Model, Names, Settings
from minecake.game.catalogue import catalogue
from minecake.game.checks import unknown
from minecake.game.endgame import PetsSettings
from minecake.game.seasons import SeasonsSettings
from minecake.game.systems import currencies_in_use, is_on
from minecake.ledger import assets
from minecake.ledger.assets import Holdings
from minecake.modifiers.perks import Perk, in_use
from minecake.players import Player
from minecake.text.numbers import format_compact
from minecake.v1 import screen_pb2 as pb

_BESIDES_CURRENCIES = "level", "blocks", "rank", "prestige", "ascension", "gang", "pet"


class Pill(Model):
    name: Names
    icon: Label
    colour: Colour


class HudSettings(Settings):
    file = "hud.yml"

    pills: Annotated[dict[Key, Pill], Field(max_length=16)]


def pills_show_something(config: Config) -> Iterator[Problem]:
    known = [*catalogue(config).currencies, *_BESIDES_CURRENCIES]
    for key in config[HudSettings].pills:
        yield from unknown(HudSettings.file, ("pills", key), key, "placeholder", known)


def parts(
    config: Config, player: Player, perks: Sequence[Perk], holdings: Holdings, level: int
) -> tuple[bytes, bytes]:
    """The placeholders, and the pills. A pill needs the resource pack for its icon."""
    values: dict[str, str] = {}
    if is_on(config, "hud"):
        locale = player.locale
        counts = {
            key: holdings[asset] // amounts.MILLI
            for key, asset, is_seasonal in config.derive(_currencies)
            if not is_seasonal or asset in holdings
        }
        counts |= {"level": level, "blocks": holdings[assets.BLOCKS]}
        values = {key: format_compact(count, locale) for key, count in counts.items()}
        values |= _standing(config, locale, player.rank, player.prestige, player.ascension, perks)
        values["gang"] = player.gang_tag * is_on(config, "gangs")
    placeholders = pb.Placeholders(names=values, values=values.values())
    shown = [key for key in config[HudSettings].pills if player.has_pack and values.get(key)]
    pills = pb.Pills(names=shown, values=[values[key] for key in shown])
    return (
        pb.Screen(placeholders=placeholders).SerializeToString(),
        pb.Screen(pills=pills).SerializeToString(),
    )


def _currencies(config: Config) -> list[tuple[str, str, bool]]:
    seasonal = {season.currency for season in config[SeasonsSettings].seasons.values()}
    return [(key, assets.currency(key), key in seasonal) for key in currencies_in_use(config)]


@functools.lru_cache(maxsize=4096)
def _standing(
    config: Config, locale: str, rank: int, prestige: int, ascension: int, perks: Sequence[Perk]
) -> dict[str, str]:
    pets = config[PetsSettings].pets
    active = [
        f"{pets[key].name.by_locale()[locale]} {level}"
        for key, level in in_use(config, perks, "pet").items()
        if key in pets
    ]
    return {
        "rank": catalogue(config).rank(rank).name.by_locale()[locale],
        "prestige": f"P{prestige}" * bool(prestige or ascension),
        "ascension": f"A{ascension}" * bool(ascension),
        "pet": "".join(active),
    }
