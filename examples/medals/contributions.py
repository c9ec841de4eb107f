"""A medal is an item of the catalogue, and holding it is a perk."""

from collections.abc import Iterator, Mapping

from minecake.base.phrases import Phrase
from minecake.catalogue.circulation import Source, Sources
from minecake.catalogue.goods import Good, GoodKind
from minecake.config.model import Config
from minecake.modifiers.perks import Bonus, PerkKind
from minecake.modifiers.wording import bonus
from minecake_progression.medals.settings import MedalsSettings

HELD = """
    SELECT holder, split_part(asset, ':', 2) AS key, 1 AS level FROM balances
    WHERE asset LIKE 'item/medal:%' AND amount > 0
"""


def _items(config: Config) -> Iterator[Good]:
    for key, medal in config[MedalsSettings].medals.items():
        yield Good("medal", key, medal.name, medal.colour, medal.item, use=("medals",))


def _describe(config: Config, item: Good) -> Phrase:
    return bonus(config, "cookies", config[MedalsSettings].medals[item.of].percent)


def _bonuses(config: Config, held: Mapping[str, int]) -> Iterator[Bonus]:
    for key, medal in config[MedalsSettings].medals.items():
        if key in held:
            yield Bonus(f"medal:{key}", "cookies", medal.percent)


ITEM = GoodKind("medal", MedalsSettings.file, _items, _describe)
SOURCES = Sources(lambda config: [Source(item.id) for item in _items(config)])
PERK = PerkKind("medal", "medals", HELD, _bonuses, held_as="medal")
