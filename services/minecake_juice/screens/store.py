"""The screens table: what each player was last shown, and whose is out of date.

A screen's stamp adds up the revision of the player's balances, the version of their snapshot, and
a context that stands for the configuration and the events. So no change needs a message to say
that it happened, and none is missed while juice is down.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from minecake.runtime.database import Connection, lock, try_lock
from minecake_juice import audience
from minecake_juice.audience import Listener

_LOCK = "screens"
_STAMP = "h.revision + n.version + $1"
_OUTDATED = f"""
    JOIN holders h ON h.id = holder
    JOIN snapshot_versions n ON n.scope = 'player:' || holder
    LEFT JOIN screens c USING (holder)
    WHERE c.holder IS NULL OR c.drawn_ms <= $2 AND (c.session, c.stamp) <> (l.session, {_STAMP})
"""


class Shown(NamedTuple):
    holder: int
    session: int
    stamp: int
    digests: bytes
    level: int
    may_prestige: bool


class Outdated(NamedTuple):
    listener: Listener
    stamp: int
    last: Shown


async def outdated_holders(connection: Connection, context: int, drawn_by_ms: int) -> list[int]:
    rows = await connection.fetch(
        f"SELECT holder FROM (SELECT holder, id AS session FROM sessions) l {_OUTDATED}",
        context,
        drawn_by_ms,
    )
    return sorted(row[0] for row in rows)


async def take_turn(
    tx: Connection, holders: Collection[int], context: int, drawn_by_ms: int
) -> list[Outdated] | None:
    """Those of the holders who still are. None while another replica is drawing."""
    if not await try_lock(tx, _LOCK):
        return None
    rows = await tx.fetch(
        f"""
        SELECT l.*, {_STAMP}, holder, coalesce(c.session, 0), 0, coalesce(c.digests, ''),
            coalesce(c.level, 1), coalesce(c.may_prestige, false)
        FROM ({audience.VIEW} WHERE holder = ANY($3)) l {_OUTDATED}
        """,
        context,
        drawn_by_ms,
        holders,
    )
    last = -len(Shown._fields)
    return [Outdated(audience.listener_of(r), r[last - 1], Shown(*r[last:])) for r in rows]


async def save(tx: Connection, screens: Sequence[Shown], now_ms: int) -> None:
    await tx.execute(
        """
        INSERT INTO screens (holder, session, stamp, digests, level, may_prestige, drawn_ms)
        SELECT *, $7 FROM unnest(
            $1::bigint[], $2::bigint[], $3::bigint[], $4::bytea[], $5::integer[], $6::boolean[]
        )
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
