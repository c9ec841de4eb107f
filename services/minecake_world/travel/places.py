"""The places table holds where each player last stood in each space."""

from minecake.infra.database import Connection
from minecake.runtime.unit_of_work import UnitOfWork
from minecake.terrain.positions import KEPT_SECONDS, Rows
from minecake.terrain.space import Epoch
from minecake.v1.reply_pb2 import Teleport


async def _save(tx: Connection, rows: Rows) -> None:
    """Save the places of the players who really are in the space that their server reported."""
    rows = rows[rows["space"] != b""]
    if not len(rows):
        return
    await tx.execute(
        """
        INSERT INTO places AS p (holder, space, epoch, x, y, z, yaw, pitch)
        SELECT DISTINCT ON (holder) holder, space, r.epoch, x, y, z, yaw, pitch
        FROM unnest(
            $1::bigint[], $2::bytea[], $3::bigint[],
            $4::float8[], $5::float8[], $6::float8[], $7::float4[], $8::float4[]
        ) AS r (session, reported, epoch, x, y, z, yaw, pitch)
        JOIN whereabouts w ON w.session = r.session AND convert_to(w.space, 'UTF8') = reported
        ORDER BY holder
        ON CONFLICT (holder, space) DO UPDATE SET (epoch, x, y, z, yaw, pitch) = (
            excluded.epoch, excluded.x, excluded.y, excluded.z, excluded.yaw, excluded.pitch
        ) WHERE p IS DISTINCT FROM excluded
        """,
        *(rows[column].tolist() for column in ("session", "space", "epoch")),
        *rows["at"].T.tolist(),
        *(rows[column].tolist() for column in ("yaw", "pitch")),
    )


async def save_all_places(work: UnitOfWork) -> None:
    await _save(work.tx, work.runtime.positions.within(KEPT_SECONDS))


async def save_last(work: UnitOfWork, holder: int) -> None:
    """Save a player's place before they move.

    Their last stay in a world may be that of an earlier session.
    """
    session = await work.tx.fetchval("SELECT session FROM whereabouts WHERE holder = $1", holder)
    if session:
        rows = work.runtime.positions.within(KEPT_SECONDS)
        await _save(work.tx, rows[rows["session"] == session])


async def last_in(tx: Connection, holder: int, epoch: Epoch) -> Teleport | None:
    row = await tx.fetchrow(
        "SELECT space, x, y, z, yaw, pitch FROM places WHERE (holder, space, epoch) = ($1, $2, $3)",
        holder,
        *epoch.key,
    )
    return Teleport(**row) if row else None
