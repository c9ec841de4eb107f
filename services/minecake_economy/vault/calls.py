"""These calls of VaultService need a key with the scope `vault`, beside the game server's own."""

import contextlib
import re
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any, TypeVar

from google.protobuf.message import Message

from minecake.base import amounts
from minecake.base.phrases import Phrase
from minecake.base.refusal import Reason, Refused, reading
from minecake.catalogue.currencies import currencies_in_use
from minecake.infra import requests
from minecake.ledger import assets, reversals, rollup
from minecake.ledger.assets import Move
from minecake.runtime import api_keys
from minecake.runtime.core import Runtime
from minecake.runtime.operators import check_note, settled
from minecake.runtime.routes import Route, transaction_route
from minecake.runtime.unit_of_work import UnitOfWork
from minecake.v1 import vault_pb2 as pb

M = TypeVar("M", bound=Message)

DEBIT, CREDIT = "plugin-debit", "plugin-credit"
SCOPE = "vault"


def settled_route(request: type[M], handle: Callable[[UnitOfWork, M], Awaitable[Message]]) -> Route:
    """Build a route that first waits for its player's acknowledged swings to be paid."""
    inner = transaction_route(request, handle)

    async def run(runtime: Runtime, message: Any) -> bytes:
        with contextlib.suppress(Refused):  # the handler says so, unless this is a repeat
            await settled(runtime, message.player)
        return await inner.run(runtime, message)

    return replace(inner, run=run)


async def get_balance(work: UnitOfWork, request: pb.GetBalanceRequest) -> pb.GetBalanceResponse:
    player = await work.players.find(request.player)
    held = await work.ledger.holdings(player.holder)
    return pb.GetBalanceResponse(balance=amounts.exact(held[_asset(work, request.currency)]))


async def debit(work: UnitOfWork, request: pb.DebitRequest) -> pb.DebitResponse:
    key, (holder, asset, amount) = await _read(work, request)
    key.check_amount(asset, amount)
    if amount:
        await work.ledger.post(DEBIT, [Move(holder, asset, -amount)], _note(key, request.reason))
    return pb.DebitResponse(balance=await _balance(work, holder, asset))


async def credit(work: UnitOfWork, request: pb.CreditRequest) -> pb.CreditResponse:
    key, gain = await _read(work, request)
    note = _note(key, request.reason)
    if request.undoes:
        await _give_back(work, request.undoes, gain, note)
    else:
        await _give(work, key, gain, note)
    return pb.CreditResponse(balance=await _balance(work, gain.holder, gain.asset))


async def _give(work: UnitOfWork, key: api_keys.ApiKey, gain: Move, note: str) -> None:
    key.check_amount(gain.asset, gain.amount)
    if gain.amount:
        await work.ledger.post(CREDIT, [gain], note, despite_freeze=True)
        await key.use_allowance(work, gain.asset, gain.amount)


async def _give_back(work: UnitOfWork, debit_id: str, gain: Move, note: str) -> None:
    """Reverse a debit whose plugin did not hear in time that it was done."""
    if not gain.amount:  # a debit of nothing leaves no entry
        return
    requests.check_id(debit_id)
    await rollup.hold_detail(work.tx)
    await work.ledger.lock({gain.holder})
    transaction = await work.tx.fetchval(
        "SELECT t.id FROM entries e JOIN transactions t ON t.id = e.transaction"
        " WHERE e.holder = $1 AND e.asset = $2 AND e.amount = $3 AND t.kind = $4"
        " AND t.request_id = $5 ORDER BY e.transaction DESC LIMIT 1",
        gain.holder,
        gain.asset,
        -gain.amount,
        DEBIT,
        debit_id,
    )
    if transaction is None:
        raise Refused(Reason.REASON_GONE, "vault.no-such-debit").about("undoes")
    posted = (await reversals.read(work.tx, gain.holder, [transaction]))[transaction]
    if not (posted.is_undone or posted.is_rolled_back):
        await work.ledger.reverse(posted, note)


async def _read(
    work: UnitOfWork, request: pb.DebitRequest | pb.CreditRequest
) -> tuple[api_keys.ApiKey, Move]:
    key = await api_keys.with_secret(work.tx, request.vault_key.strip().encode())
    if key is None:
        raise Refused(Reason.REASON_FORBIDDEN, "refusal.unauthenticated").about("vault_key")
    if SCOPE not in key.scopes:
        scope = Phrase(f"operator.scope.{SCOPE}")
        refused = Refused(Reason.REASON_FORBIDDEN, "operator.needs-scope", scope=scope)
        raise refused.about("vault_key")
    check_note(request.reason, "reason")
    asset = _asset(work, request.currency)
    with reading("amount"):
        is_zero = re.fullmatch(r"0(\.0{1,9})?", request.amount)
        amount = 0 if is_zero else amounts.parse_exact(request.amount)
    return key, Move((await work.players.find(request.player)).holder, asset, amount)


def _asset(work: UnitOfWork, currency: str) -> str:
    if (key := currency or "cookies") not in currencies_in_use(work.config):
        raise Refused(Reason.REASON_UNKNOWN_CURRENCY, currency=key)
    return assets.currency(key)


def _note(key: api_keys.ApiKey, reason: str) -> str:
    return f"{key.name}: {' '.join(reason.split())}".removesuffix(": ")


async def _balance(work: UnitOfWork, holder: int, asset: str) -> str:
    """Return what is left once any debt has been repaid, as it is when the transaction ends."""
    held = await work.ledger.holdings(holder)
    return amounts.exact(await work.ledger.after_debt(holder, asset, held[asset]))
