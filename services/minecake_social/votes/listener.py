"""This listener takes one vote on each connection, and says "ok" once it is in Postgres."""

import asyncio
import contextlib
import logging
import secrets
from collections import deque
from typing import Annotated

from pydantic import Field

from minecake.infra import outages
from minecake.infra.environment import BY_NAME, Environment, Port, SetupError, Variables
from minecake.runtime.core import Runtime
from minecake_social.listeners.outcomes import Listener, Tally
from minecake_social.votes import protocol, store
from minecake_social.votes.protocol import Rejected
from minecake_social.votes.rules import Vote
from minecake_social.votes.settings import VotesSettings

log = logging.getLogger(__name__)

MOST_CONNECTIONS = 200
"""Past this, the one that has been silent the longest makes way."""
_READ_SECONDS = 5
_MOST_HELD = 10_000
_OUTCOMES = (
    *("accepted", "repeat", "busy"),
    *("wrong-signature", "replay", "too-large", "malformed", "old-protocol"),
)


class VotifierVariables(Variables):
    votifier_tokens: Annotated[dict[str, Annotated[str, Field(min_length=16)]], BY_NAME] = Field(
        default_factory=dict
    )
    """These go by the key of their site. The one named `default` serves for the others."""
    votifier_host: str = ""
    votifier_port: Port = 8192


def port_of(environment: Environment) -> int:
    variables = environment.of_feature(VotifierVariables)
    return variables.votifier_port if variables.votifier_tokens else 0


LISTENER = Listener("votifier", port_of, _OUTCOMES)


async def start(runtime: Runtime) -> None:
    variables = runtime.environment.of_feature(VotifierVariables)
    if not variables.votifier_tokens:
        return
    votes = _Server(runtime, variables.votifier_tokens)
    address = variables.votifier_host or runtime.environment.host, variables.votifier_port
    try:
        server = await asyncio.start_server(votes.serve, *address)
    except OSError as error:
        raise SetupError(f"cannot listen for votes: {error.strerror}") from error
    runtime.listeners.push_async_callback(votes.finish)
    runtime.listeners.callback(server.close)
    log.info("listening for votes", extra={"port": variables.votifier_port})


class _Server:
    def __init__(self, runtime: Runtime, tokens: dict[str, str]) -> None:
        self._runtime = runtime
        self._tokens = tokens
        self._tally = Tally(runtime, LISTENER)
        self._serving: set[asyncio.Task[object]] = set()
        self._silent: list[asyncio.StreamWriter] = []
        self._held: deque[tuple[Vote, int]] = deque(maxlen=_MOST_HELD)
        """These came while Postgres was away. Few sites send a vote again."""
        runtime.every(1, self._save_held_votes)

    async def serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        if task := asyncio.current_task():
            self._serving.add(task)
            task.add_done_callback(self._serving.discard)
        # A port scan or a probe sends nothing, and is not worth the owner's attention.
        with contextlib.closing(writer), contextlib.suppress(OSError, asyncio.IncompleteReadError):
            try:
                vote = await self._read(reader, writer)
                outcome, service = await self._save(vote), vote.service
            except Rejected as rejected:
                outcome, service = rejected.outcome, rejected.service
            self._tally.count(outcome, service)
            if not writer.is_closing():
                writer.write(protocol.answer(outcome))

    async def finish(self) -> None:
        for writer in self._silent:
            writer.close()
        await asyncio.gather(*self._serving)

    async def _read(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> Vote:
        if len(self._silent) >= MOST_CONNECTIONS:
            self._silent.pop(0).close()
        self._silent.append(writer)
        try:
            challenge = secrets.token_hex(16)
            if not writer.is_closing():
                writer.write(protocol.greeting(challenge))
            async with asyncio.timeout(_READ_SECONDS):
                length = protocol.length_in(await reader.readexactly(protocol.HEADER.size))
                message = await reader.readexactly(length)
        finally:
            with contextlib.suppress(ValueError):
                self._silent.remove(writer)
        return protocol.vote_in(message, challenge, self._token_of)

    def _token_of(self, service: str) -> str | None:
        site = self._runtime.config.current[VotesSettings].by_service().get(service, "")
        return self._tokens.get(site, self._tokens.get("default"))

    async def _save(self, vote: Vote) -> str:
        at_ms = self._runtime.clock.now_ms()
        try:
            async with self._runtime.work() as work:
                is_new = await store.add(work, vote, at_ms)
        except outages.OUTAGES as error:
            outages.report("votifier", error)
            self._held.append((vote, at_ms))
            return "busy"
        return "accepted" if is_new else "repeat"

    async def _save_held_votes(self) -> None:
        while self._held:
            async with self._runtime.work() as work:
                await store.add(work, *self._held[0])
            self._held.popleft()
