"""Words for gains, for what raises them, and for what each of the endgame's items does."""

from decimal import Decimal

from minecake.config.model import Config
from minecake.game import endgame
from minecake.game.catalogue import catalogue
from minecake.game.goods import Good
from minecake.modifiers.rules import CHANCES, SALE
from minecake.text.phrases import Phrase, Value, duration
from minecake.text.templates import DEFAULT_LOCALE
from minecake.text.voice import Voice


def gain_name(config: Config, gain: str) -> Value:
    """For a gain as the configuration writes it, or for its stat."""
    currency = catalogue(config).currencies.get("cookies" if gain == SALE else gain)
    if currency:
        return currency.name
    key = f"gain.{gain.replace('_', '-')}"
    return Phrase(key) if Voice(config, DEFAULT_LOCALE).knows(key) else gain


def bonus(config: Config, gain: str, percent: Decimal) -> Phrase:
    key = "gain.chance" if gain in CHANCES else "gain.bonus"
    return Phrase(key, gain=gain_name(config, gain), percent=percent)


def source_name(config: Config, source: str) -> Value:
    """Of a modifier."""
    kind, _, key = source.partition(":")
    named: dict[str, endgame.Enchant] | dict[str, endgame.Skin] = {}
    if kind == "enchant":
        named = config[endgame.EnchantsSettings].enchants
    elif kind == "skin":
        named = config[endgame.SkinsSettings].skins
    if entry := named.get(key):
        return Phrase(f"gain.source.{kind}", name=entry.name)
    if item := catalogue(config).items.get(source):
        return item
    text = f"gain.source.{source.replace(':', '-') if kind == 'boost' else kind}"
    return Phrase(text) if Voice(config, DEFAULT_LOCALE).knows(text) else source


def describe(config: Config, good: Good) -> Phrase:
    match good.kind:
        case "vial":
            tier = config[endgame.BoostsSettings].tiers[good.level - 1]
            gain, time = gain_name(config, good.of), duration(tier.minutes * 60_000, exact=True)
            return Phrase("good.vial", gain=gain, multiplier=tier.multiplier, time=time)
        case "fragment":
            percent = config[endgame.FragmentsSettings].percent * good.level
            return Phrase("good.fragment", bonus=bonus(config, good.of, percent))
        case "key":
            return Phrase("good.key", crate=config[endgame.CratesSettings].crates[good.of].name)
        case "pet":
            pets = config[endgame.PetsSettings]
            return Phrase("good.pet", bonus=bonus(config, pets.pets[good.of].gain, pets.percent))
        case "scroll":
            skin = config[endgame.SkinsSettings].skins[good.of]
            if skin.gain:
                return Phrase(
                    "good.scroll-with-bonus", bonus=bonus(config, skin.gain, skin.percent)
                )
            return Phrase("good.scroll")
        case "book":
            return Phrase("good.book")
