"""The formatter writes the console's texts, numbers and names in one language."""

import functools
from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import date
from pathlib import Path

from babel.dates import format_skeleton

from minecake.admin.v1.catalogue_pb2 import Figure
from minecake.base.clock import to_datetime
from minecake.base.phrases import Phrase, Value
from minecake.base.registry import Registry
from minecake.catalogue.build import catalogue
from minecake.config.edits import Change
from minecake.config.model import Config
from minecake.config.texts import DefaultTexts
from minecake.ledger.book import CORRECTIONS
from minecake.modifiers.rules import CHANCES
from minecake.modifiers.wording import gain_name, source_name
from minecake.runtime.operator_views import NoteNames
from minecake.runtime.statements import name_of_kind
from minecake.terrain.spaces import is_mine
from minecake.text import dates, numbers
from minecake.text.numbers import NO_BREAK_SPACE, babel_locale
from minecake.text.translations import Translations, load_translations
from minecake.text.translator import Translator, plain

Choices = list[tuple[str, str]]

_TEXTS = Path(__file__).with_name("texts.yml")
_KINDS_WITH_OPERATORS_NOTES = (
    *("give", "take", "grant", "import", "plugin-debit", "plugin-credit"),
    *CORRECTIONS,
)


@functools.cache
def _console_texts(registry: Registry) -> dict[str, Translations]:
    provided = (own.folder / "texts/console.yml" for own in registry.all(DefaultTexts))
    return load_translations(_TEXTS, *filter(Path.exists, provided))


class Formatter:
    def __init__(self, language: str, config: Config) -> None:
        self._language = language
        self._config = config
        self._game = catalogue(config)
        self._texts = _console_texts(config.registry)[language]

    def knows(self, key: str) -> bool:
        return key in self._texts

    def say(self, key: str, /, **values: object) -> str:
        return self._texts.render(key, values, str)

    def or_itself(self, group: str, name: str) -> str:
        return self.say(f"{group}.{name}") if self.knows(f"{group}.{name}") else name

    def number(self, exact: object) -> str:
        return numbers.format_number(str(exact), self._language).replace(" ", NO_BREAK_SPACE)

    def change(self, setting: str, before: str, after: str) -> Change:
        before, after = (self.or_itself("switched", value) for value in (before, after))
        return Change(setting, before, after).with_numbers(
            lambda number: self.number(f"{number.normalize():f}")
        )

    def whole(self, exact: object) -> str:
        return self.number(str(exact).partition(".")[0])

    def signed(self, exact: object) -> str:
        sign = "\u2212" if str(exact).startswith("-") else "+"
        return sign + self.number(str(exact).lstrip("+-"))

    def figure(self, figure: Figure, side: str) -> str:
        if not figure.HasField(side):
            return "\u2013"
        value = getattr(figure, side)
        if figure.kind == "rhythm" and value < 10:
            return f"{self.rough(value)}{NO_BREAK_SPACE}s"
        seconds = {"hours": 3600, "rhythm": 1}.get(figure.kind)
        return self.duration(value * seconds) if seconds else self.rough(value)

    def rough(self, value: float) -> str:
        return numbers.format_rounded(value, self._language).replace(" ", NO_BREAK_SPACE)

    def duration(self, seconds: float) -> str:
        return dates.format_duration(seconds, self._language)

    def instant(self, unix_ms: int) -> str:
        return dates.format_instant(to_datetime(unix_ms), self._language)

    def exact_instant(self, unix_ms: int) -> str:
        return to_datetime(unix_ms).isoformat()

    def rank(self, number: int) -> str:
        return self._game.rank(number).name.by_locale()[self._language]

    def rank_with(self, key: str) -> str:
        return dict(self.rank_choices()).get(key, key)

    def world(self, key: str) -> str:
        if is_mine(key):
            return self.say("social.in-a-mine")
        world = self._game.worlds.get(key)
        return world.entry.name.by_locale()[self._language] if world else key

    def day(self, day: date) -> str:
        return dates.format_day(day, self._language)

    def weekday(self, day: date) -> str:
        return dates.format_weekday(day, self._language)

    def short_day(self, unix_ms: int) -> str:
        return format_skeleton("MMMd", to_datetime(unix_ms), locale=babel_locale(self._language))

    def asset(self, key: str) -> str:
        """Name a currency, an item or a counter."""
        if key.startswith("found:"):
            return self.say("player.found", item=self.asset(key.removeprefix("found:")))
        if piece := self._game.pieces.get(key.partition("#")[0]):
            return f"{self.name(piece)} #{key.partition('#')[2]}"
        named = self._game.currencies.get(key) or self._game.items.get(key)
        return named.name.by_locale()[self._language] if named else self.or_itself("counter", key)

    def kind(self, kind: str) -> str:
        """Name a kind of transaction as players read it."""
        if self.knows(f"kind.{kind}"):
            return self.say(f"kind.{kind}")
        return name_of_kind(Translator(self._config, self._language), kind)

    def note(self, kind: str, note: str) -> str:
        """Put names for the keys in a note that the game wrote. An operator's stays as it is."""
        if kind in _KINDS_WITH_OPERATORS_NOTES:
            return note
        names: dict[str, Value] = {}
        for own in self._config.registry.all(NoteNames):
            if kind in own.kinds:
                names |= own.by_key(self._config)

        def named(word: str) -> str:
            key, mark, number = word.partition("#")
            name = self.name(names[key]) if key in names else self.or_itself("note", key)
            return f"{name} {mark}{number}".strip()

        return " ".join(map(named, note.split()))

    def operator(self, name: str) -> str:
        """Name whoever made a change: an account, an API key, or staff in the game."""
        if name == "key:(root)":
            return self.say("access.root-key")
        kind, _, key = name.partition(":")
        return self.say(f"access.{kind}", name=key) if kind in ("key", "game") and key else name

    def scope(self, scope: str) -> str:
        return self.scope_name(scope) + self.say("field.colon") + self.say(f"scope.{scope}")

    def scope_name(self, scope: str) -> str:
        return (
            self.name(Phrase(f"operator.scope.{scope}")) if self.knows(f"scope.{scope}") else scope
        )

    def gain(self, gain: str) -> str:
        return self.name(gain_name(self._config, gain))

    def source(self, source: str) -> str:
        return self.name(source_name(self._config, source))

    def factor(self, gain: str, value: str) -> str:
        if gain in CHANCES:
            return f"{self.rough(100 * float(value))}{NO_BREAK_SPACE}%"
        return f"×{NO_BREAK_SPACE}{self.number(value)}"

    def name(self, value: Value) -> str:
        return plain(Translator(self._config, self._language).show(value))

    def field(self, name: str) -> str:
        """Name a form's field, and the resource or craft that it belongs to, if any."""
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

    def named_choices(self, names: Mapping[str, Value]) -> Choices:
        return [(key, self.name(name)) for key, name in names.items()]

    def currency_choices(self) -> Choices:
        return [(key, self.asset(key)) for key in self._game.currencies]

    def asset_choices(self, held: Iterable[str] = ()) -> Choices:
        """List all assets, then those that are held but no longer exist, so they can be taken."""
        names = {id_: self.asset(id_) for id_ in self._game.items}
        uses = Counter(names.values())
        items = [
            (id_, f"{name} ({id_})" if uses[name] > 1 else name) for id_, name in names.items()
        ]
        choices = self.currency_choices() + items
        former = sorted(set(held) - dict(choices).keys())
        return choices + [(id_, self.say("player.former", id=id_)) for id_ in former]
