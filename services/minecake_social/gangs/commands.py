"""The /gang command turns its words into a call of GangService, or opens the menu."""

from collections.abc import Awaitable, Callable
from typing import Any

from minecake.base import amounts
from minecake.base.refusal import Reason, Refused
from minecake.catalogue.lookup import keyword, switch
from minecake.runtime.commands import MAX_SUGGESTIONS, Words, bad_usage
from minecake.runtime.money import payable, take_currency
from minecake.runtime.statements import statement
from minecake.runtime.unit_of_work import PlayerCall
from minecake.v1 import gang_pb2 as pb
from minecake.v1.reply_pb2 import Reply
from minecake_social.gangs import bank, lifecycle, members, queries, store
from minecake_social.gangs.permissions import require_role
from minecake_social.gangs.rules import Role

_IN_ENGLISH = {
    "accept": "join",
    "accepter": "join",
    "ameliorer": "upgrade",
    "chef": "leader",
    "classement": "top",
    "confirmer": "confirm",
    "creer": "create",
    "deposer": "deposit",
    "dissoudre": "disband",
    "exclure": "kick",
    "historique": "history",
    "inviter": "invite",
    "promouvoir": "promote",
    "quitter": "leave",
    "rejoindre": "join",
    "retirer": "withdraw",
    "retrograder": "demote",
}

_ROLES = {
    "promote": pb.GANG_ROLE_OFFICER,
    "demote": pb.GANG_ROLE_MEMBER,
    "leader": pb.GANG_ROLE_LEADER,
}
_ABOUT_A_PLAYER = "invite", "kick", *_ROLES
_OTHERS = "create join leave info top deposit withdraw history upgrade rival disband"

Change = tuple[Callable[[PlayerCall, Any], Awaitable[Any]], Any]
"""A change is a handler with the request to give it."""


async def gang(call: PlayerCall, words: Words) -> Reply:
    action = keyword(words[:1], _IN_ENGLISH)
    rest = words[1:]
    if not action:
        return await queries.menu(call)
    if action == "info":
        return await queries.info(call, " ".join(rest))
    if action == "top" and not rest:
        return await queries.top(call)
    if action == "history":
        page = amounts.parse_count(" ".join(rest) or "1")
        found = await statement(call, (await require_role(call, Role.MEMBER)).holder, page)
        return found.reply(call, call.line("gang", "history"))
    if action == "disband" and keyword(rest, _IN_ENGLISH) != "confirm":
        command = call.line("gang", "disband", "confirm")
        raise Refused(Reason.REASON_UNCONFIRMED, "gang.sure", command=command)
    if not (change := _membership_change(action, rest) or _gang_change(call, action, rest)):
        raise bad_usage(call, "gang")
    handle, request = change
    reply: Reply = (await handle(call, request)).reply
    return reply


async def complete(call: PlayerCall, words: Words) -> list[str]:
    action = keyword(words[:1], _IN_ENGLISH)
    if len(words) == 1:
        return [*_OTHERS.split(), *_ABOUT_A_PLAYER]
    if action in _ABOUT_A_PLAYER:
        return await call.players.online_names(words[-1], MAX_SUGGESTIONS)
    if action == "join":
        return [inviting.tag for inviting in await store.inviting(call)]
    return payable(call) if action in ("deposit", "withdraw") and len(words) > 2 else []


def _membership_change(action: str, words: Words) -> Change | None:
    match action, words:
        case "invite", [name]:
            return members.invite, pb.InviteToGangRequest(player=name)
        case "kick", [name]:
            return members.kick, pb.KickFromGangRequest(player=name)
        case _, [name] if action in _ROLES:
            return members.set_role, pb.SetGangRoleRequest(player=name, role=_ROLES[action])
        case "join", [_, *_]:
            return members.join, pb.JoinGangRequest(gang=" ".join(words))
        case "leave", []:
            return members.leave, pb.LeaveGangRequest()
    return None


def _gang_change(call: PlayerCall, action: str, words: Words) -> Change | None:
    match action, words:
        case "create", [tag, *name]:
            return lifecycle.create, pb.CreateGangRequest(tag=tag, name=" ".join(name) or tag)
        case "disband", _:
            return lifecycle.disband, pb.DisbandGangRequest()
        case "upgrade", []:
            return bank.upgrade, pb.UpgradeGangRequest()
        case "rival", [_, *_]:
            on = switch(words[-1]) if words[1:] else None
            named = " ".join(words if on is None else words[:-1])
            return members.set_rival, pb.SetRivalRequest(gang=named, rival=on is not False)
        case "deposit", [_, *_]:
            return bank.deposit, pb.DepositToGangRequest(**_money(call, words))
        case "withdraw", [_, *_]:
            return bank.withdraw, pb.WithdrawFromGangRequest(**_money(call, words))
    return None


def _money(call: PlayerCall, words: Words) -> dict[str, Any]:
    amount, currency = take_currency(call, words)
    return {"amount": amounts.exact(amounts.parse_money(" ".join(amount))), "currency": currency}
