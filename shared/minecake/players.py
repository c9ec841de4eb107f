"""Reads a player as every service sees them. Each table read here has its own writing service."""

import contextlib
import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from minecake.game.kinds import Rarity
from minecake.refusal import Reason, Refused, malformed
from minecake.runtime.database import Connection

MAX_NAME_LENGTH = 32

VIEW = """
    SELECT p.holder, p.uuid, p.name, p.locale, p.rank, p.prestige, p.ascension, p.prestige_from,
        coalesce(s.id, 0) AS session,
        coalesce(s.server, '') AS server,
        coalesce(s.has_pack, true) AS has_pack,
        coalesce(w.space, '') AS space,
        coalesce(a.rarities, '{}') AS autosell,
        coalesce(a.keep, false) AS keeps,
        coalesce(a.withheld, '{}') AS withheld,
        coalesce(w.world, w.space, '') AS world,
        coalesce(g.holder, 0) AS gang,
        coalesce(g.tag, '') AS gang_tag
    FROM players p
    LEFT JOIN sessions s USING (holder)
    LEFT JOIN whereabouts w ON w.holder = p.holder AND w.session = s.id
    LEFT JOIN autosell_choices a ON a.holder = p.holder
    LEFT JOIN gang_members m ON m.holder = p.holder
    LEFT JOIN gangs g ON g.holder = m.gang
"""


@dataclass(frozen=True)
class Player:
    holder: int
    """Their account in the ledger."""
    uuid: UUID
    name: str
    locale: str
    rank: int
    prestige: int
    ascension: int
    prestige_from: int
    """How many blocks they had mined at their last prestige, or when it was unlocked."""
    session: int
    """0 when offline."""
    server: str
    has_pack: bool
    """Whether their client has the resource pack."""
    space: str
    """Empty in the hub."""
    autosell: list[Rarity]
    keeps: bool
    """Whether selling leaves them what their remaining ranks need."""
    withheld: list[str]
    """The items that autosell leaves alone for that reason."""
    world: str
    """Their space, or the world that it is made of if it is a mine."""
    gang: int
    """Its account in the ledger, or 0."""
    gang_tag: str


def name_key(name: str) -> str:
    """Bedrock names may hold spaces, which commands spell as underscores."""
    return name.casefold().replace(" ", "_")


def check_server_name(server: str) -> None:
    if not re.fullmatch(r"[A-Za-z0-9._-]{1,64}", server):
        raise malformed("server needs 1 to 64 letters, digits, dots, dashes or underscores")


async def by_holders(connection: Connection, holders: Collection[int]) -> list[Player]:
    return await _select(connection, "p.holder = ANY($1)", holders)


async def find(connection: Connection, name_or_uuid: str) -> Player:
    found: list[Player] = []
    with contextlib.suppress(ValueError):
        found = await _select(connection, "p.uuid = $1", UUID(name_or_uuid))
    if not found and name_or_uuid.isprintable():
        found = await _select(
            connection,
            "(p.name_key, p.holder) = ($1, (SELECT holder FROM player_names WHERE name_key = $1))",
            name_key(name_or_uuid.strip()),
        )
    if not found:
        raise Refused(Reason.REASON_UNKNOWN_PLAYER, name=name_or_uuid)
    return found[0]


async def holder_of_session(connection: Connection, session: int) -> int | None:
    holder: int | None = await connection.fetchval(
        "SELECT holder FROM sessions WHERE id = $1", session
    )
    return holder


async def lock_session(tx: Connection, session: int) -> Player | None:
    """The player, read after any earlier call of theirs has ended."""
    holder = await tx.fetchval("SELECT holder FROM sessions WHERE id = $1 FOR UPDATE", session)
    return (await by_holders(tx, [holder]))[0] if holder else None


async def online_names(connection: Connection, prefix: str, limit: int) -> list[str]:
    if not prefix.isprintable():
        return []
    rows = await connection.fetch(
        "SELECT name FROM sessions JOIN players USING (holder)"
        " WHERE starts_with(name_key, $1) ORDER BY name_key LIMIT $2",
        name_key(prefix),
        limit,
    )
    return [row["name"].replace(" ", "_") for row in rows]


async def _select(connection: Connection, condition: str, value: Any) -> list[Player]:
    return [Player(**row) for row in await connection.fetch(f"{VIEW} WHERE {condition}", value)]
