"""The screens table says what each player was last shown, and whose screen is out of date.

A screen's stamp adds up the revision of the player's balances, the version of their snapshot, and
a context that stands for the configuration and the events. So no change needs a message to say
that it happened, and none is missed while juice is down.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from minecake.infra.database import Connection, lock, try_lock

_LOCK = "screens"


class LastScreen(NamedTuple):
    holder: int
    session: int = 0
    stamp: int = 0
    digests: bytes = b""
    level: int = 1
    may_prestige: bool = False


async def stamps_of_outdated(
    connection: Connection, context: int, drawn_by_ms: int
) -> dict[int, int]:
    """Return the new stamp of each outdated screen, by holder.

    Read what a stamp stands for afterwards, so that a change in between is drawn again.
    """
    rows = await connection.fetch(
        """
        SELECT holder, h.revision + n.version + $1 FROM sessions s
        JOIN holders h ON h.id = holder
        JOIN snapshot_versions n ON n.scope = 'player:' || holder
        LEFT JOIN screens c USING (holder)
        WHERE c.holder IS NULL
            OR c.drawn_ms <= $2 AND (c.session, c.stamp) <> (s.id, h.revision + n.version + $1)
        """,
        context,
        drawn_by_ms,
    )
    return {row[0]: row[1] for row in rows}


async def take_turn(
    tx: Connection, holders: Collection[int], drawn_by_ms: int
) -> list[LastScreen] | None:
    """Return the last screens of the holders who are due another.

    Return None while another replica is drawing.
    """
    if not await try_lock(tx, _LOCK):
        return None
    rows = await tx.fetch(
        "SELECT holder, session, stamp, digests, level, may_prestige, drawn_ms FROM screens"
        " WHERE holder = ANY($1)",
        holders,
    )
    last = {row[0]: LastScreen(*row[:-1]) if row[-1] <= drawn_by_ms else None for row in rows}
    return list(filter(None, (last.get(holder, LastScreen(holder)) for holder in holders)))


async def save(tx: Connection, screens: Sequence[LastScreen], now_ms: int) -> None:
    await tx.execute(
        """
        INSERT INTO screens (holder, session, stamp, digests, level, may_prestige, drawn_ms)
        SELECT holder, session, stamp, digests, level, may_prestige, $7 FROM unnest(
            $1::bigint[], $2::bigint[], $3::bigint[], $4::bytea[], $5::integer[], $6::boolean[]
        ) AS s (holder, session, stamp, digests, level, may_prestige)
        ON CONFLICT (holder) DO UPDATE SET (session, stamp, digests, level, may_prestige, drawn_ms)
            = (excluded.session, excluded.stamp, excluded.digests, excluded.level,
                excluded.may_prestige, $7)
        """,
        *zip(*screens, strict=True),
        now_ms,
    )


async def forget(tx: Connection, server: str) -> None:
    """Have every screen of a game server sent again, whole."""
    await lock(tx, _LOCK)
    await tx.execute(
        "UPDATE screens c SET session = 0 FROM sessions s"
        " WHERE s.holder = c.holder AND s.server = $1",
        server,
    )
