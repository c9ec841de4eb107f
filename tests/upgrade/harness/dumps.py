"""The three servers' data is copied in forms that any of their versions can take back."""

import base64
import gzip
import json
import re
import subprocess
from contextlib import asynccontextmanager

import asyncpg
from redis.asyncio import Redis

from minecake.infra import subjects
from minecake.infra.bus import Bus
from minecake.infra.gains import GainsBuffer
from minecake_tools.load.scratch import query
from minecake_tools.stack import programs


def save(file, value):
    def tagged(content):
        return {"base64": base64.b64encode(content).decode()}

    file.write_bytes(gzip.compress(json.dumps(value, default=tagged).encode(), mtime=0))


def load(file):
    def untagged(node):
        return base64.b64decode(node["base64"]) if list(node) == ["base64"] else node

    return json.loads(gzip.decompress(file.read_bytes()), object_hook=untagged)


async def take(environment):
    return {
        "postgres": _postgres(environment.postgres_url),
        "redis": await _redis(environment),
        "gains": await _gains(environment),
    }


async def restore(dump, environment):
    connection = await asyncpg.connect(environment.postgres_url)
    await connection.execute(dump["postgres"])
    await connection.close()
    async with Redis.from_url(environment.redis_url) as redis:
        for name, (kind, value) in dump["redis"].items():
            await _write(redis, f"{{{environment.namespace}}}:{name}", kind, value)
    async with _buffer(environment) as (bus, buffer):
        await buffer.declare()
        for content in dump["gains"]:
            await bus.client.jetstream().publish(bus.subject(subjects.GAINS), content)


async def columns(postgres_url):
    """Return the names of each table's columns."""
    rows = await query(
        postgres_url,
        "SELECT table_name, array_agg(column_name::text ORDER BY ordinal_position)"
        " FROM information_schema.columns JOIN information_schema.tables USING"
        " (table_schema, table_name) WHERE (table_schema, table_type) = ('public', 'BASE TABLE')"
        " GROUP BY 1 ORDER BY 1",
    )
    return dict(rows)


async def rows(postgres_url, columns_by_table):
    """Return each table's rows, as text."""
    selects = " UNION ALL ".join(
        f"SELECT '{table}', ARRAY(SELECT ROW({', '.join(f't.{n}' for n in names)})::text"
        f" FROM {table} t ORDER BY 1)"
        for table, names in columns_by_table.items()
    )
    return dict(await query(postgres_url, selects))


def _postgres(url):
    program = programs.obtain(programs.POSTGRES)
    command = [program.sibling("pg_dump"), "--no-owner", "--no-privileges", "--inserts", url]
    sql = subprocess.check_output(command, env=program.environment, text=True)
    # Comments, psql's own commands and settings depend on the version that made the dump.
    return re.sub(r"(?m)^(--.*|\\(un)?restrict .*|SET \w+ = .*;)\n", "", sql)


async def _redis(environment):
    prefix, found = f"{{{environment.namespace}}}:", {}
    async with Redis.from_url(environment.redis_url, protocol=2) as redis:
        for key in sorted(await redis.keys(f"{prefix}*")):
            kind = (await redis.type(key)).decode()
            found[key.decode().removeprefix(prefix)] = kind, await _read(redis, key, kind)
    return found


async def _read(redis, key, kind):
    match kind:
        case "string":
            return await redis.get(key)
        case "hash":
            return list((await redis.hgetall(key)).items())
        case "list":
            return await redis.lrange(key, 0, -1)
        case "set":
            return sorted(await redis.smembers(key))
        case "zset":
            return await redis.zrange(key, 0, -1, withscores=True)
        case "stream":
            return [(id_, list(fields.items())) for id_, fields in await redis.xrange(key)]
    raise AssertionError(f"{key} is a {kind}")


async def _write(redis, key, kind, value):
    match kind:
        case "string":
            await redis.set(key, value)
        case "hash":
            await redis.hset(key, mapping=dict(value))
        case "list":
            await redis.rpush(key, *value)
        case "set":
            await redis.sadd(key, *value)
        case "zset":
            await redis.zadd(key, dict(value))
        case "stream":
            for id_, fields in value:
                await redis.xadd(key, dict(fields), id=id_)


async def _gains(environment):
    async with _buffer(environment) as (_, buffer):
        return [stored.content async for stored in buffer.read_all()]


@asynccontextmanager
async def _buffer(environment):
    bus = Bus(environment.namespace, explain=None)
    await bus.connect(environment.nats_url, "dumps")
    try:
        yield bus, GainsBuffer(bus, environment)
    finally:
        await bus.close()
