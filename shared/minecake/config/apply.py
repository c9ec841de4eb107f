"""Makes a checked configuration the running one."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace

from minecake.config import edits, store
from minecake.config.model import Config
from minecake.config.problems import ConfigError
from minecake.config.schema import Schema
from minecake.game.catalogue import catalogue
from minecake.game.spaces import generation_of
from minecake.runtime.database import Connection, computed
from minecake.terrain import epochs


@dataclass(frozen=True)
class Applied:
    version: int
    regenerated: list[str]
    awaiting_regeneration: list[str]
    kept: list[str] = field(default_factory=list)
    """The settings in which the console won over the files."""


async def apply_files(
    tx: Connection,
    schema: Schema,
    files: Config,
    now_ms: int,
    *,
    regenerate: bool,
    overwrite: bool = False,
) -> Applied:
    """What was changed in the console stays, unless it is to be overwritten."""
    config, stored = files, await store.lock_latest(tx)
    if stored.is_edited and not overwrite:
        try:
            merged = edits.with_edits(stored.files, stored.config.trees, files.trees)
            config = await computed(tx, lambda: schema.checked(merged, {}))
        except ConfigError as error:
            why = "with the console's edits on top: undo them there, or drop them with --overwrite"
            problems = (replace(p, cause=f"{p.cause} ({why})") for p in error.problems)
            raise ConfigError(problems) from None
    regenerated = catalogue(config).worlds if regenerate else ()
    applied = await apply(tx, config, files.trees, now_ms, regenerated)
    kept = [change.setting for change in edits.changes(files.trees, config.trees)]
    return replace(applied, kept=kept)


async def apply(
    tx: Connection, config: Config, files: edits.Trees, now_ms: int, regenerate: Collection[str]
) -> Applied:
    """Of the worlds to `regenerate`, only those whose terrain has other settings are."""
    version = await store.publish(tx, config, files, now_ms)
    current, applied = await epochs.current(tx), Applied(version, [], [])
    for key, world in catalogue(config).worlds.items():
        if key not in current or current[key].generation == generation_of(world):
            continue
        if key in regenerate:
            await epochs.begin(tx, key, generation_of(world), now_ms, after=current[key])
        (applied.regenerated if key in regenerate else applied.awaiting_regeneration).append(key)
    return applied
