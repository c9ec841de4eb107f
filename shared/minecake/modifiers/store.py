"""Modifiers in Postgres. After `put` or `remove`, call `work.touch(scope)` for mining to see it."""

import itertools
from collections.abc import Collection

from minecake.config.model import Config
from minecake.internal.v1.snapshot_pb2 import Toll
from minecake.modifiers import perks
from minecake.modifiers.rules import Modifier, scopes_for
from minecake.players import Player
from minecake.runtime.database import Connection


async def put(tx: Connection, scope: str, modifier: Modifier) -> None:
    """Replaces whatever the same source gave this scope on the same stat."""
    await tx.execute(
        """
        INSERT INTO modifiers (scope, stat, source, value, start_ms, end_ms)
        VALUES ($1, $2, $3, $4, $5, $6)
        ON CONFLICT (scope, stat, source) DO UPDATE SET (value, start_ms, end_ms) = ($4, $5, $6)
        """,
        scope,
        modifier.stat,
        modifier.source,
        modifier.value,
        modifier.start_ms,
        modifier.end_ms,
    )


async def remove(tx: Connection, scope: str, source: str) -> None:
    await tx.execute("DELETE FROM modifiers WHERE scope = $1 AND source = $2", scope, source)


async def remove_all(tx: Connection, scope: str) -> None:
    await tx.execute("DELETE FROM modifiers WHERE scope = $1", scope)


async def remove_ended(tx: Connection, scope: str, now_ms: int) -> None:
    await tx.execute("DELETE FROM modifiers WHERE scope = $1 AND end_ms <= $2", scope, now_ms)


async def of_scopes(connection: Connection, scopes: Collection[str]) -> dict[str, list[Modifier]]:
    by_scope: dict[str, list[Modifier]] = {scope: [] for scope in scopes}
    rows = await connection.fetch(
        "SELECT scope, stat, value, source, start_ms, end_ms FROM modifiers"
        " WHERE scope = ANY($1) ORDER BY source",
        scopes,
    )
    for scope, *fields in rows:
        by_scope[scope].append(Modifier(*fields))
    return by_scope


async def reaching(connection: Connection, config: Config, player: Player) -> list[Modifier]:
    """Those of a player, of their perks, of where they are and of the server."""
    by_scope = await of_scopes(connection, scopes_for(player.holder, player.world, player.gang))
    own = perks.parse((await perks_of(connection, [player.holder])).get(player.holder, ""))
    return perks.in_force(config, own, itertools.chain(*by_scope.values()))


async def perks_of(connection: Connection, holders: Collection[int]) -> dict[int, str]:
    """In the form that `perks.parse` reads. Those who have none are left out."""
    rows = await connection.fetch(
        """SELECT holder, string_agg(perk, ' ' ORDER BY perk COLLATE "C") FROM perks"""
        " WHERE holder = ANY($1) GROUP BY holder",
        holders,
    )
    return {row[0]: row[1] for row in rows}


async def take_ended(tx: Connection, source: str, now_ms: int, limit: int) -> list[tuple[str, str]]:
    """Removes some of a source's that are over, and returns their scopes and stats."""
    rows = await tx.fetch(
        """
        DELETE FROM modifiers WHERE ctid = ANY(ARRAY(
            SELECT ctid FROM modifiers WHERE source = $1 AND end_ms <= $2
            LIMIT $3 FOR UPDATE SKIP LOCKED
        )) RETURNING scope, stat
        """,
        source,
        now_ms,
        limit,
    )
    return [(scope, stat) for scope, stat in rows]


async def tolls(connection: Connection, holders: Collection[int]) -> dict[int, Toll]:
    """Of those who are in someone else's mine."""
    rows = await connection.fetch(
        """
        SELECT w.holder, m.owner, m.tax::float8, r.gang FROM whereabouts w
        JOIN mines m ON m.owner = w.mine AND m.owner <> w.holder
        LEFT JOIN gang_members host ON host.holder = m.owner
        LEFT JOIN gang_members guest ON guest.holder = w.holder
        LEFT JOIN gang_rivals r ON (r.gang, r.rival) = (host.gang, guest.gang)
        WHERE w.holder = ANY($1)
        """,
        holders,
    )
    return {holder: Toll(owner=owner, tax=tax, gang=gang) for holder, owner, tax, gang in rows}


async def bump_versions(tx: Connection, scopes: Collection[str]) -> None:
    if scopes:
        await tx.execute(
            "INSERT INTO snapshot_versions AS v SELECT unnest($1::text[]), 1"
            " ON CONFLICT (scope) DO UPDATE SET version = v.version + 1",
            sorted(scopes),
        )
