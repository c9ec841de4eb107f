"""These checks hold between crates.yml and the other files."""

from collections.abc import Iterator

from minecake.catalogue.checks import unknown_rank, unknown_reward
from minecake.config.model import Config
from minecake.config.problems import Problem
from minecake_economy.crates.settings import CratesSettings


def keys_refer_to_something(config: Config) -> Iterator[Problem]:
    file = CratesSettings.file
    for key, crate in config[CratesSettings].crates.items():
        yield from unknown_rank(config, file, ("crates", key, "rank"), crate.rank)
        for index, reward in enumerate(crate.rewards):
            path = "crates", key, "rewards", index, "gives"
            yield from unknown_reward(config, file, path, reward.gives)
