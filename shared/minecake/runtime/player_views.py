"""Features provide these to add to what a player sees and hears. The juice service hosts them."""

from collections.abc import Awaitable, Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from minecake.base.phrases import Phrase
from minecake.config.model import Config
from minecake.config.systems import is_on
from minecake.infra.database import Connection
from minecake.ledger.assets import Holdings
from minecake.modifiers.perks import Perk
from minecake.players.reading import Player
from minecake.runtime.unit_of_work import PlayerCall, UnitOfWork
from minecake.v1.manifest_pb2 import Manifest
from minecake.v1.screen_pb2 import BossBar

BarPainter = Callable[[Holdings], BossBar | None]
"""This draws one player's bar from what they hold, with what they have just mined."""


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
class OwnBossBars:
    painters: Callable[[Connection, Config, Sequence[Player]], Awaitable[Mapping[int, BarPainter]]]
    """This gives a painter for each holder who has a bar. It is asked again for a new snapshot."""


@dataclass(frozen=True)
class SaleWarnings:
    """While this system is on, the commands that sell ask here what to warn a player of."""

    system: str
    by_hand: Callable[[PlayerCall, Mapping[str, int], Mapping[str, int]], Awaitable[list[Phrase]]]
    """This is given the items to be sold, then all that are held. A warning stops the sale."""
    by_autosell: Callable[[PlayerCall, Collection[str]], Awaitable[list[Phrase]]]
    """This is given the rarities that were just chosen."""


def sale_warnings(config: Config) -> list[SaleWarnings]:
    return [one for one in config.registry.all(SaleWarnings) if is_on(config, one.system)]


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
