"""These calls create, rename and disband gangs."""

import uuid
from typing import Protocol

from minecake.admin.v1 import social_pb2
from minecake.base.clock import to_datetime
from minecake.base.phrases import Phrase
from minecake.base.refusal import Reason, Refused, reading
from minecake.base.values import Names
from minecake.infra.database import lock
from minecake.ledger.assets import Move
from minecake.ledger.errors import Frozen
from minecake.modifiers import store as modifier_store
from minecake.runtime.money import charge
from minecake.runtime.operators import OperatorCall
from minecake.runtime.unit_of_work import PlayerCall, UnitOfWork
from minecake.v1 import gang_pb2 as pb
from minecake_social.gangs import members, names, queries, rules, store
from minecake_social.gangs.appearance import impressions
from minecake_social.gangs.permissions import require_role
from minecake_social.gangs.rules import Gang, Role, gang_scope
from minecake_social.gangs.settings import GangsSettings


async def create(call: PlayerCall, request: pb.CreateGangRequest) -> pb.CreateGangResponse:
    leader = call.player.holder
    members.check_has_no_gang(call.player, is_the_caller=True)
    claimed = await _claim_names(call, request.name, request.tag)
    price = await charge(call, leader, "gang", call.config[GangsSettings].cost)
    holder = await call.ledger.holder("gang", str(uuid.uuid4()))
    await call.tx.execute(
        "INSERT INTO gangs (holder, name, tag, name_key, tag_key, leader)"
        " VALUES ($1, $2, $3, $4, $5, $6)",
        holder,
        *claimed,
        leader,
    )
    await members.admit(call, holder, leader)
    [gang] = await store.where(call.tx, "holder = $1", holder)
    await call.play_moment("reward", what=Names.as_typed(gang.name))
    news = Phrase("gang.founded", gang=gang.phrase, price=price)
    return pb.CreateGangResponse(
        gang=await queries.message(call, gang), reply=call.translator.reply(news)
    )


async def disband(call: PlayerCall, request: pb.DisbandGangRequest) -> pb.DisbandGangResponse:
    gang = await require_role(call, Role.LEADER)
    if await call.ledger.is_frozen(gang.holder):
        raise Frozen([gang.holder])
    await end(call, gang, despite_freeze=False)
    return pb.DisbandGangResponse(reply=call.translator.reply(Phrase("gang.bank-returned")))


async def rename_for_operator(
    call: OperatorCall, request: social_pb2.RenameGangRequest
) -> social_pb2.RenameGangResponse:
    gang = await for_operator(call, request)
    name, tag, *keys = await _claim_names(call, request.name, request.tag, gang)
    rename = "UPDATE gangs SET (name, tag, name_key, tag_key) = ($2, $3, $4, $5) WHERE holder = $1"
    await call.tx.execute(rename, gang.holder, name, tag, *keys)
    await store.refresh_members(call, gang.members)
    await call.tell(gang.members, Phrase("gang.renamed", name=name, tag=tag))
    call.details |= {"name": name, "tag": tag}
    return social_pb2.RenameGangResponse()


async def disband_for_operator(
    call: OperatorCall, request: social_pb2.DisbandGangRequest
) -> social_pb2.DisbandGangResponse:
    await end(call, await for_operator(call, request), despite_freeze=True)
    return social_pb2.DisbandGangResponse()


async def pass_on_late_taxes(work: UnitOfWork) -> None:
    """Give former leaders the taxes that were mined before their gang ended but settled after."""
    rows = await work.tx.fetch(
        "SELECT holder, leader FROM former_gangs f"
        " WHERE EXISTS (SELECT FROM balances b WHERE b.holder = f.holder) LIMIT 50"
    )
    if rows:
        await work.ledger.lock([holder for row in rows for holder in row])
    for holder, leader in rows:
        await _give_bank_to_leader(work, holder, leader, despite_freeze=True)


class NamesAGang(Protocol):
    gang: str
    gang_id: int


async def for_operator(call: OperatorCall, request: NamesAGang) -> Gang:
    """Lock the gang that an operator names, and log the call."""
    gang = await named_by(call, request)
    call.holder = gang.leader
    call.details |= {"gang": gang.tag, "id": gang.holder}
    return gang


async def named_by(work: UnitOfWork, request: NamesAGang) -> Gang:
    """Lock the gang that an operator names, by its id if they give one."""
    with reading("gang"):
        holder = request.gang_id or (await store.named(work.tx, request.gang)).holder
        if not (gang := await store.locked(work.tx, holder)):
            raise Refused(Reason.REASON_UNKNOWN_GANG, "gang.gone")
    return gang


async def _claim_names(
    work: UnitOfWork, name: str, tag: str, own: Gang | None = None
) -> tuple[str, str, str, str]:
    """Check that a name and a tag are valid and free, and return both, followed by their keys.

    A gang may keep one that it has, even if today's rules would refuse it.
    """
    await lock(work.tx, "gang names")
    taken = await store.names_and_tags(work.tx, apart_from=own.holder if own else 0)
    with reading("name"):
        if not own or name != own.name:
            name = _available(work, names.checked_name(name), taken)
    with reading("tag"):
        if not own or tag != own.tag:
            tag = _available(work, names.checked_tag(tag), taken)
    return name, tag, rules.key_of(name), rules.key_of(tag)


def _available(work: UnitOfWork, text: str, taken: list[str]) -> str:
    if names.has_banned_word(text, work.config[GangsSettings].banned_words):
        raise Refused(Reason.REASON_INVALID_NAME, "gang.banned-word", name=text)
    wanted = impressions(text)
    for other in taken:
        if other == text:
            raise Refused(Reason.REASON_NAME_TAKEN, name=text)
        if wanted & impressions(other):
            raise Refused(Reason.REASON_NAME_TAKEN, "gang.looks-alike", name=text, other=other)
    return text


async def end(work: UnitOfWork, gang: Gang, *, despite_freeze: bool) -> None:
    await work.tx.execute("DELETE FROM gangs WHERE holder = $1", gang.holder)
    await work.tx.execute(
        "INSERT INTO former_gangs (holder, leader, ended_at) VALUES ($1, $2, $3)",
        gang.holder,
        gang.leader,
        to_datetime(work.now_ms),
    )
    await work.ledger.lock([gang.holder, gang.leader])
    await _give_bank_to_leader(work, gang.holder, gang.leader, despite_freeze=despite_freeze)
    await modifier_store.remove_all(work.tx, gang_scope(gang.holder))
    work.refresh_snapshot(gang_scope(gang.holder))
    await store.refresh_members(work, gang.members)
    await work.tell(gang.members, Phrase("gang.disbanded", gang=gang.phrase))


async def _give_bank_to_leader(
    work: UnitOfWork, bank: int, leader: int, *, despite_freeze: bool
) -> None:
    """Move a former gang's bank to its leader. What they have no room for waits until they do."""
    held = await work.ledger.holdings_of_each([bank, leader])
    sums = {asset: min(n, held[leader].room_for(asset)) for asset, n in held[bank].items()}
    if any(sums.values()):
        moves = [m for a, n in sums.items() for m in (Move(bank, a, -n), Move(leader, a, n))]
        await work.ledger.post("withdrawal", moves, despite_freeze=despite_freeze)
