"""A reversal gives back exactly what a rollback took, and takes back what it returned."""

from collections import Counter

from minecake.base.refusal import Reason, Refused
from minecake.ledger.assets import Holdings
from minecake.ledger.book import RESTITUTION
from minecake.runtime import progress
from minecake.runtime.progress import Mark
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_progression.rollbacks import corrections, planning, store
from minecake_progression.rollbacks.books import Books
from minecake_progression.rollbacks.corrections import Correction
from minecake_progression.rollbacks.following import MOST_ENTRIES
from minecake_progression.rollbacks.store import Rollback


async def reverse(work: UnitOfWork, rollback: Rollback, note: str) -> Correction:
    """Reverse a rollback. If the player has since bought the same things again, refund those."""
    holder = rollback.holder
    books = Books(work, MOST_ENTRIES)
    voided = await store.take_voided(work.tx, rollback.id)
    exists = await books.accounts_of(account for account, _ in voided)
    changes = Counter({key: amount for key, amount in voided.items() if exists[key[0]]})
    await corrections.lock(work, books, {holder, *(account for account, _ in changes)})

    holdings = await corrections.holdings_of(work, books, holder)
    after = Holdings({a: holdings[a] + n for (one, a), n in changes.items() if one == holder})
    things = [Mark(0, kind, key, state, None) for kind, key, state in rollback.progress]
    things = planning.still_theirs(work, things, Holdings(holdings | after))
    wanted = {(thing.kind, thing.key) for thing in things}
    later = await progress.marks_since(work.tx, holder, rollback.at_ms)
    again = [mark for mark in later if (mark.kind, mark.key) in wanted]
    payments = await _payments(work, books, rollback, again)
    for (_, _, asset), amount in payments.items():
        changes[holder, asset] -= amount

    states = [(thing.kind, thing.key, thing.state) for thing in things]
    setbacks = await planning.setbacks(work, holder, states)
    correction = await Correction.of(work, books, holder, changes, setbacks)
    await correction.make(work, RESTITUTION, note)
    await progress.bring_back(work.tx, holder, rollback.id)
    await progress.set_aside(work.tx, again, rollback.id)
    await store.void(work.tx, rollback.id, payments)
    await store.mark_reversed(work.tx, rollback.id, work.now_ms)
    return correction


async def _payments(
    work: UnitOfWork, books: Books, rollback: Rollback, marks: list[Mark]
) -> dict[tuple[int, int, str], int]:
    """Return the entries that paid for some marks, by transaction, account and asset."""
    holder = rollback.holder
    if not (paid := {mark.payment for mark in marks if mark.payment}):
        return {}
    if not (read := await books.history(holder, min(paid) - 1)):
        raise Refused(Reason.REASON_NOT_POSSIBLE, "rollback.too-old", number=str(rollback.id))
    return {
        (step.id, holder, asset): amount
        for step in read.steps
        if step.id in paid
        for asset, amount in step.moves[holder].items()
    }
