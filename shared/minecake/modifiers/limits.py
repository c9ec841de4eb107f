"""A limit is how many of something a player may have. A perk may raise it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from minecake.config.model import Config
from minecake.infra.database import Connection
from minecake.modifiers import perks, store


@dataclass(frozen=True)
class Limit:
    """Its name for players is the text `limit.<key>`, with dashes for underscores."""

    key: str
    of_everyone: Callable[[Config], int]

    async def of(self, connection: Connection, config: Config, holder: int) -> int:
        stored = await store.perks_of(connection, config.registry, [holder])
        own = perks.parse(stored.get(holder, ""))
        raised = (
            raiser.limits(config, perks.in_use(config, own, raiser.kind)).get(self.key, 0)
            for raiser in config.registry.all(RaisedLimits)
        )
        return max([self.of_everyone(config), *raised])


@dataclass(frozen=True)
class RaisedLimits:
    """The perks of this kind raise limits."""

    kind: str
    limits: Callable[[Config, Mapping[str, int]], Mapping[str, int]]
    """This is given a player's levels by key, and returns their limits by key."""
