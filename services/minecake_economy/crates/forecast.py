"""Tell the balance tool what a key gives, and what mined keys lead to."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from fractions import Fraction

from minecake.catalogue.goods import id_of
from minecake.catalogue.treasures import treasures
from minecake.config.model import Config
from minecake.runtime.forecasts import Exchange, Exchanges, Lottery
from minecake_economy.crates.settings import KEYS, CratesSettings

_KEYS_FROM_KEYS = 20
"""A crate's keys are followed into further crates this many times."""


def _chances(config: Config) -> Counter[str]:
    chances: Counter[str] = Counter()
    keys = {found.id: found.chance for found in treasures(config)}
    for _ in range(_KEYS_FROM_KEYS):
        won: dict[str, float] = defaultdict(float)
        for key, crate in config[CratesSettings].crates.items():
            for reward in crate.rewards:
                chance = keys.get(id_of("key", key), 0) * float(crate.odds(reward)) / 100
                if reward.gives:
                    won[reward.gives] += chance * reward.amount
        chances.update(won)
        keys = won
    return chances


def _openings(config: Config) -> Iterator[Exchange]:
    for key, crate in config[CratesSettings].crates.items():
        weights = sum(reward.weight for reward in crate.rewards)
        won: dict[str, Fraction] = defaultdict(Fraction)
        for reward in crate.rewards:
            if reward.gives:
                won[reward.gives] += Fraction(reward.amount * reward.weight, weights)
        yield Exchange(f"open the crate {key}", {id_of("key", key): Fraction(1)}, won)


PROVIDED = [Lottery(KEYS, _chances), Exchanges("crates", _openings)]
