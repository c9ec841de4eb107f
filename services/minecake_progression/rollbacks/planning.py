"""A plan says what a rollback would do, from the books as they stand."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from minecake.admin.v1 import moderation_pb2 as pb
from minecake.base.refusal import Reason, Refused, reading
from minecake.ledger.assets import Holdings
from minecake.players.reading import Player
from minecake.runtime import progress
from minecake.runtime.dealings import Fee
from minecake.runtime.progress import Mark, Progress, State
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_progression.rollbacks import accounts, corrections
from minecake_progression.rollbacks.books import Books
from minecake_progression.rollbacks.corrections import Correction, Setback
from minecake_progression.rollbacks.following import MOST_ACCOUNTS, MOST_ENTRIES, Walk, read_since
from minecake_progression.rollbacks.rules import THE_GAME, Terms


class Order(NamedTuple):
    """This is what a moderator asks for. `leave` and `take` have what they typed, by account."""

    player: Player
    since_ms: int
    leave: dict[int, str]
    take: dict[int, str]
    with_grants: bool


@dataclass(frozen=True)
class Plan:
    order: Order
    walk: Walk
    marks: Sequence[Mark]
    correction: Correction

    @cached_property
    def verdicts(self) -> dict[int, list[str]]:
        """Say how each account was involved. The player comes first."""
        verdicts: dict[int, list[str]] = {self.order.player.holder: []}
        for passage in self.walk.trail.passages:
            for account in (passage.source, passage.target):
                if account not in (THE_GAME, self.order.player.holder):
                    own = verdicts.setdefault(account, [])
                    if passage.verdict and passage.verdict not in own:
                        own.append(passage.verdict)
        return verdicts


async def read_order(
    work: UnitOfWork, player: Player, request: pb.PreviewRollbackRequest | pb.RollBackRequest
) -> Order:
    since_ms = await read_since(work, request.since, request.time_zone)
    if len(request.leave) + len(request.take) > MOST_ACCOUNTS:
        raise _too_large()
    with reading("leave"):
        leave = await accounts.find_each(work, request.leave)
    with reading("take"):
        take = await accounts.find_each(work, request.take)
    for account, typed in (leave | take).items():
        if account == player.holder:
            raise Refused(Reason.REASON_BAD_USAGE, "rollback.is-the-suspect", name=typed)
        if account in leave and account in take:
            raise Refused(Reason.REASON_BAD_USAGE, "rollback.both-ways", name=typed)
    return Order(player, since_ms, leave, take, request.with_grants)


async def plan(work: UnitOfWork, order: Order) -> Plan:
    holder = order.player.holder
    books = Books(work, MOST_ENTRIES)
    holdings = await corrections.holdings_of(work, books, holder)
    marks = still_theirs(
        work, await progress.marks_since(work.tx, holder, order.since_ms), holdings
    )
    terms = Terms(
        holder,
        await books.prices(holder),
        fees=[fee.kind for fee in work.config.registry.all(Fee)],
        refundable={mark.payment for mark in marks if mark.payment},
        leave=order.leave,
        take=order.take,
        with_grants=order.with_grants,
    )
    walk = Walk(work, books, terms)
    await walk.from_suspect(order.since_ms)
    if walk.cut_short:
        raise _too_large()
    earliest: dict[tuple[str, str], State] = {}
    for mark in marks:
        earliest.setdefault((mark.kind, mark.key), mark.state)
    # The earliest is put back last, since a rank and a prestige share a count of blocks.
    back = await setbacks(
        work, holder, [(*thing, state) for thing, state in earliest.items()][::-1]
    )
    return Plan(
        order, walk, marks, await Correction.of(work, books, holder, walk.trail.changes(), back)
    )


async def locked_plan(work: UnitOfWork, order: Order) -> Plan:
    """Plan with every account that it reaches locked, so that nothing is spent meanwhile."""
    locked: set[int] = set()
    while True:
        planned = await plan(work, order)
        if (reached := set(planned.walk.trail.purses)) <= locked:
            return planned
        locked |= reached
        await corrections.lock(work, Books(work, 0), locked)


def check_choices(planned: Plan) -> None:
    """Refuse a choice about someone who has no part in it, since it is surely a mistake."""
    for account, typed in (planned.order.leave | planned.order.take).items():
        if account not in planned.verdicts and not typed.startswith("id:"):
            raise Refused(Reason.REASON_NOT_POSSIBLE, "rollback.not-involved", name=typed)


def still_theirs(work: UnitOfWork, marks: Iterable[Mark], holdings: Holdings) -> list[Mark]:
    kinds = _kinds(work)
    return [m for m in marks if m.kind in kinds and kinds[m.kind].is_theirs(m.key, holdings)]


async def setbacks(
    work: UnitOfWork, holder: int, states: Collection[tuple[str, str, State]]
) -> list[Setback]:
    """Return what it takes to bring each kind and key to its state."""
    kinds = _kinds(work)
    return [
        Setback(kinds[kind], key, await kinds[kind].read(work, holder, key), state)
        for kind, key, state in states
    ]


def _kinds(work: UnitOfWork) -> dict[str, Progress]:
    return {one.kind: one for one in work.config.registry.all(Progress)}


def _too_large() -> Refused:
    key = "rollback.too-large"
    return Refused(Reason.REASON_TOO_LARGE, key, entries=MOST_ENTRIES, accounts=MOST_ACCOUNTS)
