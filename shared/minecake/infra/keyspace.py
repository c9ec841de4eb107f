"""A keyspace is one namespace of Redis keys, with the Lua scripts that work on it."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path
from typing import Any

from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from minecake.infra.tls import Tls

Argument = bytes | str | int
Script = Callable[[Sequence[Argument]], Awaitable[Any]]

_SCRIPT_SECONDS = 2

# Scripts build their keys from NS. `run_id` changes whenever Redis starts, so data that is not
# marked with the current one may have come back from an older save.
_PRELUDE = """\
local NS = KEYS[1]
local function run_id()
  return string.match(redis.call('INFO', 'server'), 'run_id:(%x+)')
end
"""


class Keyspace:
    def __init__(self, url: str, namespace: str, tls: Tls | None = None) -> None:
        secured = {}
        if tls:
            url = url.replace("redis://", "rediss://", 1)
            secured = {"ssl_ca_certs": tls.authority, "ssl_certfile": tls.certificate}
            secured["ssl_keyfile"] = tls.key
        pool = BlockingConnectionPool.from_url(
            url,
            max_connections=32,
            timeout=1,
            socket_timeout=None,  # it costs a task for each write: scripts have their own limit
            socket_connect_timeout=1,
            retry=Retry(NoBackoff(), 0),  # the caller knows whether running twice is safe
            protocol=2,
            **secured,
        )
        self.redis = Redis.from_pool(pool)
        self._prefix = f"{{{namespace}}}:"

    def key(self, name: str) -> str:
        return self._prefix + name

    def script(self, *parts: Path) -> Script:
        source = _PRELUDE + "\n".join(part.read_text(encoding="utf-8") for part in parts)
        registered = self.redis.register_script(source)

        async def run(arguments: Sequence[Argument]) -> Any:
            async with asyncio.timeout(_SCRIPT_SECONDS):
                return await registered([self._prefix], arguments)

        return run

    async def close(self) -> None:
        await self.redis.aclose()
