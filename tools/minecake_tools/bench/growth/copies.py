"""The sample's rows are copied in bulk, for many groups of players and for hour after hour.

A group is a copy of the sample's holders. Each group plays some hours of every day, and the groups
take turns around the clock.
"""

import asyncpg

from minecake.base.clock import to_datetime
from minecake.base.time_units import DAY_MS, HOUR_MS
from minecake_tools.bench.growth import sample

# A crash would only lose the simulation. Its days are too short for autovacuum.
_POSTGRES = {"fsync": "off", "full_page_writes": "off", "autovacuum": "off", "max_wal_size": "2GB"}

# The sample's mining may fall in two hours, so all of it becomes transaction 0 of the hour.
_TAKE_THE_SAMPLE = """
    SET session_replication_role = replica;
    CREATE TEMP TABLE sample_holders AS SELECT id, kind, key FROM holders;
    CREATE TEMP TABLE sample_transactions AS
        SELECT row_number() OVER (ORDER BY id) AS number, id, kind, is_transfer, request_id, note
        FROM transactions WHERE NOT is_hourly AND id IN (SELECT transaction FROM entries);
    CREATE TEMP TABLE sample_entries AS
        SELECT coalesce(number, 0) AS number, holder, asset, sum(amount)::bigint AS amount
        FROM entries LEFT JOIN sample_transactions ON id = transaction GROUP BY 1, 2, 3;
    CREATE TEMP TABLE sample_grants AS
        SELECT source, holder, asset, amount, operator, action, details, note
        FROM grants JOIN operator_log USING (holder);
    CREATE TEMP TABLE turns (hour integer, party integer, first_holder bigint);
    TRUNCATE transactions, entries, reversals, balances, grants, operator_log, requests,
        hourly_flows, hourly_earnings;
    UPDATE summed_hours SET until_ms = 0
"""
_TURNS = """
    INSERT INTO turns SELECT hour, party, party * (SELECT max(id) FROM sample_holders)
    FROM generate_series(0, 23) hour, generate_series(0, $1 - 1) party
    WHERE (hour + party) % 24 < $2
"""
# An escrow's key still ends in its owner's.
_HOLDERS = """
    INSERT INTO holders (id, kind, key) OVERRIDING SYSTEM VALUE
    SELECT DISTINCT first_holder + id, kind, left(key, -36) || md5(party || right(key, 36))::uuid
    FROM turns, sample_holders WHERE party > 0
"""

# Ids rise with time, as real ones do. $1 is the day's number and $2 its start.
_ID = (
    "(($1::bigint * 24 + hour) << 32) + 1 + CASE number WHEN 0 THEN 0 ELSE number << 20 | party END"
)
_HOUR = "$2::timestamptz + hour * interval '1 hour'"
_TRANSACTIONS = f"""
    INSERT INTO transactions (id, kind, at, is_transfer, is_hourly, request_id, note)
    OVERRIDING SYSTEM VALUE
    SELECT {_ID}, kind, {_HOUR} + (number + party / 1e6) * interval '10 seconds', is_transfer,
        false, request_id, note
    FROM turns, sample_transactions
    UNION SELECT {_ID}, 'mining', {_HOUR}, false, true, NULL, ''
    FROM turns, (SELECT 0::bigint AS number) hourly ORDER BY 1
"""
_ENTRIES = f"""
    INSERT INTO entries (holder, transaction, asset, amount)
    SELECT first_holder + holder, {_ID}, asset, amount FROM turns, sample_entries ORDER BY 2
"""
_GRANTS = """
    INSERT INTO grants (source, reference, holder, asset, amount)
    SELECT source, gen_random_uuid(), first_holder + holder, asset, amount FROM turns, sample_grants
"""
_LOG = """
    INSERT INTO operator_log (at_ms, operator, action, holder, details, note)
    SELECT $1::bigint + hour * 3600000, operator, action, first_holder + holder, details, note
    FROM turns, sample_grants ORDER BY 1
"""
# These come from the sample, not from the copies, so that the audit has something to prove.
_BALANCES = """
    INSERT INTO balances AS b (holder, asset, amount)
    SELECT first_holder + holder, asset, amount * count(*) FROM turns, (
        SELECT holder, asset, sum(amount) AS amount FROM sample_entries GROUP BY 1, 2
    ) net WHERE amount > 0 GROUP BY first_holder, holder, asset, amount
    ON CONFLICT (holder, asset) DO UPDATE SET amount = b.amount + excluded.amount
"""


async def prepare(connection: asyncpg.Connection, players: int, hours: int) -> dict[str, int]:
    """Set the sample aside on this connection, and return how many rows it has."""
    for name, value in _POSTGRES.items():
        await connection.execute(f"ALTER SYSTEM SET {name} = '{value}'")
    await connection.execute("SELECT pg_reload_conf()")
    groups = -(-players // sample.PLAYERS)
    await connection.execute(_TAKE_THE_SAMPLE)
    await connection.execute(_TURNS, groups, hours)
    await connection.execute(_HOLDERS)
    await connection.execute("ANALYZE turns, sample_transactions, sample_entries, holders")
    return {
        table: await connection.fetchval(f"SELECT count(*) FROM sample_{table}")
        for table in ("transactions", "entries")
    }


def first_id(hour_ms: int) -> int:
    """Return an id that comes before those of an hour's copies, and after all earlier ones."""
    return hour_ms // HOUR_MS << 32


async def write_day(connection: asyncpg.Connection, start_ms: int) -> None:
    day = start_ms // DAY_MS
    await connection.execute(_TRANSACTIONS, day, to_datetime(start_ms))
    await connection.execute(_ENTRIES, day)
    await connection.execute(_GRANTS)
    await connection.execute(_LOG, start_ms)
    await connection.execute(_BALANCES)
