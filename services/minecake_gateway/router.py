"""Send each unary call to the service that answers it."""

from collections.abc import Callable

from google.protobuf.message import Message

from minecake.base.refusal import too_large
from minecake.config import commands
from minecake.infra import subjects
from minecake.runtime.core import Runtime
from minecake.v1.command_pb2 import CompleteCommandRequest, RunCommandRequest

MAX_REQUEST_BYTES = 64 * 1024


class Router:
    def __init__(self, runtime: Runtime, on_session: Callable[[int], None]) -> None:
        self._runtime = runtime
        self._on_session = on_session

    async def dispatch(self, request: Message) -> bytes:
        answer = await self._runtime.bus.call(self._subject(request), request)
        if session := getattr(request, "session", 0):
            self._on_session(session)
        return answer

    def _subject(self, request: Message) -> str:
        if not isinstance(request, RunCommandRequest | CompleteCommandRequest):
            return subjects.call(type(request))
        if len(request.line) > commands.MAX_LINE_LENGTH:
            raise too_large(f"a command has at most {commands.MAX_LINE_LENGTH} characters")
        name, _ = commands.split(request.line)
        key = commands.key_of(self._runtime.config.current, name) or commands.HELP
        if isinstance(request, RunCommandRequest):
            return subjects.run_command(key)
        return subjects.complete_command(key)
