"""Airdrops are a source of their rewards, and have dates and two moments."""

from collections.abc import Iterator

from minecake.base.phrases import Phrase
from minecake.catalogue.circulation import Source, Sources
from minecake.config.model import Config
from minecake.runtime.agenda import Dated, Dates, rounds
from minecake.runtime.operator_views import Undoable
from minecake.runtime.player_views import MomentKind
from minecake_social.airdrops.settings import AirdropsSettings


def _sources(config: Config) -> list[Source]:
    return [Source(reward.gives) for reward in config[AirdropsSettings].rewards]


def _dates(config: Config, from_ms: int, to_ms: int) -> Iterator[Dated]:
    settings = config[AirdropsSettings]
    what = Phrase("history.kind.airdrop")
    return rounds("airdrop", what, settings.schedule, settings.max_minutes, from_ms, to_ms)


PROVIDED = [
    Dates("airdrops", _dates),
    Sources(_sources),
    MomentKind("airdrop-soon"),
    MomentKind("airdrop"),
    Undoable("airdrop"),
]
