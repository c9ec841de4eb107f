"""The HUD is a set of placeholders, some of which hud.yml shows as pills."""

import functools
from collections.abc import Iterator, Sequence
from decimal import Decimal

from minecake.base import amounts
from minecake.catalogue.build import catalogue
from minecake.catalogue.currencies import currencies_in_use, systems_of_currencies
from minecake.config.model import Config, unknown
from minecake.config.problems import Problem
from minecake.config.systems import is_on
from minecake.config.texts import LOCALES
from minecake.ledger import assets
from minecake.ledger.assets import Holdings
from minecake.modifiers.perks import Perk
from minecake.players.reading import Player
from minecake.runtime.player_views import Placeholder
from minecake.text.numbers import format_compact, format_number
from minecake.text.translator import Translator
from minecake.v1 import screen_pb2 as pb
from minecake.v1.manifest_pb2 import Manifest
from minecake_juice.screens import tooltip
from minecake_juice.screens.settings import HudSettings
from minecake_progression.prestige.settings import PrestigeSettings

_OWN_PLACEHOLDERS = (
    *("level", "blocks", "rank", "prestige", "prestige_colour", "ascension"),
    *("next_rank", "next_rank_progress", "multiplier", "world"),
)
_SIDEBAR_LINES = "cookies", "rank", "goal", "jar"
_IN_THE_SIDEBAR = "cookies", "rank", "next_rank", "next_rank_progress", "jar"


def pills_show_something(config: Config) -> Iterator[Problem]:
    provided = [placeholder.name for placeholder in config.registry.all(Placeholder)]
    known = [*catalogue(config).currencies, *_OWN_PLACEHOLDERS, *provided]
    for key in config[HudSettings].pills:
        yield from unknown(HudSettings.file, ("pills", key), key, "placeholder", known)


def add_sidebars(config: Config, manifest: Manifest) -> None:
    """Give the sidebar as a template, so that it adds nothing to what each screen costs."""
    marks = {name: f"{{{name}}}" for name in _IN_THE_SIDEBAR}
    for locale in LOCALES if is_on(config, "hud") else ():
        say = Translator(config, locale).say
        sidebar = manifest.sidebars[locale]
        sidebar.title = say("sidebar.title")
        sidebar.lines.extend(filter(None, (say(f"sidebar.{n}", **marks) for n in _SIDEBAR_LINES)))


class Hud:
    """This draws one player's placeholders and pills. A pill's icon needs the resource pack."""

    def __init__(
        self, config: Config, player: Player, perks: Sequence[Perk], multiplier: Decimal
    ) -> None:
        self._is_on = is_on(config, "hud")
        self._locale = locale = player.locale
        self._currencies = config.derive(_currencies)
        self._pills = config[HudSettings].pills if player.has_pack else ()
        self._lasting = _standing(
            config, locale, player.rank, player.prestige, player.ascension
        ) | {
            placeholder.name: placeholder.value(config, player, perks)
            for placeholder in config.registry.all(Placeholder)
        }
        self._lasting["multiplier"] = format_number(f"{multiplier:f}", locale)
        self._lasting["world"] = player.world
        self._price = tooltip.whole_price(catalogue(config).next_rank(player.rank))

    def parts(self, holdings: Holdings, level: int, held: tooltip.Progress) -> tuple[bytes, bytes]:
        values = self._values(holdings, level, held) if self._is_on else {}
        shown = tuple([key for key in self._pills if values.get(key)])
        colour = values["prestige_colour"] if "prestige" in shown else ""
        names = _placeholder_names(tuple(values))
        placeholders = pb.Screen.FromString(names)
        placeholders.placeholders.values.extend(values.values())
        pills = pb.Screen.FromString(_pill_names(shown, colour))
        pills.pills.values.extend([values[key] for key in shown])
        return placeholders.SerializeToString(), pills.SerializeToString()

    def _values(self, holdings: Holdings, level: int, held: tooltip.Progress) -> dict[str, str]:
        locale = self._locale
        values = {
            key: format_compact(holdings.get(asset, 0) // amounts.MILLI, locale)
            for key, asset, is_occasional in self._currencies
            if not is_occasional or asset in holdings
        }
        values["level"] = format_compact(level, locale)
        values["blocks"] = format_compact(holdings[assets.BLOCKS], locale)
        values["next_rank_progress"] = _percent(held, self._price)
        return values | self._lasting


def _percent(held: tooltip.Progress, price: tooltip.Progress) -> str:
    """Return the mean share that is held of each part of a price. Only a whole price is 100."""
    shares = [100 * count // needed for count, needed in zip(held, price, strict=True)]
    return str(sum(shares) // len(shares)) if shares else "100"


@functools.lru_cache(maxsize=64)
def _placeholder_names(names: Sequence[str]) -> bytes:
    return pb.Screen(placeholders=pb.Placeholders(names=names)).SerializeToString()


@functools.lru_cache(maxsize=256)
def _pill_names(names: Sequence[str], prestige_colour: str) -> bytes:
    colours = [prestige_colour if name == "prestige" else "" for name in names]
    return pb.Screen(pills=pb.Pills(names=names, colours=colours)).SerializeToString()


def _currencies(config: Config) -> list[tuple[str, str, bool]]:
    occasional = systems_of_currencies(config)
    return [(key, assets.currency(key), key in occasional) for key in currencies_in_use(config)]


@functools.lru_cache(maxsize=4096)
def _standing(
    config: Config, locale: str, rank: int, prestige: int, ascension: int
) -> dict[str, str]:
    colour = config[PrestigeSettings].colour(prestige)
    following = catalogue(config).next_rank(rank)
    return {
        "next_rank": following.name.by_locale()[locale] if following else "",
        "rank": catalogue(config).rank(rank).name.by_locale()[locale],
        "prestige": f"P{prestige}" if prestige or ascension else "",
        "prestige_colour": colour if prestige or ascension else "",
        "ascension": f"A{ascension}" if ascension else "",
    }
