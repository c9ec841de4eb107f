"""KOTH tells game servers where its zone is, is a source of its rewards, and has dates."""

from collections.abc import Iterator

from minecake.base.phrases import Phrase
from minecake.catalogue.circulation import Source, Sources
from minecake.config.model import Config
from minecake.config.systems import is_on
from minecake.runtime.agenda import Dated, Dates, rounds
from minecake.runtime.operator_views import Undoable
from minecake.runtime.player_views import ManifestPart, MomentKind
from minecake.v1.manifest_pb2 import KothZone, Manifest
from minecake.v1.reply_pb2 import Place
from minecake_social.koth.settings import KothSettings


def _add_zone(config: Config, manifest: Manifest) -> None:
    if is_on(config, "koth"):
        zone = config[KothSettings].zone
        at = Place(space=zone.world, x=zone.x + 0.5, y=zone.y, z=zone.z + 0.5)
        manifest.koth_zone.CopyFrom(
            KothZone(at=at, radius=float(zone.radius), height=float(zone.height))
        )


def _sources(config: Config) -> list[Source]:
    settings = config[KothSettings]
    return [Source(gives) for gives in (*settings.player_rewards, *settings.bank_rewards)]


def _dates(config: Config, from_ms: int, to_ms: int) -> Iterator[Dated]:
    settings = config[KothSettings]
    what = Phrase("history.kind.koth")
    return rounds("koth", what, settings.schedule, settings.max_minutes, from_ms, to_ms)


PROVIDED = [
    Dates("koth", _dates),
    ManifestPart(_add_zone),
    Sources(_sources),
    MomentKind("koth-start"),
    MomentKind("koth-control"),
    MomentKind("koth-won"),
    MomentKind("koth-over"),
    Undoable("koth"),
]
