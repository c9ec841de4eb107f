"""These checks hold between boosts.yml and the other files."""

from collections.abc import Iterator

from minecake.catalogue.checks import unknown_rank
from minecake.config.model import Config
from minecake.config.problems import Problem
from minecake.modifiers.checks import unknown_gain
from minecake_economy.boosts.settings import BoostsSettings


def keys_refer_to_something(config: Config) -> Iterator[Problem]:
    file = BoostsSettings.file
    for key, vial in config[BoostsSettings].types.items():
        yield from unknown_gain(config, file, ("types", key), key)
        for tier, rank in vial.ranks.items():
            yield from unknown_rank(config, file, ("types", key, "ranks", str(tier)), rank)
