"""A refund or a chargeback takes an order back. If it comes first, the order is never delivered."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from prometheus_client import Counter as Metric

from minecake.base.phrases import Phrase
from minecake.ledger import assets, debts, revocations
from minecake.ledger.assets import Move
from minecake.ledger.book import REVOCATION
from minecake.ledger.errors import quantities
from minecake.modifiers.rules import player_scope
from minecake.players import server_commands
from minecake.runtime import progress
from minecake.runtime.dealings import Claim, lock_escrows, recall_escrows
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
    """Revoke an order. A provisional revocation spares what could not be given back as it was."""
    lines = await store.lock_order(work, source, reference)
    was_provisional = await store.is_provisionally_revoked(work.tx, source, reference)
    if was_provisional is not None and (is_provisional or not was_provisional):
        return Outcome(True, lines)
    await store.save_revocation(work, source, reference, is_provisional=is_provisional)
    holders = [line.holder for line in lines if line.holder]
    await lock_escrows(work, holders)
    await work.ledger.lock(holders)
    outcome = Outcome(False, [])
    for line in lines:
        receipt, owed = line.receipt, Counter[str]()
        was_delivered = line.state == DELIVERED
        if line.holder and receipt:
            if was_delivered:
                receipt, owed = await _take_back(work, line, line.holder, receipt, outcome)
            if not is_provisional:
                undone = await _undo_claims(work, line.holder, receipt)
                outcome.taken += undone
                owed -= undone
            if was_delivered:
                await _tell(work, line, line.holder, owed)
        outcome.owed += owed
        outcome.lines.append(
            await store.update(work.tx, line, state=REVOKED, problem="", receipt=receipt)
        )
    if was_provisional is None:
        _REVOKED.inc()
    return outcome


async def restore(
    work: UnitOfWork, source: str, reference: str, *, only_if_provisional: bool = False
) -> Outcome:
    """Lift a revocation, and give back what it took. That repays any debt that it left."""
    lines = await store.lock_order(work, source, reference)
    is_provisional = await store.is_provisionally_revoked(work.tx, source, reference)
    if is_provisional is None or (only_if_provisional and not is_provisional):
        return Outcome(True, lines)
    await store.remove_revocation(work.tx, source, reference)
    reopened = [await store.update(work.tx, line, state=WAITING) for line in lines]
    return Outcome(False, await delivery.deliver(work, reopened))


async def _take_back(
    work: UnitOfWork, line: Line, holder: int, given: Receipt, outcome: Outcome
) -> tuple[Receipt, Counter[str]]:
    """Return all that was taken back, and the part of it that is now a debt."""
    held = await work.ledger.holdings(holder)
    items = [asset for asset in given.assets if assets.split(asset)[0] == "item"]
    if any(held[item] < given.assets[item] for item in items):
        await recall_escrows(work, holder)  # or else they could still sell what was refunded
    taken, owed = await revocations.take_back(
        work.tx, work.ledger, given.assets, holder=holder, grant=given.transaction, note=line.source
    )
    outcome.taken.update(taken)

    commands: Sequence[str] = await server_commands.withdraw(work.tx, holder, f"order:{line.id}")
    has_had_effect = not given.console or len(commands) < len(given.console)
    if has_had_effect and given.console_on_refund:
        await work.run_in_console(holder, given.console_on_refund, f"refund:{line.id}")
        commands = given.console

    unused_ms = min(given.grade_ms, max(given.grade_end_ms - work.now_ms, 0))
    if unused_ms:
        await holding.shorten(work, holder, given.grade, unused_ms)
    back = Receipt(
        assets=dict(Counter(taken) + Counter(owed)),
        grade=given.grade if unused_ms else "",
        grade_ms=unused_ms,
        console=commands,
        console_on_refund=given.console_on_refund,
    )
    return back, Counter(owed)


async def _undo_claims(work: UnitOfWork, holder: int, back: Receipt) -> Counter[str]:
    """Take what the player made of an item that they owe, such as a skin, in its place."""
    claims = {claim.kind: claim for claim in work.config.registry.all(Claim)}
    undone = Counter[str]()
    for asset in back.assets.keys() & await debts.of(work.tx, holder):
        item = work.game.items.get(assets.split(asset)[1])
        good = item.good if item else None
        if good and good.kind in claims and await claims[good.kind].undo(work, holder, good.of):
            await progress.forget_payments_in(work.tx, holder, asset)
            await work.ledger.correct(REVOCATION, [Move(holder, asset, 1)], "")
            work.refresh_snapshot(player_scope(holder))
            undone[asset] = 1
    return undone


async def _tell(work: UnitOfWork, line: Line, holder: int, owed: Counter[str]) -> None:
    news = [Phrase("order.revoked", what=wording.name_of(work.config, line))]
    if owed:
        news.append(Phrase("debt.owed", what=quantities(work.game, owed)))
    await work.tell_or_keep([holder], *news)
