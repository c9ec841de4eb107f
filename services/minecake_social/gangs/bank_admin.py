"""Operators read, freeze and correct a gang's bank."""

from pathlib import Path

from minecake.admin.v1 import social_pb2 as pb
from minecake.base.phrases import Phrase
from minecake.ledger import assets, debts, history
from minecake.ledger.assets import Move
from minecake.ledger.errors import quantity
from minecake.runtime.adjusting import give_to, read_amount, take_from
from minecake.runtime.cards import Action, ConsolePage
from minecake.runtime.operator_lists import PAGE
from minecake.runtime.operator_views import transaction_message
from minecake.runtime.operators import OperatorCall, operator_read_route, operator_route
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_social.gangs import lifecycle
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
        await call.tell(gang.members, frozen_or_thawed(gang.phrase, frozen=request.frozen))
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


def frozen_or_thawed(gang: Phrase, *, frozen: bool) -> Phrase:
    """Say that the gang's bank is frozen, or that it no longer is."""
    return Phrase("gang.bank.frozen" if frozen else "gang.bank.thawed", gang=gang)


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
