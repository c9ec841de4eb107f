"""Crates add their keys to the catalogue and to what mining finds."""

from collections.abc import Iterator
from decimal import Decimal

from minecake.base.phrases import Phrase
from minecake.base.values import Names
from minecake.catalogue.circulation import Source, Sources
from minecake.catalogue.goods import Good, GoodKind, id_of
from minecake.catalogue.treasures import TreasureKind
from minecake.config.model import Config
from minecake.runtime.config_review import Gates
from minecake.runtime.operator_views import Undoable
from minecake.runtime.player_views import MomentKind
from minecake_economy.crates.settings import KEYS, CratesSettings


def _keys(config: Config) -> Iterator[Good]:
    for key, crate in config[CratesSettings].crates.items():
        yield Good("key", key, crate.key.name, crate.colour, crate.key.item, use=("crate", key))


def _describe(config: Config, key: Good) -> Phrase:
    return Phrase("good.key", crate=config[CratesSettings].crates[key.of].name)


def _mined(config: Config) -> dict[str, Decimal]:
    return {id_of("key", key): crate.mined for key, crate in config[CratesSettings].crates.items()}


def _sources(config: Config) -> Iterator[Source]:
    for key, crate in config[CratesSettings].crates.items():
        for reward in crate.rewards:
            if reward.gives:
                yield Source(reward.gives, takes=id_of("key", key))


def _gates(config: Config) -> Iterator[tuple[str, Names, str]]:
    for key, crate in config[CratesSettings].crates.items():
        yield f"crate {key}", crate.name, crate.rank


PROVIDED = [
    GoodKind("key", CratesSettings.file, _keys, _describe, place=20),
    TreasureKind(KEYS, "crates", _mined),
    Sources(_sources),
    Gates(_gates, "crates"),
    MomentKind("reward"),
    Undoable("crate"),
]
