"""A line is delivered in the transaction that marks it so, or else it stays open with its cause."""

from dataclasses import replace

from prometheus_client import Counter

from minecake.base.phrases import Phrase, Value, duration
from minecake.infra import outages
from minecake.internal.v1.inbox_pb2 import OrderBlocked
from minecake.ledger.assets import Move
from minecake.ledger.errors import quantities
from minecake.runtime.core import Runtime
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_social.grades import holding
from minecake_social.grades.rules import is_for_good
from minecake_social.grades.settings import GradesSettings
from minecake_social.orders import rules, store
from minecake_social.orders.rules import BLOCKED, DELIVERED, WAITING, Blocked, Line, Receipt

_AT_ONCE = 100
_DELIVERED = Counter("minecake_orders_delivered", "Lines of orders, rewards for votes included")


async def deliver_those_due(runtime: Runtime) -> None:
    """Try each order in a transaction of its own, so that one that fails holds no other up."""
    async with runtime.work() as work:
        orders = await store.due(work, _AT_ONCE)
    for source, reference in orders:
        try:
            async with runtime.work() as work:
                await deliver(work, await store.lock_order(work, source, reference))
        except outages.OUTAGES:
            raise
        except Exception as error:
            outages.report("deliver_orders", error)
            async with runtime.work() as work:
                for line in await store.lock_order(work, source, reference):
                    if line.is_open:
                        await _keep_open(work, line, line.holder, "failed")


async def deliver(work: UnitOfWork, lines: list[Line]) -> list[Line]:
    """Deliver what can be of a locked order, and return its lines as they then are."""
    holders = {line.id: await store.holder_of(work.tx, line) for line in lines if line.is_open}
    await work.ledger.lock([holder for holder in holders.values() if holder])
    return [
        await _attempt(work, line, holders[line.id]) if line.is_open else line for line in lines
    ]


async def _attempt(work: UnitOfWork, line: Line, holder: int | None) -> Line:
    try:
        due = rules.contents(work.config, line)
    except Blocked as blocked:
        return await _keep_open(work, line, holder, blocked.problem)
    if holder is None:
        return await _keep_open(work, line, holder, "")
    held = await work.ledger.holdings(holder)
    if any(amount > held.room_for(asset) for asset, amount in due.assets.items()):
        return await _keep_open(work, line, holder, "balance-full")

    is_first_grant = rules.is_plain(line.asset) and line.receipt is None
    if not is_first_grant or await store.claim_grant(work.tx, line, holder):
        due = await _hand_over(work, line, holder, due)
    return await store.update(
        work.tx, line, holder=holder, state=DELIVERED, problem="", receipt=due
    )


async def _hand_over(work: UnitOfWork, line: Line, holder: int, due: Receipt) -> Receipt:
    gifts: list[Value] = quantities(work.game, due.assets)
    if due.assets:
        moves = [Move(holder, asset, amount) for asset, amount in due.assets.items()]
        await work.ledger.post("grant", moves, line.source, despite_freeze=True)
        due = replace(due, transaction=await work.ledger.last_posted())
    if due.grade:
        due = replace(due, grade_end_ms=await holding.extend(work, holder, due.grade, due.grade_ms))
        gifts.append(_grade_phrase(work, due))
    await work.run_in_console(holder, due.console, f"order:{line.id}")

    if package := rules.package_of(work.config, line.source, line.asset):
        key = "order.delivered" if gifts else "order.delivered-whole"
        await work.tell_or_keep([holder], Phrase(key, package=package.name, gifts=gifts))
        [player] = await work.players.by_holders([holder])
        if player.session:
            await work.play_moment_for(player, "reward", what=package.name)
    elif gifts:
        await work.tell_or_keep([holder], Phrase("wallet.given", gift=gifts))
    _DELIVERED.inc()
    return due


def _grade_phrase(work: UnitOfWork, due: Receipt) -> Phrase:
    grade = work.config[GradesSettings].grades[due.grade]
    if is_for_good(due.grade_ms):
        return Phrase("order.grade-for-good", grade=grade)
    return Phrase("order.grade", grade=grade, time=duration(due.grade_ms))


async def _keep_open(work: UnitOfWork, line: Line, holder: int | None, problem: str) -> Line:
    if problem and problem != line.problem:
        await work.emit(
            OrderBlocked(
                at_ms=work.now_ms, source=line.source, reference=line.reference, problem=problem
            )
        )
    return await store.update(
        work.tx,
        line,
        holder=holder,
        state=BLOCKED if problem else WAITING,
        problem=problem,
        tried_ms=work.now_ms,
        tried_version=work.config.version,
    )
