"""Tell the balance tool what mined keys lead to. Keys from votes are not counted."""

from collections import Counter, defaultdict

from minecake.catalogue.goods import id_of
from minecake.catalogue.treasures import treasures
from minecake.config.model import Config
from minecake.runtime.forecasts import Lottery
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
                won[reward.gives] += chance * reward.amount
        chances.update(won)
        keys = won
    return chances


PROVIDED = [Lottery(KEYS, _chances)]
