"""A route wraps a handler in what every call needs: its request id, session and transaction."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from google.protobuf.message import Message

from minecake.base.refusal import Reason, Refused, RemoteRefusal
from minecake.infra import requests, subjects
from minecake.ledger.errors import Frozen
from minecake.players.reading import Player, holder_of_session
from minecake.runtime.core import Runtime
from minecake.runtime.unit_of_work import PlayerCall, UnitOfWork

M = TypeVar("M", bound=Message)


@dataclass(frozen=True)
class Route:
    request: type[Message]
    run: Callable[[Runtime, Any], Awaitable[bytes]]
    subject: str
    behind_switch: Callable[[str], "Route"] | None = None
    """A player's route has this, which returns one that refuses while a system is off."""


def read_route(request: type[M], handle: Callable[[Runtime, M], Awaitable[Message]]) -> Route:
    """Build the route of a call that changes nothing and belongs to no player."""

    async def run(runtime: Runtime, message: M) -> bytes:
        return (await handle(runtime, message)).SerializeToString()

    return Route(request, run, subjects.call(request))


def transaction_route(
    request: type[M], handle: Callable[[UnitOfWork, M], Awaitable[Message]]
) -> Route:
    """Build a route that runs in a transaction, once for each `request_id` if it has one."""

    async def run(runtime: Runtime, message: Any) -> bytes:
        if not hasattr(message, "request_id"):
            async with runtime.work() as work:
                return (await handle(work, message)).SerializeToString()
        requests.check_id(message.request_id)
        async with runtime.work(message.request_id) as work:
            first = await requests.begin(work.tx, work.request_id, message, work.now_ms)
            if first is None:
                answer = (await handle(work, message)).SerializeToString()
                await requests.finish(work.tx, work.request_id, answer)
                return answer
            undelivered = await runtime.outbox.unsent(work.tx, work.request_id)
        await runtime.outbox.deliver(undelivered)
        return first

    return Route(request, run, subjects.call(request))


def player_route(
    request: type[M],
    handle: Callable[[PlayerCall, M], Awaitable[Message]],
    *,
    reads_holdings: bool = True,
    system: str | None = None,
) -> Route:
    """Build a transaction route for the player of the message's `session`.

    It first waits for their acknowledged swings to be paid. One that never `reads_holdings` skips
    that, and so works while economy is down.
    """

    async def as_player(work: UnitOfWork, message: Any) -> Message:
        player = await work.players.lock_session(message.session)
        if player is None:
            raise Refused(Reason.REASON_STALE_SESSION)
        permissions = frozenset(getattr(message, "permissions", ()))
        call = PlayerCall(**vars(work), player=player, permissions=permissions)
        try:
            if system:
                call.check_on(system)
            return await handle(call, message)
        except Exception as error:
            cause = _as_seen_by(player, error)
            refusal = work.runtime.explain(request.DESCRIPTOR.name, cause, player.locale)
            raise RemoteRefusal(refusal) from error

    inner = transaction_route(request, as_player)

    async def settled_first(runtime: Runtime, message: Any) -> bytes:
        async with runtime.database.connection() as connection:
            holder = await holder_of_session(connection, message.session)
        if holder:
            await runtime.settle(holder)
        return await inner.run(runtime, message)

    def behind_switch(key: str) -> Route:
        return player_route(request, handle, reads_holdings=reads_holdings, system=key)

    return Route(
        request, settled_first if reads_holdings else inner.run, inner.subject, behind_switch
    )


def _as_seen_by(player: Player, error: Exception) -> Exception:
    """Keep a player from taking someone else's freeze for their own."""
    if not isinstance(error, Frozen) or player.holder in error.holders:
        return error
    key = "refusal.bank-frozen" if player.team in error.holders else "refusal.other-frozen"
    return Refused(Reason.REASON_FROZEN, key)
