"""These queries say whose screen is out of date, and keep what must outlast a replica.

A screen follows the revision of the player's balances and the version of their snapshot. So no
change needs a message to say that it happened, and none is missed while juice is down.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from minecake.infra.database import Connection, lock

_LOCK = "screens"


class Stamp(NamedTuple):
    session: int
    revision: int
    snapshot_version: int
    is_wanted_whole: bool


class Reached(NamedTuple):
    """A player has been congratulated on these."""

    level: int = 1
    may_prestige: bool = False


async def stamps(connection: Connection) -> dict[int, Stamp]:
    """Return each online player's stamp, by holder.

    Read what a stamp stands for afterwards, so that a change in between is drawn again.
    """
    rows = await connection.fetch(
        """
        SELECT holder, (s.id, h.revision, n.version, c.session IS DISTINCT FROM s.id)
        FROM sessions s
        JOIN holders h ON h.id = holder
        JOIN snapshot_versions n ON n.scope = 'player:' || holder
        LEFT JOIN screens c USING (holder)
        """
    )
    return {holder: Stamp._make(stamp) for holder, stamp in rows}


async def reached(tx: Connection, holders: Collection[int]) -> dict[int, Reached]:
    """Read what players had reached, and hold off `forget` until the transaction ends."""
    await lock(tx, _LOCK)
    rows = await tx.fetch(
        "SELECT holder, level, may_prestige FROM screens WHERE holder = ANY($1)", holders
    )
    return dict.fromkeys(holders, Reached()) | {row[0]: Reached(row[1], row[2]) for row in rows}


async def save(tx: Connection, rows: Sequence[tuple[int, int | None, int, bool]]) -> None:
    """Save each holder, the session that got a whole screen if one did, and what they reached.

    The first release draws from the other columns, and starts afresh from these values.
    """
    await tx.execute(
        """
        INSERT INTO screens AS c (holder, session, level, may_prestige, stamp, digests, drawn_ms)
        SELECT holder, coalesce(session, 0), level, may_prestige, 0, '', 0
        FROM unnest($1::bigint[], $2::bigint[], $3::integer[], $4::boolean[])
            AS s (holder, session, level, may_prestige)
        JOIN players USING (holder)
        ON CONFLICT (holder) DO UPDATE SET (session, level, may_prestige, stamp, digests) = (
            coalesce(nullif(excluded.session, 0), c.session),
            excluded.level, excluded.may_prestige, 0, ''
        )
        """,
        *zip(*rows, strict=True),
    )


async def forget(tx: Connection, server: str) -> None:
    """Have every screen of a game server sent again, whole."""
    await lock(tx, _LOCK)
    await tx.execute(
        "UPDATE screens c SET session = 0 FROM sessions s"
        " WHERE s.holder = c.holder AND s.server = $1",
        server,
    )
