"""The checks of settings and the balance tool learn here what quests name and give."""

from collections import Counter
from collections.abc import Iterator

from minecake.base.explanations import Explainer
from minecake.base.periods import Period
from minecake.catalogue.build import catalogue
from minecake.catalogue.circulation import Source, Sources
from minecake.catalogue.kinds import CAKE, CRAFTED, RARITIES
from minecake.catalogue.prizes import Prize, amounts_of, unknown_in
from minecake.config.model import Config, unknown
from minecake.config.problems import KeyPath, Problem
from minecake.runtime.forecasts import Reward, Rewards
from minecake_progression.quests import rules
from minecake_progression.quests.settings import QuestsSettings

explain = Explainer(__file__)

_FILE = QuestsSettings.file


def prizes_exist(config: Config) -> Iterator[Problem]:
    for path, prize in _prizes(config):
        yield from unknown_in(config, _FILE, path, prize)


def items_exist(config: Config) -> Iterator[Problem]:
    """Check what quests name. One that names a position with no world is just never drawn."""
    worlds = catalogue(config).worlds
    for length, offer in config[QuestsSettings].offers.items():
        for key, entry in offer.quests.items():
            kinds = RARITIES if entry.do == "find" else CRAFTED
            place = (entry.of or "").partition(":")[0]
            places = [*worlds, place] if place.isdecimal() else worlds
            known = [*kinds, *(f"{one}:{kind}" for one in places for kind in kinds)]
            path = length, "quests", key, "of"
            if entry.do == "find":
                yield from unknown(_FILE, path, entry.of, "thing to find", known, explain)
            else:
                yield from unknown(_FILE, path, entry.of, "thing to craft", [*known, CAKE], explain)


def _prizes(config: Config) -> Iterator[tuple[KeyPath, Prize]]:
    for length, offer in config[QuestsSettings].offers.items():
        yield (length, "gives"), offer.gives
        for key, entry in offer.quests.items():
            yield (length, "quests", key, "gives"), entry.gives or {}


def _sources(config: Config) -> Iterator[Source]:
    for _, prize in _prizes(config):
        yield from (Source(gives, is_a_gift=True) for gives in prize)


def _rewards(config: Config, rank: int) -> Iterator[Reward]:
    """Follow a player who finishes every quest. Each is as likely to be drawn as any other."""
    for length, offer in config[QuestsSettings].offers.items():
        period = Period(length, 1)
        keys = [quest.key for quest in rules.possible_at(config, period, rank)]
        total = sum((amounts_of(offer.prize_for(key), rank) for key in keys), Counter[str]())
        drawn = min(offer.draws, len(keys))
        mean = {gives: amount * drawn / len(keys) for gives, amount in total.items()}
        yield Reward(mean, every_days=period.day_after - period.first_day)


SOURCES = Sources(_sources)
REWARDS = Rewards("quests", _rewards)
