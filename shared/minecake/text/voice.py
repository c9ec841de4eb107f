"""Turns phrases into MiniMessage in one language."""

import re
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal

from minecake.base import amounts
from minecake.base.phrases import Cash, Phrase, Value
from minecake.base.values import Names, namespaced
from minecake.catalogue.build import catalogue
from minecake.catalogue.settings import Effect
from minecake.config.model import Config
from minecake.config.texts import LANGUAGES, PLACEHOLDER
from minecake.v1 import reply_pb2

_TAG_OR_ESCAPE = re.compile(r"\\([\\<])|<[^<>]*>")
_UNSAFE = re.compile(r"[§\x00-\x1f\x7f]")


def escape(text: str) -> str:
    """Text that MiniMessage shows as it is. It throws on §, which has no escape."""
    return _UNSAFE.sub("?", text).replace("\\", "\\\\").replace("<", "\\<")


def plain(markup: str) -> str:
    return _TAG_OR_ESCAPE.sub(lambda match: match[1] or "", markup)


def effect_message(effect: Effect) -> reply_pb2.Effect:
    return reply_pb2.Effect(id=namespaced(effect.id), level=effect.level, seconds=effect.seconds)


class Voice:
    def __init__(self, config: Config, locale: str) -> None:
        self.config = config
        self.locale = locale
        self._templates = config[LANGUAGES[locale]].by_key

    def say(self, key: str, /, **values: Value) -> str:
        return self._fill(key, values)

    def knows(self, key: str) -> bool:
        return key in self._templates

    def reply(self, *lines: Phrase, actions: Iterable[reply_pb2.Action] = ()) -> reply_pb2.Reply:
        return reply_pb2.Reply(texts=[self.show(line) for line in lines], actions=actions)

    def show(self, value: Value) -> str:
        match value:
            case str():
                return escape(value)
            case int():
                return amounts.readable(str(value), self.locale)
            case Decimal():
                return amounts.readable(f"{value.normalize():f}", self.locale)
            case Cash():
                return self._cash(value)
            case Names():
                return escape(value.by_locale()[self.locale])
            case Phrase():
                return self._fill(value.key, value.values)
            case Sequence():
                return ", ".join(map(self.show, value))
            case _:
                return f"<{value.colour}>{self.show(value.name)}</{value.colour}>"

    def _fill(self, key: str, values: Mapping[str, Value]) -> str:
        return PLACEHOLDER.sub(lambda match: self.show(values[match[1]]), self._templates[key])

    def _cash(self, cash: Cash) -> str:
        number = amounts.readable(amounts.exact(cash.thousandths), self.locale)
        currency = catalogue(self.config).currencies[cash.currency]
        return f"<{currency.colour}>{escape(currency.symbol)} {number}</{currency.colour}>"
