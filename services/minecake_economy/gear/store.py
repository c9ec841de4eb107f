"""This module reads and writes the equipment table."""

import json
from collections.abc import Mapping
from typing import Any

import asyncpg

from minecake.base.prices import Owned
from minecake.config.model import Config
from minecake.infra.database import Connection
from minecake.ledger import assets
from minecake.ledger.assets import Holdings
from minecake_economy.gear.rules import Equipment, number_of
from minecake_economy.gear.settings import designs

_UNIQUE = assets.unique("")
_STATE = "tier, is_bound, levels, dormant, awakenings, draw"
_COLUMNS = f"number, owner, design, {_STATE}"
_BY_ID = "(owner, design) = ($1, $2) OR number = $3"


async def of_each(
    connection: Connection, config: Config, holdings: Mapping[int, Holdings]
) -> dict[int, tuple[Equipment, ...]]:
    """Return each holder's gear from the shop, followed by their pieces.

    Gear whose design has left the configuration stays stored, but is not returned.
    """
    holder_of = {
        number_of(asset): holder
        for holder, held in holdings.items()
        for asset in held
        if asset.startswith(_UNIQUE)
    }
    rows = await connection.fetch(
        f"SELECT {_COLUMNS} FROM equipment WHERE owner = ANY($1) OR number = ANY($2)"
        " ORDER BY tier = 0, number",
        list(holdings),
        list(holder_of),
    )
    found: dict[int, tuple[Equipment, ...]] = dict.fromkeys(holdings, ())
    for row in rows:
        if row["design"] in designs(config):
            found[row["owner"] or holder_of[row["number"]]] += (_read(row),)
    return found


async def piece(connection: Connection, config: Config, item_id: str) -> Equipment | None:
    """Return the piece with this id, whoever holds it."""
    if "#" not in item_id:
        return None
    query = f"SELECT {_COLUMNS} FROM equipment WHERE number = $1"
    row = await connection.fetchrow(query, number_of(item_id))
    return _read(row) if row and row["design"] in designs(config) else None


async def add(tx: Connection, design: str, owner: int | None) -> Equipment:
    """Create first-tier gear that replaces the owner's own, or with no owner a set's piece."""
    await tx.execute("DELETE FROM equipment WHERE (owner, design) = ($1, $2)", owner, design)
    insert = f"INSERT INTO equipment (owner, design, tier) VALUES ($1, $2, $3) RETURNING {_COLUMNS}"
    tier = 0 if owner is None else 1
    [row] = await tx.fetch(insert, owner, design, tier)
    return _read(row)


async def save(tx: Connection, gear: Equipment) -> None:
    await tx.execute(
        f"UPDATE equipment SET ({_STATE}) = ($2, $3, $4, $5, $6, $7) WHERE number = $1",
        gear.number,
        gear.tier,
        gear.is_bound,
        json.dumps({key: owned.level for key, owned in gear.enchants}),
        [key for key, owned in gear.enchants if not owned.is_on],
        gear.awakenings,
        gear.draw,
    )


async def state_of(connection: Connection, holder: int, gear_id: str) -> dict[str, Any] | None:
    """Return all that `restore` needs, even if the design has left the configuration."""
    row = await connection.fetchrow(
        f"SELECT {_STATE} FROM equipment WHERE {_BY_ID}", *_by_id(holder, gear_id)
    )
    return {**row, "levels": json.loads(row["levels"])} if row else None


async def restore(tx: Connection, holder: int, gear_id: str, state: dict[str, Any] | None) -> None:
    if state is None:
        await tx.execute(f"DELETE FROM equipment WHERE {_BY_ID}", *_by_id(holder, gear_id))
        return
    if "#" not in gear_id:
        await add(tx, gear_id, holder)
    await tx.execute(
        f"UPDATE equipment SET ({_STATE}) = ($4, $5, $6, $7, $8, $9) WHERE {_BY_ID}",
        *_by_id(holder, gear_id),
        state["tier"],
        state["is_bound"],
        json.dumps(state["levels"]),
        state["dormant"],
        state["awakenings"],
        state["draw"],
    )


def _by_id(holder: int, gear_id: str) -> tuple[int, str, int]:
    return holder, gear_id, number_of(gear_id) if "#" in gear_id else 0


def _read(row: asyncpg.Record) -> Equipment:
    levels = json.loads(row["levels"]).items()
    return Equipment(
        row["number"],
        row["design"],
        row["tier"],
        row["is_bound"],
        tuple((key, Owned(level, key not in row["dormant"])) for key, level in levels),
        tuple(row["awakenings"]),
        tuple(row["draw"]),
    )
