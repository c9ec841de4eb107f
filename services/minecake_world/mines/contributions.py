"""Private mines have prices, and tell mining which taxes each visitor pays."""

from collections.abc import Iterator, Mapping, Sequence

from minecake.base.prices import Cost, Price
from minecake.base.values import Names
from minecake.catalogue.circulation import Sink, Sinks
from minecake.config.model import Config
from minecake.config.systems import is_on
from minecake.infra.database import Connection
from minecake.internal.v1.snapshot_pb2 import Presence
from minecake.modifiers.snapshots import PresencePart
from minecake.players.reading import Player
from minecake.runtime.config_review import Existing, Possession, Prices, existing_worlds
from minecake.terrain.spaces import is_mine
from minecake_world.mines import progress, store, visits
from minecake_world.mines.settings import MinesSettings
from minecake_world.travel.displaced import Rescue

_A_MINE = Names(fr="Une mine privée", en="A private mine")
_A_LEVEL = Names(fr="Un niveau de mine privée", en="A private mine's level")


async def _add_tolls(
    connection: Connection, online: Sequence[Player], presences: Mapping[int, Presence]
) -> None:
    if in_mines := [player.holder for player in online if player.space != player.world]:
        for holder, toll in (await store.tolls(connection, in_mines)).items():
            presences[holder].toll.CopyFrom(toll)


def _sinks(config: Config) -> Iterator[Sink]:
    settings = config[MinesSettings]
    yield Sink(settings.file, ("cost",), settings.cost.currency)
    yield Sink(settings.file, ("level-cost",), settings.level_cost.currency)


def _prices(config: Config) -> Iterator[tuple[str, Names, Price | Cost]]:
    if is_on(config, "mines"):
        yield "mine", _A_MINE, config[MinesSettings].cost
        yield "mine level", _A_LEVEL, config[MinesSettings].level_cost


def _existing(config: Config) -> Existing:
    return [("mine", _A_MINE, len(config[MinesSettings].sides))]


PROVIDED = [
    progress.MINE,
    PresencePart(_add_tolls),
    Rescue(is_mine, visits.move_to_safety),
    Sinks(_sinks),
    Prices(_prices),
    Possession(_existing, "SELECT owner AS holder, 'mine' AS key, level FROM mines"),
    Possession(
        existing_worlds, "SELECT owner AS holder, world AS key, 1 AS level FROM mines", "mine-lost"
    ),
]
