"""Configuration versions in Postgres, and the one that a process runs."""

import json
import logging

from minecake.config.model import Config
from minecake.runtime.clock import to_datetime
from minecake.runtime.database import Connection, Database, lock

log = logging.getLogger(__name__)

_OLD_VERSIONS_KEPT = 4


async def publish(tx: Connection, config: Config, now_ms: int) -> Config:
    """Make a checked configuration the current one, unless it already is."""
    await lock(tx, "config")
    trees = json.dumps(config.trees, ensure_ascii=False)
    latest = await tx.fetchrow("SELECT version, trees FROM configs ORDER BY version DESC LIMIT 1")
    if latest and latest["trees"] == trees:
        return Config(config.trees, latest["version"])
    version = latest["version"] + 1 if latest else 1
    await tx.execute(
        "INSERT INTO configs (version, trees, applied_at) VALUES ($1, $2, $3)",
        version,
        trees,
        to_datetime(now_ms),
    )
    return Config(config.trees, version)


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
