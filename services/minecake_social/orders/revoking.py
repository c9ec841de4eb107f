"""A refund or a chargeback takes an order back. If it comes first, the order is never delivered."""

from collections import Counter
from dataclasses import dataclass, field

from prometheus_client import Counter as Metric

from minecake.base.phrases import Phrase
from minecake.ledger import assets, revocations
from minecake.ledger.assets import Move
from minecake.ledger.book import REVOCATION
from minecake.ledger.errors import quantities
from minecake.players import server_commands
from minecake.runtime.dealings import Claim
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_social.grades import holding
from minecake_social.orders import delivery, store, wording
from minecake_social.orders.rules import DELIVERED, REVOKED, WAITING, Line, Receipt

_REVOKED = Metric("minecake_orders_revoked", "Orders that were refunded or charged back")


@dataclass
class Outcome:
    is_repeat: bool
    lines: list[Line]
    taken: Counter[str] = field(default_factory=Counter)
    owed: Counter[str] = field(default_factory=Counter)


async def revoke(
    work: UnitOfWork, source: str, reference: str, *, is_provisional: bool = False
) -> Outcome:
    lines = await store.lock_order(work, source, reference)
    was_revoked = await store.is_provisionally_revoked(work.tx, source, reference) is not None
    await store.save_revocation(work, source, reference, is_provisional=is_provisional)
    if was_revoked:
        return Outcome(True, lines)
    outcome = Outcome(False, [])
    await work.ledger.lock([line.holder for line in lines if line.holder])
    for line in lines:
        if line.state == DELIVERED and line.holder and line.receipt:
            await _take_back(work, line, line.holder, line.receipt, outcome)
        outcome.lines.append(await store.update(work.tx, line, state=REVOKED, problem=""))
    _REVOKED.inc()
    return outcome


async def restore(
    work: UnitOfWork, source: str, reference: str, *, only_if_provisional: bool = False
) -> Outcome:
    """Lift a revocation, and deliver the order again. That repays any debt that it left."""
    lines = await store.lock_order(work, source, reference)
    is_provisional = await store.is_provisionally_revoked(work.tx, source, reference)
    if is_provisional is None or (only_if_provisional and not is_provisional):
        return Outcome(True, lines)
    await store.remove_revocation(work.tx, source, reference)
    reopened = [await store.update(work.tx, line, state=WAITING) for line in lines]
    return Outcome(False, await delivery.deliver(work, reopened))


async def _take_back(
    work: UnitOfWork, line: Line, holder: int, receipt: Receipt, outcome: Outcome
) -> None:
    taken, owed = await revocations.take_back(
        work.tx,
        work.ledger,
        receipt.assets,
        holder=holder,
        grant=receipt.transaction,
        note=line.source,
    )
    outcome.taken.update(taken)
    for asset in list(owed):
        if await _undo_claim(work, holder, asset):
            outcome.taken[asset] += 1
            owed[asset] -= 1
    debt = +Counter(owed)
    outcome.owed.update(debt)

    cause = f"order:{line.id}"
    withdrawn = await server_commands.withdraw(work.tx, holder, cause)
    if not receipt.console or withdrawn < len(receipt.console):
        await work.run_in_console(holder, receipt.console_on_refund, f"refund:{line.id}")
    news = [Phrase("order.revoked", what=wording.name_of(work.config, line))]
    if debt:
        news.append(Phrase("debt.owed", what=quantities(work.game, debt)))
    await work.tell_or_keep([holder], *news)
    if receipt.grade:
        await holding.shorten(work, holder, receipt.grade, receipt.grade_ms)


async def _undo_claim(work: UnitOfWork, holder: int, asset: str) -> bool:
    """Take back what the player made of an item, such as a skin, in place of owing that item."""
    item = work.game.items.get(assets.split(asset)[1])
    for claim in work.config.registry.all(Claim):
        if item and item.good and item.good.kind == claim.kind:
            if not await claim.undo(work, holder, item.good.of):
                return False
            await work.ledger.correct(REVOCATION, [Move(holder, asset, 1)], "")
            return True
    return False
