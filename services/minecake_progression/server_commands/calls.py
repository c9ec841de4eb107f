"""These are the calls of ServerCommandService, and the frame that prompts them."""

from uuid import UUID

from prometheus_client import Counter

from minecake.base.refusal import malformed
from minecake.players import server_commands
from minecake.players.reading import check_server_name
from minecake.runtime.unit_of_work import UnitOfWork
from minecake.v1 import server_command_pb2 as pb
from minecake.v1.stream_pb2 import BackendFrame

_LONGEST_ERROR = 200
_CONFIRMED = Counter("minecake_server_commands_confirmed", "Console commands that have run")


async def take(
    work: UnitOfWork, request: pb.TakeServerCommandsRequest
) -> pb.TakeServerCommandsResponse:
    check_server_name(request.server)
    response = pb.TakeServerCommandsResponse()
    for taken in await server_commands.take(work.tx, request.server, work.now_ms):
        response.commands.add(id=str(taken.token), line=taken.line, uuid=str(taken.uuid))
    return response


async def confirm(
    work: UnitOfWork, request: pb.ConfirmServerCommandsRequest
) -> pb.ConfirmServerCommandsResponse:
    check_server_name(request.server)
    errors = {_token(id_): _printable(error) for id_, error in request.failed.items()}
    await server_commands.record_failures(work.tx, request.server, errors)
    _CONFIRMED.inc(await server_commands.confirm(work.tx, list(map(_token, request.done))))
    return pb.ConfirmServerCommandsResponse()


async def remind_game_servers(work: UnitOfWork) -> None:
    for server in await server_commands.servers_with_work(work.tx):
        work.send(server, BackendFrame(server_commands_waiting=pb.ServerCommandsWaiting()))


def _token(typed: str) -> UUID:
    try:
        return UUID(typed)
    except ValueError:
        raise malformed(f"'{typed[:40]}' is not the id of a command") from None


def _printable(error: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in error[:_LONGEST_ERROR])
