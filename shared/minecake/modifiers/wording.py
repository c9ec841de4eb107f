"""These are the words for gains, and for what raises them."""

from decimal import Decimal

from minecake.base.phrases import Phrase, Value
from minecake.catalogue.build import catalogue
from minecake.config.model import Config
from minecake.config.texts import DEFAULT_LOCALE
from minecake.modifiers.perks import PerkKind
from minecake.modifiers.rules import CHANCES, SALE
from minecake.text.translator import Translator


def gain_name(config: Config, gain: str) -> Value:
    """Name a gain, given either as the configuration writes it or as its stat."""
    currency = catalogue(config).currencies.get("cookies" if gain == SALE else gain)
    if currency:
        return currency.name
    key = f"gain.{gain.replace('_', '-')}"
    return Phrase(key) if Translator(config, DEFAULT_LOCALE).knows(key) else gain


def bonus(config: Config, gain: str, percent: Decimal) -> Phrase:
    key = "gain.chance" if gain in CHANCES else "gain.bonus"
    return Phrase(key, gain=gain_name(config, gain), percent=percent)


def source_name(config: Config, source: str) -> Value:
    """Name a modifier's source, which is a perk, an item, or has a text of its own."""
    kind, _, key = source.partition(":")
    for perk in config.registry.all(PerkKind):
        if perk.kind == kind and perk.name_of:
            return Phrase(f"gain.source.{kind}", name=perk.name_of(config, key))
    if item := catalogue(config).items.get(source):
        return item
    for text in (f"gain.source.{kind}-{key}", f"gain.source.{kind}"):
        if Translator(config, DEFAULT_LOCALE).knows(text):
            return Phrase(text)
    return source
