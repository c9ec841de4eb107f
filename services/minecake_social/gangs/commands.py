"""The /gang command turns its words into a call of GangService, or opens the menu."""

import re
from dataclasses import replace

from minecake.base import amounts
from minecake.base.naming import stems
from minecake.base.refusal import Reason, Refused
from minecake.players.reading import Player
from minecake.runtime.money import all_of
from minecake.runtime.reader import common
from minecake.runtime.reader.forms import Form, any_order, either, optional
from minecake.runtime.reader.slots import Keywords, Parsed, Text, keyword, word
from minecake.runtime.statements import statement
from minecake.runtime.unit_of_work import PlayerCall
from minecake.v1 import gang_pb2 as pb
from minecake.v1.reply_pb2 import Reply
from minecake_social.gangs import bank, lifecycle, members, queries, store
from minecake_social.gangs.permissions import own_gang, require_role
from minecake_social.gangs.rules import Role

_AS_SHOWN = re.compile(r"\[(?P<tag>\S+)\](?P<name>.*)")


async def _create(call: PlayerCall, tag: str, name: str = "") -> Reply:
    return (await lifecycle.create(call, pb.CreateGangRequest(tag=tag, name=name or tag))).reply


async def _disband(call: PlayerCall, confirmed: bool = False) -> Reply:
    if not confirmed:
        command = call.hint("gang", "disband", "confirm")
        raise Refused(Reason.REASON_UNCONFIRMED, "gang.sure", command=command)
    return (await lifecycle.disband(call, pb.DisbandGangRequest())).reply


async def _invite(call: PlayerCall, player: Player) -> Reply:
    return (await members.invite(call, pb.InviteToGangRequest(player=str(player.uuid)))).reply


async def _kick(call: PlayerCall, player: Player) -> Reply:
    return (await members.kick(call, pb.KickFromGangRequest(player=str(player.uuid)))).reply


async def _set_role(call: PlayerCall, player: Player, role: pb.GangRole) -> Reply:
    request = pb.SetGangRoleRequest(player=str(player.uuid), role=role)
    return (await members.set_role(call, request)).reply


async def _join(call: PlayerCall, tag: str) -> Reply:
    return (await members.join(call, pb.JoinGangRequest(gang=tag))).reply


async def _leave(call: PlayerCall) -> Reply:
    return (await members.leave(call, pb.LeaveGangRequest())).reply


async def _set_rival(call: PlayerCall, tag: str, on: bool = True) -> Reply:
    return (await members.set_rival(call, pb.SetRivalRequest(gang=tag, rival=on))).reply


async def _upgrade(call: PlayerCall) -> Reply:
    return (await bank.upgrade(call, pb.UpgradeGangRequest())).reply


async def _deposit(
    call: PlayerCall, amount: int = 0, currency: str = "cookies", everything: bool = False
) -> Reply:
    if everything:
        amount = await all_of(call, call.player.holder, currency)
    request = pb.DepositToGangRequest(amount=amounts.exact(amount), currency=currency)
    return (await bank.deposit(call, request)).reply


async def _withdraw(
    call: PlayerCall, amount: int = 0, currency: str = "cookies", everything: bool = False
) -> Reply:
    if everything:
        amount = await all_of(call, (await require_role(call, Role.MEMBER)).holder, currency)
    request = pb.WithdrawFromGangRequest(amount=amounts.exact(amount), currency=currency)
    return (await bank.withdraw(call, request)).reply


async def _history(call: PlayerCall, page: int = 1) -> Reply:
    found = await statement(call, (await own_gang(call)).holder, page)
    return found.reply(call, call.hint("gang", "history", str(page + 1)), "gang.history")


async def _tag_of(call: PlayerCall, typed: str) -> str:
    """Find a gang by its tag, by its name, or as it is shown: `[TAG] Name` or `[TAG]`."""
    try:
        return (await store.named(call.tx, typed)).tag
    except Refused:
        if shown := _AS_SHOWN.fullmatch(typed):
            gang = await store.named(call.tx, shown["tag"])
            if stems(shown["name"]) in ((), stems(gang.name)):
                return gang.tag
        raise


async def _inviting(call: PlayerCall, start: str) -> list[str]:
    return [gang.tag for gang in await store.inviting(call)]


async def _best_known(call: PlayerCall, start: str) -> list[str]:
    return [gang.name for gang in await store.best(call.tx, queries.PLACES)]


GANG = Parsed("tag", _tag_of, _best_known, most_words=24, may_hold_quotes=True)
_MONEY = any_order(either(common.AMOUNT, common.ALL), optional(common.PAYABLE_CURRENCY))
_ROLE = Keywords(
    "role",
    [
        keyword("promote", "promouvoir", value=pb.GANG_ROLE_OFFICER),
        keyword("demote", "rétrograder", value=pb.GANG_ROLE_MEMBER),
        keyword("leader", "chef", value=pb.GANG_ROLE_LEADER),
    ],
)

FORMS = [
    Form(queries.menu),
    Form(
        _create,
        word("create", "créer", "fonder"),
        Text("tag", most_words=1),
        optional(Text("name")),
    ),
    Form(_join, word("join", "rejoindre", "accept", "accepter"), replace(GANG, suggest=_inviting)),
    Form(_leave, word("leave", "quitter")),
    Form(queries.info, word("info", "info", "infos"), optional(GANG)),
    Form(queries.top, word("top", "classement")),
    Form(_deposit, word("deposit", "déposer"), _MONEY),
    Form(_withdraw, word("withdraw", "retirer"), _MONEY),
    Form(_history, word("history", "historique"), optional(common.PAGE)),
    Form(_upgrade, word("upgrade", "améliorer")),
    Form(_set_rival, word("rival", "rival"), GANG, optional(common.SWITCH)),
    Form(
        _disband,
        word("disband", "dissoudre"),
        optional(word("confirm", "confirmer", "oui", "yes", flag="confirmed")),
    ),
    Form(_invite, word("invite", "inviter"), common.PLAYER),
    Form(_kick, word("kick", "exclure"), common.PLAYER),
    Form(_set_role, _ROLE, common.PLAYER),
]
