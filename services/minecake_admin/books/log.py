"""This module reads the log of what operators and keys have changed."""

import json

from minecake.admin.v1 import books_pb2 as pb
from minecake.runtime.unit_of_work import UnitOfWork

PAGE = 50


async def get_log(work: UnitOfWork, request: pb.GetLogRequest) -> pb.GetLogResponse:
    entries = await read(work, request.player, request.before, PAGE + 1)
    return pb.GetLogResponse(entries=entries[:PAGE], has_more=len(entries) > PAGE)


async def read(work: UnitOfWork, player: str, before: int, count: int) -> list[pb.LogEntry]:
    holders = [(await work.players.find(player)).holder] if player else []
    rows = await work.tx.fetch(
        f"""
        SELECT id, at_ms AS time_ms, operator, action, details, note,
            coalesce(name, '') AS player_name, coalesce(uuid::text, '') AS player_uuid
        FROM operator_log LEFT JOIN players USING (holder)
        WHERE id < $1 {"AND holder = $3" if holders else ""} ORDER BY id DESC LIMIT $2
        """,
        before or 2**63 - 1,
        count,
        *holders,
    )
    return [pb.LogEntry(**dict(row, details=json.loads(row["details"]))) for row in rows]
