"""Operators read, freeze and correct a gang's bank, and staff do the same with /gangbank."""

from collections.abc import Awaitable, Callable
from decimal import Decimal
from pathlib import Path
from typing import Any

from minecake.admin.v1 import social_pb2 as pb
from minecake.base import amounts
from minecake.base.phrases import Phrase
from minecake.base.refusal import Reason, Refused
from minecake.base.values import Names
from minecake.ledger import assets, debts, history
from minecake.ledger.assets import Move
from minecake.ledger.errors import quantities, quantity
from minecake.runtime.adjusting import give_to, read_amount, take_from
from minecake.runtime.cards import Action, ConsolePage
from minecake.runtime.operator_views import PAGE, transaction_message
from minecake.runtime.operators import (
    OperatorCall,
    as_operator,
    operator_read_route,
    operator_route,
)
from minecake.runtime.reader import common
from minecake.runtime.reader.forms import Form, optional
from minecake.runtime.reader.slots import Keywords, keyword
from minecake.runtime.reader.words import quoted
from minecake.runtime.statements import statement
from minecake.runtime.unit_of_work import PlayerCall, UnitOfWork
from minecake.v1.reply_pb2 import Reply
from minecake_social.gangs import lifecycle, store
from minecake_social.gangs.commands import GANG
from minecake_social.gangs.rules import Gang


async def get_bank(work: UnitOfWork, request: pb.GetGangBankRequest) -> pb.GetGangBankResponse:
    gang = await lifecycle.named_by(work, request)
    lines = await history.read(work.tx, gang.holder, PAGE + 1, before=request.before)
    return pb.GetGangBankResponse(
        id=gang.holder,
        name=gang.name,
        tag=gang.tag,
        frozen=await work.ledger.is_frozen(gang.holder),
        balances=assets.by_key((await work.ledger.holdings(gang.holder)).items()),
        debts=assets.by_key((await debts.of(work.tx, gang.holder)).items()),
        transactions=map(transaction_message, lines[:PAGE]),
        has_more=len(lines) > PAGE,
    )


async def freeze(
    call: OperatorCall, request: pb.FreezeGangBankRequest
) -> pb.FreezeGangBankResponse:
    gang = await _lock_for_operator(call, request)
    if await call.ledger.is_frozen(gang.holder) != request.frozen:
        await call.ledger.set_frozen(gang.holder, frozen=request.frozen)
        await call.tell(gang.members, _state(gang.phrase, frozen=request.frozen))
    call.details["frozen"] = str(request.frozen).lower()
    return pb.FreezeGangBankResponse(tag=gang.tag)


async def give(call: OperatorCall, request: pb.GiveToGangBankRequest) -> pb.GiveToGangBankResponse:
    gang = await _lock_for_operator(call, request)
    asset, amount = read_amount(call, request.asset, request.amount)
    left = await give_to(call, Move(gang.holder, asset, amount), request.note)
    news = Phrase("gang.bank.given", what=quantity(call.game, asset, amount))
    await call.tell(gang.members, news)
    return pb.GiveToGangBankResponse(balance=assets.written(asset, left))


async def take(
    call: OperatorCall, request: pb.TakeFromGangBankRequest
) -> pb.TakeFromGangBankResponse:
    gang = await _lock_for_operator(call, request)
    held = await call.ledger.holdings(gang.holder)
    asset, amount = read_amount(call, request.asset, request.amount, held)
    left = await take_from(call, gang.tag, Move(gang.holder, asset, amount), request.note)
    news = Phrase("gang.bank.taken", what=quantity(call.game, asset, amount))
    await call.tell(gang.members, news)
    return pb.TakeFromGangBankResponse(balance=assets.written(asset, left))


async def _lock_for_operator(call: OperatorCall, request: lifecycle.NamesAGang) -> Gang:
    """Lock the gang, and log the call against it instead of against its leader."""
    gang = await lifecycle.for_operator(call, request)
    call.holder = None
    return gang


async def _as_staff(
    call: PlayerCall, handle: Callable[[OperatorCall, Any], Awaitable[object]], request: Any
) -> None:
    if (await lifecycle.named_by(call, request)).holder == call.player.team:
        raise Refused(Reason.REASON_FORBIDDEN, "operator.not-oneself")
    await as_operator(call, handle, request)


def _unmistakable(thousandths: int) -> str:
    """Write an amount with four decimals, since `1.500` could be read in two ways."""
    return f"{Decimal(amounts.exact(thousandths)):.4f}"


def _state(gang: Phrase, *, frozen: bool) -> Phrase:
    return Phrase("gang.bank.frozen" if frozen else "gang.bank.thawed", gang=gang)


async def _show(call: PlayerCall, tag: str, page: int = 1) -> Reply:
    gang = await store.named(call.tx, tag)
    held = quantities(call.game, await call.ledger.holdings(gang.holder))
    lines = [Phrase("gang.bank.holds", gang=gang.phrase, what=held or Phrase("progress.nothing"))]
    if owed := await debts.of(call.tx, gang.holder):
        lines.append(Phrase("gang.bank.owes", what=quantities(call.game, owed)))
    if await call.ledger.is_frozen(gang.holder):
        lines.append(_state(gang.phrase, frozen=True))
    next_page = call.hint("gangbank", Names.as_typed(quoted(gang.tag)), str(page + 1))
    reply = call.translator.reply(*lines)
    reply.MergeFrom(
        (await statement(call, gang.holder, page)).reply(call, next_page, "gang.history")
    )
    return reply


async def _freeze(call: PlayerCall, tag: str, frozen: bool) -> Reply:
    await _as_staff(call, freeze, pb.FreezeGangBankRequest(gang=tag, frozen=frozen))
    return call.translator.reply(_state((await store.named(call.tx, tag)).phrase, frozen=frozen))


async def _correct(
    call: PlayerCall, tag: str, is_a_gift: bool, amount: int, currency: str = "cookies"
) -> Reply:
    fields: dict[str, Any] = {"gang": tag, "asset": currency, "amount": _unmistakable(amount)}
    if is_a_gift:
        await _as_staff(call, give, pb.GiveToGangBankRequest(**fields))
    else:
        await _as_staff(call, take, pb.TakeFromGangBankRequest(**fields))
    return await _show(call, tag)


_WAY = Keywords("is_a_gift", [keyword("give", "donner"), keyword("take", "retirer", value=False)])

FORMS = [
    Form(_show, GANG, optional(common.PAGE)),
    Form(_freeze, GANG, common.FREEZE),
    Form(_correct, GANG, _WAY, common.AMOUNT, optional(common.CURRENCY)),
]
ROUTES = [
    operator_read_route(pb.GetGangBankRequest, get_bank),
    operator_route(pb.FreezeGangBankRequest, freeze),
    operator_route(pb.GiveToGangBankRequest, give),
    operator_route(pb.TakeFromGangBankRequest, take),
]
BANK_PAGE = ConsolePage(
    "/gangs/{gang_id}",
    Path(__file__).with_name("bank.html"),
    pb.GetGangBankRequest,
    [
        Action("freeze", pb.FreezeGangBankRequest, ["gang_id", "frozen"]),
        Action("give", pb.GiveToGangBankRequest, ["gang_id", "asset", "amount"], "given"),
        Action("take", pb.TakeFromGangBankRequest, ["gang_id", "asset", "amount"], "taken"),
    ],
    section="social",
)
