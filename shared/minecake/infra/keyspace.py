"""A keyspace is one namespace of Redis keys, with the Lua scripts that work on it."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.connection import AbstractConnection
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import MasterDownError, ReadOnlyError, ResponseError

from minecake.infra import redis_setup
from minecake.infra.environment import SetupError
from minecake.infra.outages import Unavailable
from minecake.infra.tls import Tls

Argument = bytes | str | int
Script = Callable[[Sequence[Argument]], Awaitable[Any]]

_SCRIPT_SECONDS = 2
_PRELUDE = Path(__file__).with_name("prelude.lua").read_text(encoding="utf-8")
_PASSING_REFUSALS = "NOREPLICAS", "MISCONF", "BUSY", "RESTORED"
"""Redis lacks replicas, cannot save, is held up by a script, or is in another timeline."""


class Unchanged(NamedTuple):
    """A script that is given this works only if a hash has these values, and this `run`."""

    key: str
    fields: bytes
    """They are written as `name=value`, with spaces between them."""


class Changed(Exception):
    """A script found a hash changed, and did nothing."""


class _Pool(BlockingConnectionPool):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._current: set[AbstractConnection] = set()

    def expire(self) -> None:
        """Have each connection opened again before its next use."""
        self._current.clear()

    async def ensure_connection(self, connection: AbstractConnection) -> None:
        if connection not in self._current:
            await connection.disconnect(nowait=True)
            self._current.add(connection)
        await super().ensure_connection(connection)


class _Redis(Redis):
    async def execute_command(self, *words: Any, **options: Any) -> Any:
        try:
            return await super().execute_command(*words, **options)  # type: ignore[no-untyped-call]
        except ResponseError as error:
            if any(code in str(error).replace("-", " ").split() for code in _PASSING_REFUSALS):
                raise Unavailable(f"Redis: {error}") from error
            raise


class Keyspace:
    def __init__(self, url: str, namespace: str, tls: Tls | None = None) -> None:
        secured = {}
        if tls:
            url = url.replace("redis://", "rediss://", 1)
            secured = {"ssl_ca_certs": tls.authority, "ssl_certfile": tls.certificate}
            secured["ssl_keyfile"] = tls.key
        try:
            self._pool = _Pool.from_url(
                url,
                max_connections=32,
                timeout=1,
                socket_timeout=None,  # it costs a task for each write: scripts have their own limit
                socket_connect_timeout=1,
                retry=Retry(NoBackoff(), 0),  # the caller knows whether running twice is safe
                protocol=2,
                **secured,
            )
        except ValueError as error:
            raise SetupError(f"MINECAKE_REDIS_URL cannot be used: {error}") from error
        self.redis = _Redis.from_pool(self._pool)
        self._prefix = f"{{{namespace}}}:"
        self._is_checked = False
        self._run_id = b""
        self.timeline = 0
        """Once this is set, scripts fail while Redis holds another timeline's keys."""

    async def check(self) -> None:
        """Refuse a Redis that can never work. The first script does so, if this has not."""
        if not self._is_checked:
            async with asyncio.timeout(_SCRIPT_SECONDS):
                await redis_setup.check(self.redis, self._prefix)
            self._is_checked = True

    def key(self, name: str) -> str:
        return self._prefix + name

    def script(self, *parts: Path, in_any_timeline: bool = False) -> Script:
        body = "\n".join(part.read_text(encoding="utf-8") for part in parts)
        registered = self.redis.register_script(
            f"{_PRELUDE}local answer = (function()\n{body}\nend)()\n"
            "if type(answer) == 'table' and answer.err then return answer end\n"
            "return {run_id(), answer or false}"
        )

        async def run(arguments: Sequence[Argument]) -> Any:
            await self.check()
            arguments = [*arguments, 0 if in_any_timeline else self.timeline, self._run_id]
            try:
                async with asyncio.timeout(_SCRIPT_SECONDS):
                    run_id, answer = await registered([self._prefix], arguments)
            except (ReadOnlyError, MasterDownError, TimeoutError, Unavailable):
                self._pool.expire()  # the address may lead to a new primary by now
                raise
            if self._run_id and run_id != self._run_id:
                self._pool.expire()  # the other connections may still lead to the old one
            self._run_id = run_id
            return answer

        return run

    async def close(self) -> None:
        await self.redis.aclose()
