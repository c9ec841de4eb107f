"""This module reads and writes the mines and mine_members tables."""

from collections.abc import Collection

from minecake.infra.database import Connection
from minecake.internal.v1.snapshot_pb2 import Toll
from minecake.players.sanctions import is_frozen
from minecake_world.mines.rules import Mine

LISTED = 45
_SELECT = """
    SELECT owner, world, rates, level, tax, is_open, name AS owner_name,
        ARRAY(SELECT holder FROM mine_members k WHERE k.owner = m.owner ORDER BY 1) AS members
    FROM mines m JOIN players p ON p.holder = m.owner
"""


async def of_owners(connection: Connection, owners: Collection[int]) -> dict[int, Mine]:
    rows = await connection.fetch(f"{_SELECT} WHERE owner = ANY($1)", owners)
    return {row["owner"]: Mine(**row) for row in rows}


async def open_to(connection: Connection, holder: int) -> list[Mine]:
    """List the other players' mines that this one may enter.

    Those that they are a member of come first, then the largest and least taxed.
    """
    is_member = "owner IN (SELECT owner FROM mine_members WHERE holder = $1)"
    rows = await connection.fetch(
        f"{_SELECT} WHERE owner <> $1 AND (is_open OR {is_member})"
        f" ORDER BY {is_member} DESC, level DESC, tax, owner LIMIT {LISTED}",
        holder,
    )
    return [Mine(**row) for row in rows]


async def add(tx: Connection, owner: int, world: str) -> None:
    await tx.execute("INSERT INTO mines (owner, world) VALUES ($1, $2)", owner, world)


async def remove(tx: Connection, owner: int) -> None:
    await tx.execute("DELETE FROM mines WHERE owner = $1", owner)


async def save(tx: Connection, mine: Mine) -> None:
    await tx.execute(
        "UPDATE mines SET (world, rates, level, tax, is_open) = ($2, $3, $4, $5, $6)"
        " WHERE owner = $1",
        mine.owner,
        mine.world,
        mine.rates,
        mine.level,
        mine.tax,
        mine.is_open,
    )
    await tx.execute("DELETE FROM mine_members WHERE owner = $1", mine.owner)
    await tx.execute(
        "INSERT INTO mine_members (owner, holder) SELECT $1, unnest($2::bigint[])",
        mine.owner,
        mine.members,
    )


async def tolls(connection: Connection, holders: Collection[int]) -> dict[int, Toll]:
    """Read the taxes of those who are in someone else's mine. A frozen player pays none."""
    rows = await connection.fetch(
        f"""
        SELECT w.holder, m.owner, m.tax::float8, r.gang FROM whereabouts w
        JOIN mines m ON m.owner = w.mine AND m.owner <> w.holder
        LEFT JOIN gang_members host ON host.holder = m.owner
        LEFT JOIN gang_members guest ON guest.holder = w.holder
        LEFT JOIN gang_rivals r ON (r.gang, r.rival) = (host.gang, guest.gang)
        WHERE w.holder = ANY($1) AND NOT {is_frozen("w.holder")}
        """,
        holders,
    )
    return {holder: Toll(owner=owner, tax=tax, gang=gang) for holder, owner, tax, gang in rows}


async def visitors_of(connection: Connection, owner: int) -> list[int]:
    query = "SELECT holder FROM whereabouts WHERE mine = $1 AND holder <> mine"
    return [row["holder"] for row in await connection.fetch(query, owner)]
