"""Members pay into their gang's bank, and officers withdraw from it or buy levels with it."""

from minecake.base import amounts
from minecake.base.phrases import Cash, Phrase
from minecake.base.refusal import Reason, Refused
from minecake.base.values import Names
from minecake.ledger.assets import Move
from minecake.ledger.errors import Shortfall, quantities
from minecake.runtime.money import charge, payable_asset
from minecake.runtime.statements import statement
from minecake.runtime.unit_of_work import PlayerCall
from minecake.v1 import gang_pb2 as pb
from minecake_social.gangs import allowance, rules, store
from minecake_social.gangs.members import tell_all
from minecake_social.gangs.permissions import own_gang, require_role
from minecake_social.gangs.rules import Role
from minecake_social.gangs.settings import GangsSettings


async def deposit(call: PlayerCall, request: pb.DepositToGangRequest) -> pb.DepositToGangResponse:
    gang = await require_role(call, Role.MEMBER)
    cash = _cash(request)
    bank = await _move(call, "deposit", cash, call.player.holder, gang.holder)
    news = Phrase("gang.deposited", name=call.player.name, amount=cash, bank=bank[gang.holder])
    exact = amounts.exact(bank[gang.holder].thousandths)
    return pb.DepositToGangResponse(bank=exact, reply=await tell_all(call, gang, news))


async def withdraw(
    call: PlayerCall, request: pb.WithdrawFromGangRequest
) -> pb.WithdrawFromGangResponse:
    gang = await require_role(call, Role.OFFICER)
    cash = _cash(request)
    await allowance.check(call, gang, cash)
    try:
        bank = await _move(call, "withdrawal", cash, gang.holder, call.player.holder)
    except Shortfall as short:
        raise _bank_lacks(call, short) from None
    news = Phrase("gang.withdrew", name=call.player.name, amount=cash, bank=bank[gang.holder])
    exact = amounts.exact(bank[gang.holder].thousandths)
    return pb.WithdrawFromGangResponse(bank=exact, reply=await tell_all(call, gang, news))


async def get_history(
    call: PlayerCall, request: pb.GetGangHistoryRequest
) -> pb.GetGangHistoryResponse:
    found = await statement(call, (await own_gang(call)).holder, request.page or 1)
    return pb.GetGangHistoryResponse(lines=found.messages(), has_more=found.has_more)


async def upgrade(call: PlayerCall, request: pb.UpgradeGangRequest) -> pb.UpgradeGangResponse:
    gang = await require_role(call, Role.OFFICER)
    if not (cost := rules.next_level_cost(call.config, gang)):
        raise Refused(Reason.REASON_TOO_MANY, "gang.at-max")
    try:
        await charge(call, gang.holder, "gang", cost, f"level {gang.level + 1}")
    except Shortfall as short:
        raise _bank_lacks(call, short) from None
    await call.tx.execute("UPDATE gangs SET level = level + 1 WHERE holder = $1", gang.holder)
    await store.refresh_members(call, gang.members)
    await call.play_moment("reward", gang.level + 1, what=Names.as_typed(gang.name))
    percent = call.config[GangsSettings].percent * gang.level
    news = Phrase("gang.upgraded", level=gang.level + 1, percent=percent, price=cost)
    return pb.UpgradeGangResponse(level=gang.level + 1, reply=await tell_all(call, gang, news))


def _cash(request: pb.DepositToGangRequest | pb.WithdrawFromGangRequest) -> Cash:
    return Cash(amounts.parse_exact(request.amount), request.currency or "cookies")


async def _move(call: PlayerCall, kind: str, cash: Cash, payer: int, payee: int) -> dict[int, Cash]:
    """Move money between two holders, and return the new balance of each."""
    asset = payable_asset(call, cash.currency)
    amount = cash.thousandths
    after = await call.ledger.post(kind, [Move(payer, asset, -amount), Move(payee, asset, amount)])
    return {holder: Cash(held[asset], cash.currency) for holder, held in after.items()}


def _bank_lacks(call: PlayerCall, short: Shortfall) -> Refused:
    missing = quantities(call.game, short.missing)
    return Refused(Reason.REASON_NOT_ENOUGH, "gang.bank-lacks", missing=missing)
