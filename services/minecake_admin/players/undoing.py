"""An undo reverses a transaction whole, or is refused with the cause and what to do instead.

Only a kind that is known to change nothing outside the ledger is reversed. Any other might be the
price of something that would stay.
"""

from collections.abc import Collection, Mapping

from minecake.admin.v1 import players_pb2 as pb
from minecake.base.phrases import Phrase
from minecake.base.refusal import Reason, Refused
from minecake.config.commands import hint
from minecake.config.texts import DEFAULT_LOCALE
from minecake.ledger import assets, reversals, rollup
from minecake.ledger.assets import Holdings
from minecake.ledger.errors import quantities
from minecake.ledger.reversals import Posted
from minecake.runtime.operator_views import Undoable
from minecake.runtime.operators import OperatorCall
from minecake.runtime.unit_of_work import UnitOfWork
from minecake.text.translator import Translator
from minecake_admin.books import sums

_CORE_KINDS = ("give", "take", "grant", "import", "mining", "sell", "craft", "pay")
"""These can be undone in every game. An optional feature provides an Undoable for its own."""


async def undo(call: OperatorCall, request: pb.UndoRequest) -> pb.UndoResponse:
    await sums.hold(call.tx)
    starts_ms = await rollup.hold_detail(call.tx)
    player = await call.about(request.player)
    await call.ledger.lock((await _read(call, player.holder, request.transaction)).holders)
    posted = await _read(call, player.holder, request.transaction)  # as the lock leaves it
    holdings = await call.ledger.holdings_of_each(posted.holders)
    if refused := _obstacle(call, posted, holdings, starts_ms):
        raise refused
    reversal = await call.ledger.reverse(posted, request.note)
    await sums.count_earnings_again(call.tx, posted.at_ms, posted.holders)
    await call.tell(posted.holders, Phrase("wallet.undone", command=hint(call.config, "history")))

    for other in posted.holders - {player.holder}:
        _describe(call, posted, reversal, other)
        await call.log("Undo", request.note)
    _describe(call, posted, reversal, player.holder)
    return pb.UndoResponse(reversal=reversal)


async def obstacles(work: UnitOfWork, holder: int, ids: Collection[int]) -> dict[int, Refused]:
    """Return the refusal of each of a holder's transactions that cannot be undone now."""
    transactions = (await reversals.read(work.tx, holder, ids)).values()
    holdings = await work.ledger.holdings_of_each({h for one in transactions for h in one.holders})
    starts_ms = await rollup.detail_starts_ms(work.tx)
    found = {one.id: _obstacle(work, one, holdings, starts_ms) for one in transactions}
    return {id_: refused for id_, refused in found.items() if refused}


async def _read(work: UnitOfWork, holder: int, transaction: int) -> Posted:
    if posted := (await reversals.read(work.tx, holder, [transaction])).get(transaction):
        return posted
    is_old = await rollup.may_be_rolled_up(work.tx, transaction)
    raise _impossible("past-retention" if is_old else "not-theirs")


def _obstacle(
    work: UnitOfWork, posted: Posted, holdings: Mapping[int, Holdings], starts_ms: int
) -> Refused | None:
    provided = (one.kind for one in work.config.registry.all(Undoable))
    if posted.at_ms < starts_ms:
        return _impossible("past-retention")
    if posted.is_undone:
        return _impossible("already-undone")
    if posted.is_rolled_back:
        return _impossible("rolled-back")
    if posted.kind not in (*_CORE_KINDS, *provided):
        own = f"kind.{posted.kind}"
        has_own_text = Translator(work.config, DEFAULT_LOCALE).knows(f"operator.undo.{own}")
        return _impossible(own if has_own_text else "would-stay")
    if not posted.is_between_players:
        return _impossible("not-reversible")
    if posted.has_erased_party:
        return _impossible("party-erased")
    if posted.is_open(work.now_ms):
        return _impossible("still-open")
    after = [(asset, holdings[holder][asset] + n) for holder, asset, n in posted.opposite]
    if missing := quantities(work.game, {asset: -left for asset, left in after if left < 0}):
        return Refused(Reason.REASON_NOT_ENOUGH, "operator.undo.spent", missing=missing)
    if any(left > assets.cap(asset) for asset, left in after):
        return Refused(Reason.REASON_BALANCE_FULL)
    return None


def _impossible(why: str) -> Refused:
    return Refused(Reason.REASON_NOT_POSSIBLE, f"operator.undo.{why}")


def _describe(call: OperatorCall, posted: Posted, reversal: int, holder: int) -> None:
    """Make the call's log entry this holder's, with what they gained and lost."""
    amounts = assets.listed(move[1:] for move in posted.opposite if move.holder == holder)
    call.holder = holder
    call.details = {"transaction": posted.id, "reversal": reversal, "amounts": amounts}
