"""A request's id is recorded in the transaction that does the call, so it is done at most once."""

import hashlib
import re

from google.protobuf.message import Message

from minecake.base.clock import to_datetime
from minecake.base.refusal import Reason, Refused, malformed
from minecake.infra.database import Connection

REMEMBERED_MS = 25 * 3600 * 1000
_PRUNED_AT_ONCE = 20_000


def check_id(request_id: str) -> None:
    if not re.fullmatch(r"[!-~]{1,128}", request_id):
        raise malformed("request_id needs 1 to 128 visible ASCII characters; a UUID is best")


async def begin(tx: Connection, request_id: str, request: Message, now_ms: int) -> bytes | None:
    """Return the first answer to this id, or None if the id is new.

    If a call with the same id is still running, wait for it.
    """
    content = request.DESCRIPTOR.full_name.encode() + request.SerializeToString(deterministic=True)
    digest = hashlib.blake2b(content, digest_size=16).digest()
    if await tx.fetchval(
        "INSERT INTO requests (id, digest, at) VALUES ($1, $2, $3)"
        " ON CONFLICT DO NOTHING RETURNING true",
        request_id,
        digest,
        to_datetime(now_ms),
    ):
        return None
    answer: bytes | None = await tx.fetchval(
        "SELECT answer FROM requests WHERE id = $1 AND digest = $2", request_id, digest
    )
    if answer is None:
        raise Refused(Reason.REASON_ID_REUSED, id=request_id)
    return answer


async def finish(tx: Connection, request_id: str, answer: bytes) -> None:
    await tx.execute("UPDATE requests SET answer = $2 WHERE id = $1", request_id, answer)


async def prune(connection: Connection, now_ms: int) -> None:
    await connection.execute(
        "DELETE FROM requests WHERE id IN"
        " (SELECT id FROM requests WHERE at < $1 LIMIT $2 FOR UPDATE SKIP LOCKED)",
        to_datetime(now_ms - REMEMBERED_MS),
        _PRUNED_AT_ONCE,
    )
