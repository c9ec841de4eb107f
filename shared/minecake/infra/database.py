"""These are the connections to Postgres, with a time limit on everything."""

import asyncio
import dataclasses
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

import asyncpg

from minecake.infra.tls import Tls

if TYPE_CHECKING:
    Connection: TypeAlias = asyncpg.pool.PoolConnectionProxy[asyncpg.Record]
else:
    Connection = asyncpg.pool.PoolConnectionProxy

T = TypeVar("T")

POOL_SIZE = 6
TIMEOUT_SECONDS = 5
_CLOSE_SECONDS = 1

_SESSION = {
    # A frozen replica holds its locks for this long at most.
    "idle_in_transaction_session_timeout": "5s",
    "lock_timeout": "4s",
    # Settling's array queries look expensive to the planner, and compiling them costs far more.
    "jit": "off",
}
_BY_KEY = {
    # Postgres would plan `= ANY($1)` for each call, which costs ten times more than running it.
    "plan_cache_mode": "force_generic_plan",
    # A plan that was made while a table was small would go on scanning it once it is large.
    "enable_seqscan": "off",
}


class Database:
    def __init__(
        self, url: str, application: str, tls: Tls | None = None, *, ad_hoc_queries: bool = False
    ) -> None:
        """Set `ad_hoc_queries` for searches and sums, whose best plan depends on the arguments."""
        planning = {} if ad_hoc_queries else _BY_KEY
        self._url = url
        self._application = application
        self._ssl = tls.context if tls else None
        self._pool = asyncpg.create_pool(
            url,
            ssl=self._ssl,
            min_size=0,
            max_size=POOL_SIZE,
            timeout=2,
            command_timeout=TIMEOUT_SECONDS,
            server_settings=_SESSION | planning | {"application_name": application},
            reset=_nothing_to_reset,
        )

    async def open(self) -> None:
        await self._pool

    async def close(self) -> None:
        """Close the pool, waiting briefly for a cancelled job to give its connection back."""
        async with asyncio.timeout(_CLOSE_SECONDS):
            await self._pool.close()  # which ends every connection at once if it is cut short

    @asynccontextmanager
    async def connection(self) -> AsyncIterator[Connection]:
        async with self._pool.acquire(timeout=TIMEOUT_SECONDS) as connection:
            yield connection

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Connection]:
        async with self.connection() as connection, connection.transaction():
            yield connection

    @asynccontextmanager
    async def dedicated(self) -> AsyncIterator[asyncpg.Connection]:
        """Open a connection outside the pool, whose statements may take any time."""
        settings = {
            "application_name": self._application,
            "idle_in_transaction_session_timeout": "5s",
        }
        connection = await asyncpg.connect(
            self._url, ssl=self._ssl, timeout=TIMEOUT_SECONDS, server_settings=settings
        )
        try:
            yield connection
        finally:
            connection.terminate()


def columns_of(row_type: type[Any]) -> str:
    """List a dataclass's fields for a query, which then ignores any column that is added later."""
    return ", ".join(field.name for field in dataclasses.fields(row_type))


async def lock(tx: Connection | asyncpg.Connection, name: str) -> None:
    """Wait for every other transaction that has taken this name."""
    await tx.execute("SELECT pg_advisory_xact_lock(hashtextextended($1, 0))", name)


async def try_lock(tx: Connection, name: str) -> bool:
    """Take this name, unless another transaction has it."""
    return bool(
        await tx.fetchval("SELECT pg_try_advisory_xact_lock(hashtextextended($1, 0))", name)
    )


@asynccontextmanager
async def kept_alive(tx: Connection) -> AsyncIterator[None]:
    """Do something slow, without Postgres taking `tx` for abandoned meanwhile.

    A replica that freezes here keeps its locks for five minutes: hold none that play needs.
    """
    await tx.execute("SET LOCAL idle_in_transaction_session_timeout = '5min'")
    yield
    await tx.execute("SET LOCAL idle_in_transaction_session_timeout TO DEFAULT")


async def run_in_thread(tx: Connection, slow: Callable[[], T]) -> T:
    """Run something in a thread, while `tx` is `kept_alive`."""
    async with kept_alive(tx):
        return await asyncio.to_thread(slow)


async def _nothing_to_reset(_: object) -> None:
    """Skip the round trip that resets a released connection, since no session state is set."""
