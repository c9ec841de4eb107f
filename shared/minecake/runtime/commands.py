"""A feature gives a slash command's parser and completer, and gets two routes."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from minecake.base.phrases import Phrase
from minecake.base.refusal import Reason, Refused
from minecake.catalogue.lookup import fold
from minecake.config import commands
from minecake.infra import subjects
from minecake.runtime.routes import Route, player_route
from minecake.runtime.unit_of_work import PlayerCall
from minecake.v1 import command_pb2 as pb
from minecake.v1.reply_pb2 import Reply

MAX_SUGGESTIONS = 50

Words = Sequence[str]


async def _nothing(call: PlayerCall, words: Words) -> Iterable[str]:
    return ()


@dataclass(frozen=True)
class Command:
    key: str
    """This is the command's key in commands.yml, and under `help` in the texts."""
    run: Callable[[PlayerCall, Words], Awaitable[Reply]]
    complete: Callable[[PlayerCall, Words], Awaitable[Iterable[str]]] = _nothing
    """This suggests the last word, which may be empty.

    Candidates that do not fit it are dropped.
    """
    reads_holdings: bool = True
    names: Sequence[str] = ()
    """It answers to these, or else to its key, until commands.yml names it."""
    permission: str = ""

    def known_as(self, system: str | None) -> commands.KnownCommand:
        entry: dict[str, Any] = {"names": list(self.names or [self.key])}
        if self.permission:
            entry["permission"] = self.permission
        return commands.KnownCommand(self.key, entry, system)

    def routes(self) -> tuple[Route, Route]:
        run = player_route(pb.RunCommandRequest, self._run, reads_holdings=self.reads_holdings)
        complete = player_route(pb.CompleteCommandRequest, self._complete, reads_holdings=False)
        return (
            replace(run, subject=subjects.run_command(self.key)),
            replace(complete, subject=subjects.complete_command(self.key)),
        )

    async def _run(self, call: PlayerCall, request: pb.RunCommandRequest) -> pb.RunCommandResponse:
        name, words = commands.split(request.line)
        if commands.key_of(call.config, name) != self.key:
            raise Refused(Reason.REASON_UNKNOWN_COMMAND, name=name, help=call.line(commands.HELP))
        if self.key not in allowed_commands(call):
            raise Refused(Reason.REASON_FORBIDDEN)
        words = commands.implied_by(call.config, name) + words
        return pb.RunCommandResponse(reply=await self.run(call, words))

    async def _complete(
        self, call: PlayerCall, request: pb.CompleteCommandRequest
    ) -> pb.CompleteCommandResponse:
        name, words = commands.split(request.line)
        allowed = allowed_commands(call)
        if name and request.line[-1].isspace():
            words.append("")
        candidates: Iterable[str] = ()
        if not words:
            candidates = [known for entry in allowed.values() for known in entry.names]
        elif commands.key_of(call.config, name) == self.key and self.key in allowed:
            candidates = await self.complete(call, commands.implied_by(call.config, name) + words)
        typed = fold(words[-1] if words else name)
        fitting = [
            candidate
            for candidate in candidates
            if any(fold(part).startswith(typed) for part in (candidate, *candidate.split(":")))
        ]
        return pb.CompleteCommandResponse(suggestions=fitting[:MAX_SUGGESTIONS])


def allowed_commands(call: PlayerCall) -> dict[str, commands.CommandEntry]:
    entries = commands.offered(call.config)
    return {key: entry for key, entry in entries.items() if entry.allows(call.permissions)}


def help_line(call: PlayerCall, key: str) -> Phrase:
    return Phrase(f"help.{key}", command=call.line(key))


def bad_usage(call: PlayerCall, key: str) -> Refused:
    return Refused(Reason.REASON_BAD_USAGE, usage=help_line(call, key))
