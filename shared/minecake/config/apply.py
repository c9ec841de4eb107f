"""Makes a checked configuration the running one."""

from dataclasses import dataclass

from minecake.config import store
from minecake.config.model import Config
from minecake.game.catalogue import catalogue
from minecake.game.spaces import generation_of
from minecake.runtime.database import Connection
from minecake.terrain import epochs


@dataclass(frozen=True)
class Applied:
    version: int
    outdated: list[str]
    """Worlds whose terrain had other generation settings. Regenerated only if that was asked."""


async def apply(tx: Connection, config: Config, now_ms: int, *, regenerate: bool) -> Applied:
    published = await store.publish(tx, config, now_ms)
    current = await epochs.current(tx)
    outdated = [
        world
        for world in catalogue(config).worlds.values()
        if world.key in current and current[world.key].generation != generation_of(world)
    ]
    if regenerate:
        for world in outdated:
            await epochs.begin(
                tx, world.key, generation_of(world), now_ms, after=current[world.key]
            )
    return Applied(published.version, [world.key for world in outdated])
