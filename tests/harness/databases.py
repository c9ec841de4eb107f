"""Each game borrows an empty, migrated database.

Creating a database and its thirty connections costs more than most tests do. A database that a
game has finished with is therefore emptied and lent again, with its connections still open.
"""

import asyncio
import uuid
from collections import defaultdict
from contextlib import asynccontextmanager

import asyncpg

from minecake.infra.database import Database
from minecake.infra.migrate import migrate
from minecake_tools.load.scratch import query
from tests.harness.waiting import eventually

_create_pool = asyncpg.create_pool

_TABLES = """
    SELECT oid::regclass::text FROM pg_class
    WHERE relkind = 'r' AND relnamespace = 'public'::regnamespace
"""
_SCHEMA_SIZE = "SELECT count(*) FROM pg_attribute"
_RESTART_SEQUENCES = "SELECT setval(seqrelid, seqstart, false) FROM pg_sequence"
# With this, neither foreign keys nor triggers stop a DELETE until the transaction ends.
_WITHOUT_TRIGGERS = "SET LOCAL session_replication_role = replica"
# A job that is cancelled between preparing a statement and running it leaves its locks held.
_END_TRANSACTIONS = """
    SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
    WHERE datname = current_database() AND pid <> pg_backend_pid() AND xact_start IS NOT NULL
"""


class KeptPool:
    """A service sees this as a pool of its own, but closing it leaves the connections open."""

    def __init__(self, pool, idle_pools):
        self._pool = pool
        self._idle_pools = idle_pools

    def __await__(self):
        return self._pool.__await__()

    def acquire(self, **options):
        if self._pool is None:
            raise asyncpg.InterfaceError("pool is closed")
        return self._pool.acquire(**options)

    async def close(self):
        pool, self._pool = self._pool, None
        try:  # A job that was cancelled may still be giving its connection back.
            await eventually(lambda: pool.get_idle_size() == pool.get_size())
        except asyncio.CancelledError:
            pool.terminate()
            raise
        self._idle_pools.append(pool)


class Databases:
    def __init__(self, postgres):
        self._postgres = postgres
        self._spare = []
        self._idle_pools = {}  # by database, then by service
        self._migrated_rows = {}
        self._schema_size = None

    async def create_template(self):
        await query(self._postgres.url, "CREATE DATABASE migrated")
        url = self._url("migrated")
        await migrate(Database(url, "tests"))
        connection = await asyncpg.connect(url)
        self._schema_size = await connection.fetchval(_SCHEMA_SIZE)
        for (table,) in await connection.fetch(_TABLES):
            if rows := await connection.fetchval(f"SELECT json_agg(t) FROM {table} t"):
                self._migrated_rows[table] = rows
        await connection.close()

    async def borrow(self):
        """Return the URL of a database as the migrations left it."""
        if self._spare:
            return self._spare.pop()
        url = await self._create("migrated")
        self._idle_pools[url] = defaultdict(list)
        return url

    async def borrow_unmigrated(self):
        """Return the URL of a database with no table, which is used once."""
        return await self._create("template1")

    async def give_back(self, url):
        if self.is_reused(url) and await self._empty(url):
            self._spare.append(url)
        else:
            await self.drop(url)

    async def drop(self, url):
        for pools in self._idle_pools.pop(url, {}).values():
            for pool in pools:
                pool.terminate()
        name = url.rpartition("/")[2].partition("?")[0]
        await query(self._postgres.url, f"DROP DATABASE {name} WITH (FORCE)")

    def is_reused(self, url):
        return url in self._idle_pools

    def create_pool(self, url, **options):
        """Stand in for `asyncpg.create_pool`."""
        if not self.is_reused(url):
            return _create_pool(url, **options)
        idle = self._idle_pools[url][options["server_settings"]["application_name"]]
        return KeptPool(idle.pop() if idle else _create_pool(url, **options), idle)

    @asynccontextmanager
    async def connection(self, url):
        pool = self.create_pool(url, min_size=0, server_settings={"application_name": "tests"})
        await pool
        try:
            async with pool.acquire() as connection:
                yield connection
        finally:
            await pool.close()

    async def _create(self, template):
        name = f"t{uuid.uuid4().hex[:12]}"
        await query(self._postgres.url, f"CREATE DATABASE {name} TEMPLATE {template}")
        return self._url(name)

    async def _empty(self, url):
        """Undo what a game wrote. Return False if that cannot be, because its schema changed."""
        async with self.connection(url) as connection:
            if await connection.fetchval(_SCHEMA_SIZE) != self._schema_size:
                return False
            await connection.execute(_END_TRANSACTIONS)
            used = await connection.fetch(f"{_TABLES} AND pg_relation_size(oid) > 0")
            # TRUNCATE would rewrite every index, and make each connection plan afresh.
            deletes = "; ".join(f"DELETE FROM {row[0]}" for row in used)
            await connection.execute(f"{_WITHOUT_TRIGGERS}; {deletes}")
            await connection.execute(_RESTART_SEQUENCES)
            for table, rows in self._migrated_rows.items():
                records = f"json_populate_recordset(NULL::{table}, $1)"
                await connection.execute(f"INSERT INTO {table} SELECT * FROM {records}", rows)
        return True

    def _url(self, name):
        return self._postgres.url.replace("/postgres?", f"/{name}?")
