"""An operator's change commits together with its log entry, in whichever service makes it."""

import contextlib
import json
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, fields
from decimal import Decimal
from typing import Any, TypeVar

from google.protobuf.message import Message

from minecake.base import amounts
from minecake.base.clock import to_datetime
from minecake.base.instants import read_length
from minecake.base.refusal import Reason, Refused, reading
from minecake.base.time_units import MINUTE_MS
from minecake.infra import subjects
from minecake.internal.v1.operators_pb2 import SignedRequest
from minecake.players.reading import Player, Players
from minecake.runtime.core import Runtime
from minecake.runtime.routes import Route, transaction_route
from minecake.runtime.unit_of_work import PlayerCall, UnitOfWork

M = TypeVar("M", bound=Message)
R = TypeVar("R")

MODERATE = "minecake.moderate"
"""Staff's commands in the game ask for this permission, unless commands.yml names another."""
MAX_NOTE_LENGTH = 200
_HIGHEST_MULTIPLIER = 1000
_MOST_MINUTES = 7 * 24 * 60


@dataclass(kw_only=True)
class OperatorCall(UnitOfWork):
    operator: str
    holder: int | None = None
    is_repeat: bool = False
    """A repeated call changed nothing, so it is not logged."""
    details: dict[str, object] = field(default_factory=dict)
    """These go in the log. They never hold a player's name, which must go when they are erased."""

    async def about(self, name_or_uuid: str) -> Player:
        """Log the call against a player, and return them once any call of theirs has ended."""
        with reading("player"):
            self.holder = (await self.players.find(name_or_uuid)).holder
        await self.tx.execute("SELECT FROM sessions WHERE holder = $1 FOR UPDATE", self.holder)
        return await self.players.find(name_or_uuid)

    async def log(self, action: str, note: str) -> int:
        """Write the call's entry in the log, and return its id."""
        entry: int = await self.tx.fetchval(
            "INSERT INTO operator_log (at_ms, operator, action, holder, details, note)"
            " VALUES ($1, $2, $3, $4, $5, $6) RETURNING id",
            self.now_ms,
            self.operator,
            action,
            self.holder,
            json.dumps({key: str(value) for key, value in self.details.items()}),
            note,
        )
        return entry

    async def add_to_log(self, entry: int, detail: str, count: int) -> None:
        """Add to a count in the entry of a change that takes several transactions."""
        await self.tx.execute(
            "UPDATE operator_log SET details = details"
            " || jsonb_build_object($2::text, ((details ->> $2)::bigint + $3)::text) WHERE id = $1",
            entry,
            detail,
            count,
        )


def check_note(note: str, field: str = "note") -> None:
    if len(note) > MAX_NOTE_LENGTH or not " ".join(note.split()).isprintable():
        refused = Refused(Reason.REASON_MALFORMED, "operator.bad-note", limit=MAX_NOTE_LENGTH)
        raise refused.about(field)


def logged_instant(at_ms: int) -> str:
    return f"{to_datetime(at_ms):%Y-%m-%d %H:%M} UTC"


def read_period(multiplier: str, minutes: str) -> tuple[Decimal, int]:
    """Parse the multiplier and the minutes of an event or a boost, as they were typed."""
    with reading("multiplier"):
        times = amounts.parse_number(multiplier.strip().lstrip("xX×"), small=True)
        _check_range(times, _HIGHEST_MULTIPLIER)
    with reading("minutes"):
        is_in_hours = "h" in minutes.lower()
        count = read_length(minutes) // MINUTE_MS if is_in_hours else amounts.parse_count(minutes)
        _check_range(count, _MOST_MINUTES)
    return times, count


def _check_range(number: Decimal | int, highest: int) -> None:
    if not 1 <= number <= highest:
        key = "operator.out-of-range"
        raise Refused(Reason.REASON_INVALID_AMOUNT, key, lowest=1, highest=highest)


def operator_route(
    request: type[M],
    handle: Callable[[OperatorCall, M], Awaitable[Message]],
    *,
    reads_holdings: bool = False,
) -> Route:
    """Build the route of an operator's change, which is logged in its transaction.

    With `reads_holdings`, it first waits for its player's acknowledged swings to be paid.
    """

    async def run(runtime: Runtime, signed: SignedRequest) -> bytes:
        message: Any = request.FromString(signed.request)
        check_note(message.note)
        if reads_holdings:
            with contextlib.suppress(Refused):  # the handler says so, unless this is a repeat
                await settled(runtime, message.player)

        async def logged(work: UnitOfWork, _: M) -> Message:
            call = OperatorCall(**vars(work), operator=signed.operator)
            return await _run_logged(call, handle, message)

        return await transaction_route(request, logged).run(runtime, message)

    return Route(SignedRequest, run, subjects.call(request))


def operator_read_route(
    request: type[M], handle: Callable[[UnitOfWork, M], Awaitable[Message]]
) -> Route:
    """Build the route of an operator's question, in any service but admin.

    If the request names a `player`, it first waits for their acknowledged swings to be paid.
    """

    async def run(runtime: Runtime, signed: SignedRequest) -> bytes:
        message = request.FromString(signed.request)
        if player := getattr(message, "player", ""):
            with reading("player"):
                await settled(runtime, player)
        return await transaction_route(request, handle).run(runtime, message)

    return Route(SignedRequest, run, subjects.call(request))


async def as_operator(
    call: PlayerCall, handle: Callable[[OperatorCall, M], Awaitable[R]], request: Any
) -> R:
    """Make an operator's change for staff who are in the game, but never about themselves."""
    check_note(request.note)
    shared = {one.name: getattr(call, one.name) for one in fields(UnitOfWork)}
    operator = OperatorCall(**shared, operator=f"game:{call.player.name}")
    response = await _run_logged(operator, handle, request)
    if operator.holder == call.player.holder:
        raise Refused(Reason.REASON_FORBIDDEN, "operator.not-oneself")
    return response


async def _run_logged(
    call: OperatorCall, handle: Callable[[OperatorCall, M], Awaitable[R]], request: Any
) -> R:
    response = await handle(call, request)
    if not call.is_repeat:
        await call.log(request.DESCRIPTOR.name.removesuffix("Request"), request.note)
    return response


async def settled(runtime: Runtime, name_or_uuid: str) -> Player:
    async with runtime.database.connection() as connection:
        player = await Players(connection, runtime.config.registry).find(name_or_uuid)
    await runtime.settle(player.holder)
    return player
