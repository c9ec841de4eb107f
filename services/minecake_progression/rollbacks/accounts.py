"""Moderators name accounts, and read their names."""

import re
from collections.abc import Collection, Iterable

from minecake.admin.v1 import moderation_pb2 as pb
from minecake.base.phrases import Phrase, Value
from minecake.base.refusal import Reason, Refused
from minecake.players.reading import Teams
from minecake.runtime.unit_of_work import UnitOfWork


async def messages(work: UnitOfWork, accounts: Collection[int]) -> dict[int, pb.Account]:
    found = {account: pb.Account(id=account) for account in accounts}
    for player in await work.players.by_holders(list(accounts)):
        found[player.holder].name = player.name
        found[player.holder].uuid = str(player.uuid)
    if banks := [one.id for one in found.values() if not one.uuid]:
        for team, tag, _ in await _members(work, banks):
            found[team].name = tag
    return found


def shown(account: pb.Account) -> Value:
    if account.uuid:
        return account.name
    return Phrase("trace.bank", tag=account.name) if account.name else Phrase("trace.former-bank")


async def players_of(work: UnitOfWork, bank: int) -> list[int]:
    return [holder for *_, holder in await _members(work, [bank])]


async def find_each(work: UnitOfWork, typed: Iterable[str]) -> dict[int, str]:
    """Return what was typed for each account: a player, `gang:TAG` or `id:12`."""
    return {await _find(work, one.strip()): one for one in typed}


async def _find(work: UnitOfWork, typed: str) -> int:
    if by_id := re.fullmatch("id:([0-9]{1,18})", typed):
        return int(by_id[1])
    kind, _, tag = typed.partition(":")
    if any(kind.lower() == teams.kind for teams in work.config.registry.all(Teams)):
        if bank := await _bank_tagged(work, tag):
            return bank
        raise Refused(Reason.REASON_UNKNOWN_GANG, name=tag)
    try:
        return (await work.players.find(typed)).holder
    except Refused:
        if bank := await _bank_tagged(work, typed):
            return bank
        raise


async def _bank_tagged(work: UnitOfWork, wanted: str) -> int | None:
    for teams in work.config.registry.all(Teams):
        for team, tag in await work.tx.fetch(f"SELECT DISTINCT team, tag FROM ({teams.query}) m"):
            if tag.casefold() == wanted.casefold():
                return int(team)
    return None


async def _members(work: UnitOfWork, banks: Collection[int]) -> list[tuple[int, str, int]]:
    members = []
    for teams in work.config.registry.all(Teams):
        query = f"SELECT team, tag, holder FROM ({teams.query}) members WHERE team = ANY($1)"
        members += [(team, tag, holder) for team, tag, holder in await work.tx.fetch(query, banks)]
    return members
