"""The console's texts and numbers, in one language."""

import functools
import math
import re
from collections.abc import Iterable
from pathlib import Path

from minecake.admin.v1.catalogue_pb2 import Figure
from minecake.base import amounts
from minecake.base.clock import to_datetime
from minecake.base.phrases import Value
from minecake.catalogue.build import catalogue
from minecake.config import files
from minecake.config.model import Config
from minecake.config.texts import LOCALES
from minecake.modifiers.rules import CHANCES
from minecake.modifiers.wording import gain_name, source_name
from minecake.terrain.spaces import is_mine
from minecake.text.voice import Voice, plain
from minecake_economy.seasons.rules import day_at
from minecake_economy.seasons.settings import SeasonsSettings
from minecake_progression.enchants.settings import EnchantsSettings

Choices = list[tuple[str, str]]

_NO_BREAK = "\u00a0"


@functools.cache
def _texts() -> dict[str, dict[str, list[str]]]:
    return files.parse("texts.yml", (Path(__file__).parent / "texts.yml").read_bytes()).tree


class Words:
    def __init__(self, language: str, config: Config) -> None:
        self._language = language
        self._config = config
        self._game = catalogue(config)

    def knows(self, key: str) -> bool:
        group, _, name = key.partition(".")
        return name in _texts().get(group, {})

    def say(self, key: str, /, **values: object) -> str:
        group, _, name = key.partition(".")
        return _texts()[group][name][LOCALES.index(self._language)].format(**values)

    def or_itself(self, group: str, name: str) -> str:
        return self.say(f"{group}.{name}") if self.knows(f"{group}.{name}") else name

    def cause(self, english: str) -> str:
        """A configuration's problems are found in English. One with no pattern stays so."""
        if self._language == "fr":
            for pattern, french in _texts()["causes"].values():
                english = re.sub(pattern, french, english)
        return english

    def number(self, exact: object) -> str:
        return amounts.readable(str(exact), self._language).replace(" ", _NO_BREAK)

    def whole(self, exact: object) -> str:
        return self.number(str(exact).partition(".")[0])

    def signed(self, exact: object) -> str:
        sign = "\u2212" if str(exact).startswith("-") else "+"
        return sign + self.number(str(exact).lstrip("+-"))

    def figure(self, figure: Figure, side: str) -> str:
        if not figure.HasField(side):
            return "\u2013"
        value, seconds = getattr(figure, side), {"hours": 3600, "rhythm": 1}.get(figure.kind)
        return self.duration(value * seconds) if seconds else self.rough(value)

    def rough(self, value: float) -> str:
        """To three digits."""
        if value >= 1e6:
            return amounts.short(int(float(f"{value:.3g}")), self._language)
        decimals = max(0, 2 - math.floor(math.log10(value))) if value > 0 else 0
        rounded = f"{float(f'{value:.3g}'):.{min(decimals, 9)}f}"
        return self.number(rounded.rstrip("0").rstrip(".") if "." in rounded else rounded)

    def duration(self, seconds: float) -> str:
        unit, length = ("s", 1) if seconds < 100 else ("min", 60) if seconds < 3600 else ("h", 3600)
        return f"{self.rough(seconds / length)}{_NO_BREAK}{unit}"

    def instant(self, unix_ms: int) -> str:
        return f"{to_datetime(unix_ms):%Y-%m-%d %H:%M} UTC"

    def rank(self, number: int) -> str:
        return self._game.rank(number).name.by_locale()[self._language]

    def world(self, key: str) -> str:
        if is_mine(key):
            return self.say("social.in-a-mine")
        world = self._game.worlds.get(key)
        return world.entry.name.by_locale()[self._language] if world else key

    def season(self, key: str) -> str:
        return self._as_in_game(self._config[SeasonsSettings].seasons[key].name)

    def day(self, unix_ms: int) -> str:
        return day_at(self._config, unix_ms).isoformat()

    def asset(self, key: str) -> str:
        """A currency, an item or a counter."""
        if key.startswith("found:"):
            return self.say("player.found", item=self.asset(key.removeprefix("found:")))
        if piece := self._game.pieces.get(key.partition("#")[0]):
            return f"{self._as_in_game(piece)} #{key.partition('#')[2]}"
        named = self._game.currencies.get(key) or self._game.items.get(key)
        return named.name.by_locale()[self._language] if named else self.or_itself("counter", key)

    def kind(self, kind: str) -> str:
        """Of a transaction, as players read it."""
        voice, key = Voice(self._config, self._language), f"history.kind.{kind}"
        if self.knows(f"kind.{kind}") or not voice.knows(key):
            return self.or_itself("kind", kind)
        return plain(voice.say(key, name="", who=""))

    def gain(self, gain: str) -> str:
        return self._as_in_game(gain_name(self._config, gain))

    def source(self, source: str) -> str:
        return self._as_in_game(source_name(self._config, source))

    def factor(self, gain: str, value: str) -> str:
        if gain in CHANCES:
            return f"{self.rough(100 * float(value))}{_NO_BREAK}%"
        return f"×{_NO_BREAK}{self.number(value)}"

    def _as_in_game(self, value: Value) -> str:
        return plain(Voice(self._config, self._language).show(value))

    def field(self, name: str) -> str:
        """A form's field. One of a resource or a craft also says which."""
        group, _, rest = name.partition(".")
        if group not in ("resources", "crafts"):
            return self.or_itself("field", name)
        kind, _, part = rest.partition(".")
        return f"{self.or_itself('part', kind)} · {self.or_itself('field', part)}"

    def worlds(self, keys: Iterable[str]) -> str:
        return ", ".join(map(self.world, keys))

    def choices(self, group: str, keys: Iterable[str]) -> Choices:
        return [(key, self.say(f"{group}.{key}")) for key in keys]

    def places(self, count: int) -> Choices:
        return [(str(place), str(place)) for place in range(1, count + 1)]

    def world_choices(self, *, active: bool = False) -> Choices:
        worlds = self._game.active_worlds if active else self._game.worlds.values()
        return [(world.key, self.world(world.key)) for world in worlds]

    def rank_choices(self) -> Choices:
        return [(rank.key, self.rank(rank.number)) for rank in self._game.ranks]

    def gain_choices(self, gains: Iterable[str]) -> Choices:
        return [(gain, self.gain(gain)) for gain in gains]

    def enchant_choices(self) -> Choices:
        enchants = self._config[EnchantsSettings].enchants
        return [(key, self._as_in_game(enchant.name)) for key, enchant in enchants.items()]

    def currency_choices(self) -> Choices:
        return [(key, self.asset(key)) for key in self._game.currencies]

    def asset_choices(self, held: Iterable[str] = ()) -> Choices:
        """What is `held` and no longer exists comes last, so that it can be taken."""
        items = [(id_, f"{self.asset(id_)} ({id_})") for id_ in self._game.items]
        choices = self.currency_choices() + items
        former = sorted(set(held) - dict(choices).keys())
        return choices + [(id_, self.say("player.former", id=id_)) for id_ in former]
