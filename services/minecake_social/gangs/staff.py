"""Staff read, freeze and correct a gang's bank from the game, with /gangbank."""

from collections.abc import Awaitable, Callable
from decimal import Decimal
from typing import Any

from minecake.admin.v1 import social_pb2 as pb
from minecake.base import amounts
from minecake.base.phrases import Phrase
from minecake.base.refusal import Reason, Refused
from minecake.base.values import Names
from minecake.ledger import debts
from minecake.ledger.errors import quantities
from minecake.runtime.operators import OperatorCall, as_operator
from minecake.runtime.reader import common
from minecake.runtime.reader.forms import Form, optional
from minecake.runtime.reader.slots import Keywords, keyword
from minecake.runtime.reader.words import quoted
from minecake.runtime.statements import statement
from minecake.runtime.unit_of_work import PlayerCall
from minecake.v1.reply_pb2 import Reply
from minecake_social.gangs import bank_admin, lifecycle, store
from minecake_social.gangs.commands import GANG


async def _as_staff(
    call: PlayerCall, handle: Callable[[OperatorCall, Any], Awaitable[object]], request: Any
) -> None:
    if (await lifecycle.named_by(call, request)).holder == call.player.team:
        raise Refused(Reason.REASON_FORBIDDEN, "operator.not-oneself")
    await as_operator(call, handle, request)


def _unmistakable(thousandths: int) -> str:
    """Write an amount with four decimals, since `1.500` could be read in two ways."""
    return f"{Decimal(amounts.exact(thousandths)):.4f}"


async def _show(call: PlayerCall, tag: str, page: int = 1) -> Reply:
    gang = await store.named(call.tx, tag)
    held = quantities(call.game, await call.ledger.holdings(gang.holder))
    lines = [Phrase("gang.bank.holds", gang=gang.phrase, what=held or Phrase("progress.nothing"))]
    if owed := await debts.of(call.tx, gang.holder):
        lines.append(Phrase("gang.bank.owes", what=quantities(call.game, owed)))
    if await call.ledger.is_frozen(gang.holder):
        lines.append(bank_admin.frozen_or_thawed(gang.phrase, frozen=True))
    next_page = call.hint("gangbank", Names.as_typed(quoted(gang.tag)), str(page + 1))
    reply = call.translator.reply(*lines)
    reply.MergeFrom(
        (await statement(call, gang.holder, page)).reply(call, next_page, "gang.history")
    )
    return reply


async def _freeze(call: PlayerCall, tag: str, frozen: bool) -> Reply:
    await _as_staff(call, bank_admin.freeze, pb.FreezeGangBankRequest(gang=tag, frozen=frozen))
    gang = await store.named(call.tx, tag)
    return call.translator.reply(bank_admin.frozen_or_thawed(gang.phrase, frozen=frozen))


async def _correct(
    call: PlayerCall, tag: str, is_a_gift: bool, amount: int, currency: str = "cookies"
) -> Reply:
    fields: dict[str, Any] = {"gang": tag, "asset": currency, "amount": _unmistakable(amount)}
    if is_a_gift:
        await _as_staff(call, bank_admin.give, pb.GiveToGangBankRequest(**fields))
    else:
        await _as_staff(call, bank_admin.take, pb.TakeFromGangBankRequest(**fields))
    return await _show(call, tag)


_WAY = Keywords("is_a_gift", [keyword("give", "donner"), keyword("take", "retirer", value=False)])

FORMS = [
    Form(_show, GANG, optional(common.PAGE)),
    Form(_freeze, GANG, common.FREEZE),
    Form(_correct, GANG, _WAY, common.AMOUNT, optional(common.CURRENCY)),
]
