"""These calls change a gang's members, their roles, and its rivals."""

from minecake.base.phrases import Phrase
from minecake.base.refusal import Reason, Refused, malformed
from minecake.base.values import Names
from minecake.players.reading import Player
from minecake.runtime.unit_of_work import PlayerCall, UnitOfWork
from minecake.v1 import gang_pb2 as pb
from minecake.v1.reply_pb2 import Reply
from minecake_social.gangs import store
from minecake_social.gangs.permissions import require_role
from minecake_social.gangs.rules import Gang, Role
from minecake_social.gangs.settings import GangsSettings


async def invite(call: PlayerCall, request: pb.InviteToGangRequest) -> pb.InviteToGangResponse:
    gang = await require_role(call, Role.OFFICER)
    guest = await call.players.find(request.player)
    check_has_no_gang(guest)
    check_has_room(call, gang)
    minutes = call.config[GangsSettings].invitation_minutes
    is_new = await call.tx.fetchval(
        "INSERT INTO gang_invitations AS i (holder, gang, end_ms) VALUES ($1, $2, $3)"
        " ON CONFLICT (holder, gang) DO UPDATE SET end_ms = $3 WHERE i.end_ms <= $4 RETURNING true",
        guest.holder,
        gang.holder,
        call.now_ms + minutes * 60_000,
        call.now_ms,
    )
    if not is_new:
        raise Refused(Reason.REASON_ALREADY, "gang.already-invited", name=guest.name)
    command = call.hint("gang", "join", Names.as_typed(gang.tag))
    host = call.player.name
    await call.tell(
        [guest.holder], Phrase("gang.invitation", name=host, gang=gang.phrase, command=command)
    )
    news = Phrase("gang.invited", name=guest.name, minutes=minutes)
    return pb.InviteToGangResponse(reply=call.translator.reply(news))


async def join(call: PlayerCall, request: pb.JoinGangRequest) -> pb.JoinGangResponse:
    check_has_no_gang(call.player, is_the_caller=True)
    await call.check_not_frozen()
    gang = await store.locked(call.tx, (await store.named(call.tx, request.gang)).holder)
    if gang is None or gang not in await store.inviting(call):
        raise Refused(Reason.REASON_FORBIDDEN, "gang.not-invited", name=request.gang)
    check_has_room(call, gang)
    await admit(call, gang.holder, call.player.holder)
    news = Phrase("gang.joined", name=call.player.name, gang=gang.phrase)
    return pb.JoinGangResponse(reply=await tell_all(call, gang, news))


async def leave(call: PlayerCall, request: pb.LeaveGangRequest) -> pb.LeaveGangResponse:
    gang = await require_role(call, Role.MEMBER)
    if gang.leader == call.player.holder:
        pass_on = call.hint("gang", "leader")
        end = call.hint("gang", "disband")
        raise Refused(Reason.REASON_NOT_POSSIBLE, "gang.leader-stays", pass_on=pass_on, end=end)
    await _remove(call, call.player)
    news = Phrase("gang.left", name=call.player.name, gang=gang.phrase)
    return pb.LeaveGangResponse(reply=await tell_all(call, gang, news))


async def kick(call: PlayerCall, request: pb.KickFromGangRequest) -> pb.KickFromGangResponse:
    gang = await require_role(call, Role.OFFICER)
    member = await _lower_ranked_member(call, gang, request.player)
    await _remove(call, member)
    news = Phrase("gang.kicked", name=member.name, gang=gang.phrase)
    return pb.KickFromGangResponse(reply=await tell_all(call, gang, news))


