"""Features provide these to add to what a player sees and hears. The juice service hosts them."""

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from minecake.config.model import Config
from minecake.infra.database import Connection
from minecake.ledger.assets import Holdings
from minecake.modifiers.perks import Perk
from minecake.players.reading import Player
from minecake.runtime.unit_of_work import UnitOfWork
from minecake.v1.manifest_pb2 import Manifest


@dataclass(frozen=True)
class MomentKind:
    """This kind of moment has an entry in juice.yml, and texts under `moment.<kind>`."""

    kind: str


@dataclass(frozen=True)
class Placeholder:
    """Game servers get this value with each screen, and hud.yml may show it in a pill."""

    name: str
    value: Callable[[Config, Player, Sequence[Perk]], str]


@dataclass(frozen=True)
class ScreenPart:
    draw: Callable[
        [Connection, Config, Sequence[Player], Mapping[int, Holdings]],
        Awaitable[Mapping[int, bytes]],
    ]
    """This returns, for each player's holder, the bytes of a Screen that holds the part alone."""


@dataclass(frozen=True)
class ManifestPart:
    fill: Callable[[Config, Manifest], None]


@dataclass(frozen=True)
class SharedPlaceholders:
    """Game servers ask for these values, which are the same for every player."""

    groups: Callable[[Config], Iterable[str]]
    """Each name starts with that of its group, and a group is read only if it is wanted."""
    values: Callable[[UnitOfWork, str, str], Awaitable[Mapping[str, str]]]
    """This is given a group and a language."""
