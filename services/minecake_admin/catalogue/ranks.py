"""Each player keeps their rank when ranks are inserted, reordered, removed or brought back.

`players.rank` is a position, as in the API, so it is renumbered together with the configuration.
"""

from collections.abc import Sequence

from minecake.catalogue.build import catalogue
from minecake.config.model import Config
from minecake.infra.database import Connection
from minecake.modifiers.rules import player_scope
from minecake.players.store import save_ranks
from minecake.runtime.unit_of_work import UnitOfWork

_TIMEOUT_SECONDS = 60

NEW_RANK = "($1::integer[])[least(rank, cardinality($1))]"
"""This SQL is a player's rank after the change, where $1 is what `new_numbers` returned."""
OWED = """
    SELECT holder, key FROM removed_ranks JOIN players USING (holder)
    WHERE key = ANY($1::text[]) AND given = ($2::text[])[least(rank, cardinality($2))]
"""
"""This SQL finds who lost one of the ranks $1, and still has what they got among ranks $2."""


def keys_of(config: Config) -> list[str]:
    return [rank.key for rank in catalogue(config).ranks]


def new_numbers(before: Sequence[str], after: Sequence[str]) -> list[int]:
    """Return each rank's new number.

    A removed rank gives way to the new rank that takes its place, or else to the nearest one below.
    """
    numbers: list[int] = []
    for key in before:
        below = numbers[-1] if numbers else 0
        if key in after:
            numbers.append(after.index(key) + 1)
        elif below < len(after) and after[below] not in before:
            numbers.append(below + 1)
        else:
            numbers.append(max(below, 1))
    return numbers


async def must_renumber(connection: Connection, before: Config, after: Config) -> bool:
    old, new = keys_of(before), keys_of(after)
    if new[: len(old)] != old:
        return True
    return bool(await connection.fetchval(f"SELECT EXISTS ({OWED})", new, old))


async def renumber(work: UnitOfWork, before: Config, after: Config) -> None:
    """Move every player to their rank's new number. Call this while play is paused."""
    tx = work.tx
    old = keys_of(before)
    new = keys_of(after)
    numbers = new_numbers(old, new)
    await _remember_removed(tx, old, new, numbers)
    renumbered = f"SELECT holder, {NEW_RANK} AS rank FROM players"
    await save_ranks(tx, renumbered, numbers, seconds=_TIMEOUT_SECONDS)
    await _give_back(tx, new)
    for row in await tx.fetch("SELECT holder FROM sessions"):
        work.refresh_snapshot(player_scope(row["holder"]))


async def _remember_removed(
    tx: Connection, old: Sequence[str], new: Sequence[str], numbers: Sequence[int]
) -> None:
    for position, (key, number) in enumerate(zip(old, numbers, strict=True), start=1):
        if key in new:
            continue
        given = new[number - 1]
        await tx.execute("UPDATE removed_ranks SET given = $2 WHERE given = $1", key, given)
        await tx.execute(
            "INSERT INTO removed_ranks (holder, key, given)"
            " SELECT holder, $1, $2 FROM players WHERE least(rank, $4) = $3"
            " ON CONFLICT (holder, key) DO UPDATE SET given = $2",
            key,
            given,
            position,
            len(old),
            timeout=_TIMEOUT_SECONDS,
        )


async def _give_back(tx: Connection, keys: Sequence[str]) -> None:
    raised = await tx.fetch(
        f"""
        SELECT holder, best.rank FROM players JOIN (
            SELECT holder, max(array_position($1::text[], key)) AS rank
            FROM ({OWED}) owed GROUP BY holder
        ) best USING (holder) WHERE players.rank < best.rank
        """,
        keys,
        keys,
        timeout=_TIMEOUT_SECONDS,
    )
    columns = [row["holder"] for row in raised], [row["rank"] for row in raised]
    rows = "SELECT holder, rank FROM unnest($1::bigint[], $2::integer[]) AS raised (holder, rank)"
    await save_ranks(tx, rows, *columns, seconds=_TIMEOUT_SECONDS)
    await tx.execute(
        f"UPDATE removed_ranks r SET given = ($3::text[])[raised.rank] FROM ({rows}) raised"
        " WHERE r.holder = raised.holder",
        *columns,
        keys,
        timeout=_TIMEOUT_SECONDS,
    )
    await tx.execute("DELETE FROM removed_ranks WHERE key = ANY($1)", keys)