async def set_role(call: PlayerCall, request: pb.SetGangRoleRequest) -> pb.SetGangRoleResponse:
    if not Role.MEMBER <= request.role <= Role.LEADER:
        raise malformed("role must be member, officer or leader")
    gang = await require_role(call, Role.LEADER)
    role = Role(request.role)
    member = await _lower_ranked_member(call, gang, request.player)
    appoint = "UPDATE gang_members SET is_officer = $2 WHERE holder = $1"
    await call.tx.execute(appoint, member.holder, role > Role.MEMBER)
    if role == Role.LEADER:
        await call.tx.execute(appoint, gang.leader, role > Role.MEMBER)
        set_leader = "UPDATE gangs SET leader = $2 WHERE holder = $1"
        await call.tx.execute(set_leader, gang.holder, member.holder)
    news = Phrase("gang.new-role", name=member.name, role=role.phrase)
    return pb.SetGangRoleResponse(reply=await tell_all(call, gang, news))


async def set_rival(call: PlayerCall, request: pb.SetRivalRequest) -> pb.SetRivalResponse:
    gang = await require_role(call, Role.OFFICER)
    other = await store.named(call.tx, request.gang)
    rivals = await store.rivals_of(call.tx, gang)
    settings = call.config[GangsSettings]
    if other.holder == gang.holder:
        raise Refused(Reason.REASON_NOT_POSSIBLE, "gang.own-rival")
    if request.rival == any(rival.holder == other.holder for rival in rivals):
        key = "gang.already-rival" if request.rival else "gang.not-a-rival"
        raise Refused(Reason.REASON_ALREADY, key, gang=other.phrase)
    if request.rival and len(rivals) >= settings.max_rivals:
        raise Refused(Reason.REASON_TOO_MANY, "gang.too-many-rivals", most=settings.max_rivals)
    add = (
        "INSERT INTO gang_rivals (gang, rival)"
        " SELECT $1, holder FROM gangs WHERE holder = $2 FOR KEY SHARE"
    )
    remove = "DELETE FROM gang_rivals WHERE (gang, rival) = ($1, $2)"
    await call.tx.execute(add if request.rival else remove, gang.holder, other.holder)
    await store.refresh_visitors(call, gang.members)
    key = "gang.rivalry" if request.rival else "gang.peace"
    news = Phrase(key, gang=gang.phrase, other=other.phrase, tax=settings.rival_tax)
    await call.tell(other.members, news)
    return pb.SetRivalResponse(reply=await tell_all(call, gang, news))


async def admit(work: UnitOfWork, gang: int, holder: int) -> None:
    await work.tx.execute("INSERT INTO gang_members (holder, gang) VALUES ($1, $2)", holder, gang)
    await work.tx.execute("DELETE FROM gang_invitations WHERE holder = $1", holder)
    await store.refresh_members(work, [holder])


async def tell_all(call: PlayerCall, gang: Gang, news: Phrase) -> Reply:
    """Tell the other members the news, and return it as the calling player's reply."""
    await call.tell([holder for holder in gang.members if holder != call.player.holder], news)
    return call.translator.reply(news)


def check_has_no_gang(player: Player, *, is_the_caller: bool = False) -> None:
    if player.team and is_the_caller:
        raise Refused(Reason.REASON_ALREADY, "gang.you-are-in-one")
    if player.team:
        raise Refused(Reason.REASON_ALREADY, "gang.already-in", name=player.name)


def check_has_room(work: UnitOfWork, gang: Gang) -> None:
    if len(gang.members) >= (most := work.config[GangsSettings].max_members):
        raise Refused(Reason.REASON_TOO_MANY, "gang.full", gang=gang.phrase, most=most)


async def _lower_ranked_member(call: PlayerCall, gang: Gang, typed: str) -> Player:
    member = await call.players.find(typed)
    if not (role := gang.role_of(member.holder)):
        raise Refused(Reason.REASON_UNKNOWN_PLAYER, "gang.not-a-member", name=member.name)
    if role >= gang.role_of(call.player.holder):
        raise Refused(Reason.REASON_FORBIDDEN, "gang.not-below", name=member.name)
    return member


async def _remove(call: PlayerCall, member: Player) -> None:
    await call.tx.execute("DELETE FROM gang_members WHERE holder = $1", member.holder)
    await store.refresh_members(call, [member.holder])
