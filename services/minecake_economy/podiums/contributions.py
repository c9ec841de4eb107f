"""The checks of settings and the balance tool learn here what the podiums give."""

from collections.abc import Iterator

from minecake.catalogue.circulation import Source, Sources
from minecake.catalogue.prizes import Prize, amounts_of, unknown_in
from minecake.config.model import Config
from minecake.config.problems import KeyPath, Problem
from minecake.runtime.forecasts import Reward, Rewards
from minecake_economy.podiums.settings import PodiumsSettings

_DAYS = {"day": 1, "week": 7, "month": 365 / 12}


def prizes_exist(config: Config) -> Iterator[Problem]:
    for path, prize in _prizes(config):
        yield from unknown_in(config, PodiumsSettings.file, path, prize)


def _prizes(config: Config) -> Iterator[tuple[KeyPath, Prize]]:
    for length, by_score in config[PodiumsSettings].prizes.items():
        for score, prizes in by_score.items():
            for who, places in {"players": prizes.players, "gangs": prizes.gangs}.items():
                for index, prize in enumerate(places):
                    yield ("prizes", length, score, who, index), prize


def _sources(config: Config) -> Iterator[Source]:
    for _, prize in _prizes(config):
        yield from (Source(gives, is_a_gift=True) for gives in prize)


def _rewards(config: Config, rank: int) -> Iterator[Reward]:
    """Follow a player who is first in every list."""
    for length, by_score in config[PodiumsSettings].prizes.items():
        for first in (prizes.players[0] for prizes in by_score.values() if prizes.players):
            yield Reward(amounts_of(first, rank), every_days=_DAYS[length])


SOURCES = Sources(_sources)
REWARDS = Rewards("podiums", _rewards, is_for_winners=True)
