"""Configuration versions in Postgres, and the one that a process runs."""

import json
import logging
from dataclasses import dataclass

from minecake.config.edits import Trees
from minecake.config.model import Config
from minecake.runtime.clock import to_datetime
from minecake.runtime.database import Connection, Database, lock

log = logging.getLogger(__name__)

_OLD_VERSIONS_KEPT = 4


@dataclass(frozen=True)
class Stored:
    config: Config
    files: Trees
    """As they were last applied. The console's edits are where the configuration differs."""

    @property
    def is_edited(self) -> bool:
        return self.files != self.config.trees


async def latest(connection: Connection) -> Stored:
    """Version 0, with no file, in an empty database."""
    row = await connection.fetchrow(
        "SELECT version, trees, coalesce(files, trees) FROM configs ORDER BY version DESC LIMIT 1"
    )
    return (
        Stored(Config(json.loads(row[1]), row[0]), json.loads(row[2]))
        if row
        else Stored(Config({}), {})
    )


async def lock_latest(tx: Connection) -> Stored:
    await lock(tx, "config")
    return await latest(tx)


async def lock_if_empty(tx: Connection) -> bool:
    """Of the processes that start on a new database, one is told to fill it, and the rest wait."""
    return not await latest_version(tx) and not (await lock_latest(tx)).config.version


async def publish(tx: Connection, config: Config, files: Trees, now_ms: int) -> int:
    """Make a checked configuration the current one, unless it already is. Returns its version."""
    stored, trees = await lock_latest(tx), json.dumps(config.trees, ensure_ascii=False)
    is_new = json.dumps(stored.config.trees, ensure_ascii=False) != trees
    version = stored.config.version + is_new
    await tx.execute(
        "INSERT INTO configs (version, trees, applied_at, files) VALUES ($1, $2, $3, $4)"
        " ON CONFLICT (version) DO UPDATE SET files = $4",
        version,
        trees,
        to_datetime(now_ms),
        None if files == config.trees else json.dumps(files, ensure_ascii=False),
    )
    return version


async def latest_version(connection: Connection) -> int:
    version: int = await connection.fetchval("SELECT coalesce(max(version), 0) FROM configs")
    return version


class LiveConfig:
    """Read `current` once for each call or batch, which then sees a single version."""

    current: Config

    def __init__(self, database: Database) -> None:
        self._database = database
        self._versions: dict[int, Config] = {}

    async def refresh(self) -> None:
        async with self._database.connection() as connection:
            version = await latest_version(connection)
        config = await self.version(version)
        if not hasattr(self, "current") or config.version > self.current.version:
            self.current = config
            log.info("running configuration", extra={"config_version": version})

    async def version(self, version: int) -> Config:
        if version in self._versions:
            return self._versions[version]
        async with self._database.connection() as connection:
            trees = await connection.fetchval(
                "SELECT trees FROM configs WHERE version = $1", version
            )
        config = self._versions[version] = Config(json.loads(trees), version)
        for old in sorted(self._versions)[: -_OLD_VERSIONS_KEPT - 1]:
            del self._versions[old]
        return config
