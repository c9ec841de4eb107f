"""This module reads a player as every service sees them. Each table has its own writing service."""

import contextlib
import functools
import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from minecake.base.refusal import Reason, Refused, malformed
from minecake.base.registry import Registry
from minecake.catalogue.kinds import Rarity
from minecake.infra.database import Connection

MAX_NAME_LENGTH = 32


@dataclass(frozen=True)
class Teams:
    """One feature may put players in teams, which have an account, a tag and modifiers."""

    kind: str
    """The scope of a team's modifiers starts with this."""
    query: str
    """This SQL gives each member's `holder`, `team` and `tag`."""


_NO_TEAMS = Teams("", "SELECT NULL::bigint AS holder, NULL::bigint AS team, NULL::text AS tag")


@dataclass(frozen=True)
class Player:
    holder: int
    """This is their account in the ledger."""
    uuid: UUID
    name: str
    locale: str
    rank: int
    prestige: int
    ascension: int
    prestige_from: int
    """They had mined this many blocks at their last prestige, or when it was unlocked."""
    session: int
    """This is 0 while they are offline."""
    server: str
    has_pack: bool
    """This is true if their client has the resource pack."""
    space: str
    """This is empty while they are in the hub."""
    autosell: list[Rarity]
    keeps: bool
    """If this is true, selling leaves them what their remaining ranks need."""
    withheld: list[str]
    """Autosell leaves these items alone, because their remaining ranks need them."""
    world: str
    """This is their space or, if that is a mine, the world that it is made of."""
    team: int
    """This is their team's account in the ledger, or 0."""
    team_tag: str


def name_key(name: str) -> str:
    """Normalize a name for look-ups. Commands spell a Bedrock name's spaces as underscores."""
    return name.casefold().replace(" ", "_")


def holder_named(key: str) -> str:
    """Return the SQL of the holder who now has a name, whose key is given as SQL too."""
    return (
        "(SELECT holder FROM player_names named JOIN players owner USING (holder)"
        f' WHERE named.name_key = {key} AND owner.name_key COLLATE "C" = named.name_key)'
    )


def check_server_name(server: str) -> None:
    if not re.fullmatch(r"[A-Za-z0-9._-]{1,64}", server):
        raise malformed("server needs 1 to 64 letters, digits, dots, dashes or underscores")


def teams_in(registry: Registry) -> Teams:
    [teams] = registry.all(Teams) or [_NO_TEAMS]
    return teams


@functools.cache
def view(registry: Registry) -> str:
    """Return the SQL whose rows are the fields of Player, in order."""
    return f"""
        SELECT p.holder, p.uuid, p.name, p.locale, p.rank, p.prestige, p.ascension, p.prestige_from,
            coalesce(s.id, 0) AS session,
            coalesce(s.server, '') AS server,
            coalesce(s.has_pack, true) AS has_pack,
            coalesce(w.space, '') AS space,
            coalesce(a.rarities, '{{}}') AS autosell,
            coalesce(a.keep, false) AS keeps,
            coalesce(a.withheld, '{{}}') AS withheld,
            coalesce(w.world, w.space, '') AS world,
            coalesce(t.team, 0) AS team,
            coalesce(t.tag, '') AS team_tag
        FROM players p
        LEFT JOIN sessions s USING (holder)
        LEFT JOIN whereabouts w ON w.holder = p.holder AND w.session = s.id
        LEFT JOIN autosell_choices a ON a.holder = p.holder
        LEFT JOIN ({teams_in(registry).query}) t ON t.holder = p.holder
    """


class Players:
    def __init__(self, connection: Connection, registry: Registry) -> None:
        self._connection = connection
        self._view = view(registry)

    async def by_holders(self, holders: Collection[int]) -> list[Player]:
        return await self._select("p.holder = ANY($1)", holders)

    async def find(self, name_or_uuid: str) -> Player:
        found: list[Player] = []
        with contextlib.suppress(ValueError):
            found = await self._select("p.uuid = $1", UUID(name_or_uuid))
        if not found and name_or_uuid.isprintable():
            found = await self._select(
                "(p.name_key, p.holder)"
                " = ($1, (SELECT holder FROM player_names WHERE name_key = $1))",
                name_key(name_or_uuid.strip()),
            )
        if not found:
            raise Refused(Reason.REASON_UNKNOWN_PLAYER, name=name_or_uuid)
        return found[0]

    async def lock_session(self, session: int) -> Player | None:
        """Read the session's player once any earlier call of theirs has ended."""
        query = "SELECT holder FROM sessions WHERE id = $1 FOR UPDATE"
        holder = await self._connection.fetchval(query, session)
        return (await self.by_holders([holder]))[0] if holder else None

    async def online_names(self, prefix: str, limit: int) -> list[str]:
        if not prefix.isprintable():
            return []
        rows = await self._connection.fetch(
            "SELECT name FROM sessions JOIN players USING (holder)"
            " WHERE starts_with(name_key, $1) ORDER BY name_key LIMIT $2",
            name_key(prefix),
            limit,
        )
        return [row["name"].replace(" ", "_") for row in rows]

    async def _select(self, condition: str, value: Any) -> list[Player]:
        rows = await self._connection.fetch(f"{self._view} WHERE {condition}", value)
        return [Player(**row) for row in rows]


async def holder_of_session(connection: Connection, session: int) -> int | None:
    holder: int | None = await connection.fetchval(
        "SELECT holder FROM sessions WHERE id = $1", session
    )
    return holder
