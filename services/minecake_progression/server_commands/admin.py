"""Operators see the console commands that are not confirmed, and retry or discard one."""

from pathlib import Path

from prometheus_client import Gauge

from minecake.admin.v1 import integrations_pb2 as pb
from minecake.base.refusal import Reason, Refused
from minecake.base.server_commands import line_for
from minecake.players import server_commands
from minecake.runtime.cards import Action, Card
from minecake.runtime.operator_lists import PAGE, rows_before
from minecake.runtime.operator_views import Measure, Readings
from minecake.runtime.operators import OperatorCall, operator_read_route, operator_route
from minecake.runtime.unit_of_work import UnitOfWork

_KEPT = Gauge("minecake_server_commands", "Console commands that are not confirmed", ["state"])
_STATE = """
    CASE WHEN error IS NOT NULL THEN 'failed'
    WHEN server IS NOT NULL THEN 'taken' ELSE 'waiting' END
"""


async def list_commands(
    work: UnitOfWork, request: pb.ListServerCommandsRequest
) -> pb.ListServerCommandsResponse:
    holder = (await work.players.find(request.player)).holder if request.player else None
    rows = await work.tx.fetch(
        f"SELECT id, uuid::text AS player_uuid, name AS player_name, template, cause, earned_ms,"
        f" server, error, {_STATE} AS state FROM server_commands JOIN players USING (holder)"
        f" WHERE holder = coalesce($1, holder) ORDER BY state, id LIMIT {PAGE + 1} OFFSET $2",
        holder,
        rows_before(request.page),
    )
    response = pb.ListServerCommandsResponse(has_more=len(rows) > PAGE)
    for row in map(dict, rows[:PAGE]):
        line = line_for(row.pop("template"), row["player_name"], row["player_uuid"])
        response.commands.add(line=line, **row)
    return response


async def retry(
    call: OperatorCall, request: pb.RetryServerCommandRequest
) -> pb.RetryServerCommandResponse:
    _log(call, request.id, await server_commands.offer_again(call.tx, request.id))
    return pb.RetryServerCommandResponse()


async def discard(
    call: OperatorCall, request: pb.DiscardServerCommandRequest
) -> pb.DiscardServerCommandResponse:
    _log(call, request.id, await server_commands.discard(call.tx, request.id))
    return pb.DiscardServerCommandResponse()


def _log(call: OperatorCall, number: int, found: tuple[int, str] | None) -> None:
    if found is None:
        raise Refused(Reason.REASON_GONE, "operator.no-server-command", id=str(number))
    call.holder, call.details["command"] = found


async def _count(work: UnitOfWork) -> Readings:
    rows = await work.tx.fetch(f"SELECT {_STATE}, count(*) FROM server_commands GROUP BY 1")
    counts = {row[0]: row[1] for row in rows}
    return {(state,): counts.get(state, 0) for state in ("waiting", "taken", "failed")}


ROUTES = [
    operator_read_route(pb.ListServerCommandsRequest, list_commands),
    operator_route(pb.RetryServerCommandRequest, retry),
    operator_route(pb.DiscardServerCommandRequest, discard),
]

VIEWS = [
    Card(
        "integrations",
        Path(__file__).with_name("card.html"),
        [
            Action("retry", pb.RetryServerCommandRequest, ["id"], "command-retried"),
            Action("discard", pb.DiscardServerCommandRequest, ["id"], "command-discarded"),
        ],
        report=pb.ListServerCommandsRequest,
        row=4,
    ),
    Measure(_KEPT, _count),
]
