"""A process runs the latest version of the configuration that it can run whole."""

import asyncio
import logging

from minecake.config import store
from minecake.config.model import Config
from minecake.config.problems import ConfigError
from minecake.config.schema import Schema
from minecake.infra import outages
from minecake.infra.database import Connection, Database
from minecake.infra.environment import SetupError

log = logging.getLogger(__name__)

_OLD_VERSIONS_KEPT = 4


class LiveConfig:
    """Read `current` once for each call or batch, which then sees a single version."""

    current: Config

    def __init__(self, database: Database, schema: Schema) -> None:
        self._database = database
        self._schema = schema
        self.registry = schema.registry
        self._versions: dict[int, Config] = {}
        self._reading = asyncio.Lock()

    async def refresh(self) -> None:
        async with self._database.connection() as connection:
            await self.latest(connection)

    async def latest(self, connection: Connection) -> Config:
        return await self.at(connection, await store.latest_version(connection))

    async def version(self, version: int) -> Config:
        if version in self._versions:
            return self._versions[version]
        async with self._database.connection() as connection:
            return await self.at(connection, version)

    async def at(self, connection: Connection, version: int) -> Config:
        """Return this version or, if this release cannot run it, the last earlier one it can."""
        if config := self._versions.get(version):
            return config
        async with self._reading:
            config = self._versions.get(version) or await self._read(connection, version)
            self._versions[version] = config
        for old in sorted(self._versions)[: -_OLD_VERSIONS_KEPT - 1]:
            del self._versions[old]
        if not hasattr(self, "current") or config.version > self.current.version:
            self.current = config
            log.info("running configuration", extra={"config_version": config.version})
        return config

    async def _read(self, connection: Connection, version: int) -> Config:
        causes = []
        while stored := await store.numbered(connection, version):
            try:
                return await asyncio.to_thread(self._schema.read, stored.trees, version)
            except ConfigError as error:
                causes.append(f"version {version}: {error}")
                outages.report("reading the configuration", outages.Unavailable(causes[-1]))
            version = await store.latest_version(connection, before=version)
            if version in self._versions:
                return self._versions[version]
        raise SetupError("\n".join(["this MineCake can run no stored configuration", *causes[:3]]))
