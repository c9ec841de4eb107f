"""A gang as a message, in chat and as a menu, and the top list."""

from minecake.base.phrases import Cash, Phrase
from minecake.ledger.assets import Holdings
from minecake.ledger.errors import quantities
from minecake.modifiers.wording import bonus
from minecake.players.reading import Player
from minecake.runtime.money import price_line
from minecake.runtime.unit_of_work import PlayerCall, UnitOfWork
from minecake.text.menus import COLUMNS, MenuBuilder, vanilla
from minecake.v1 import gang_pb2 as pb
from minecake.v1.reply_pb2 import Reply
from minecake_social.gangs import rules, store
from minecake_social.gangs.rules import Gang, Role
from minecake_social.gangs.settings import GangsSettings

PLACES, PLACES_IN_CHAT = 100, 10


async def get_gang(call: PlayerCall, request: pb.GetGangRequest) -> pb.GetGangResponse:
    return pb.GetGangResponse(gang=await message(call, await _meant(call, request.gang)))


async def get_top(work: UnitOfWork, request: pb.GetTopGangsRequest) -> pb.GetTopGangsResponse:
    work.check_on("gangs")
    gangs = await store.best(work.tx, PLACES)
    banks = await work.ledger.holdings_of_each([gang.holder for gang in gangs])
    return pb.GetTopGangsResponse(gangs=[_brief(gang, banks[gang.holder]) for gang in gangs])


async def message(work: UnitOfWork, gang: Gang) -> pb.Gang:
    whole = _brief(gang, await work.ledger.holdings(gang.holder))
    for member in await _members(work, gang):
        role = f"GANG_ROLE_{gang.role_of(member.holder).name}"
        whole.members.add(name=member.name, role=role, online=bool(member.session))
    whole.rivals.extend(rival.tag for rival in await store.rivals_of(work.tx, gang))
    return whole


async def info(call: PlayerCall, typed: str) -> Reply:
    gang = await _meant(call, typed)
    names = [member.name for member in await _members(call, gang)]
    lines = await _about(call, gang, await call.ledger.holdings(gang.holder))
    return call.translator.reply(gang.phrase, *lines, Phrase("gang.info.members", names=names))


async def top(call: PlayerCall) -> Reply:
    lines = [
        Phrase(
            "gang.top.line", place=place, gang=gang.phrase, level=gang.level, wins=gang.koth_wins
        )
        for place, gang in enumerate(await store.best(call.tx, PLACES_IN_CHAT), start=1)
    ]
    return call.translator.reply(Phrase("gang.top.title"), *lines or [Phrase("top.empty")])


async def menu(call: PlayerCall) -> Reply:
    chest = MenuBuilder(call.translator, Phrase("gang.menu.title"), call.line("gang"))
    chest.add(8, vanilla("gold_block"), Phrase("gang.top.title"), left=call.line("gang", "top"))
    if call.player.team:
        await _add_own(call, chest, await store.own(call))
        return chest.reply()
    price = price_line(
        call.config[GangsSettings].cost, await call.ledger.holdings(call.player.holder)
    )
    how = Phrase("gang.menu.how", command=call.line("gang", "create"))
    chest.add(0, vanilla("white_banner"), Phrase("gang.menu.create"), [price, how])
    for index, gang in zip(range(COLUMNS, 2 * COLUMNS), await store.inviting(call), strict=False):
        accept, lore = call.line("gang", "join", gang.tag), [Phrase("gang.menu.join")]
        chest.add(index, vanilla("writable_book"), gang.phrase, lore, left=accept)
    return chest.reply()


async def _add_own(call: PlayerCall, chest: MenuBuilder, gang: Gang) -> None:
    bank, own_role = await call.ledger.holdings(gang.holder), gang.role_of(call.player.holder)
    chest.add(0, vanilla("lime_banner"), gang.phrase, await _about(call, gang, bank))
    how = Phrase("gang.menu.bank-how", command=call.line("gang"))
    chest.add(
        2, vanilla("chest"), Phrase("gang.menu.bank"), [how], left=call.line("gang", "history")
    )
    if cost := rules.next_level_cost(call.config, gang):
        name, click = Phrase("gang.menu.upgrade"), call.line("gang", "upgrade")
        lore = [price_line(cost, bank)]
        chest.add(4, vanilla("anvil"), name, lore, left=click * (own_role >= Role.OFFICER))
    for index, member in enumerate(await _members(call, gang), start=COLUMNS):
        role, uuid = gang.role_of(member.holder), str(member.uuid)
        lore = [role.phrase, Phrase("gang.menu.online" if member.session else "gang.menu.offline")]
        change = call.line("gang", "demote" if role == Role.OFFICER else "promote", uuid)
        may_change, may_kick = role < own_role == Role.LEADER, role < own_role
        lore += [Phrase("gang.menu.change")] * may_change + [Phrase("gang.menu.kick")] * may_kick
        clicks = {"left": change * may_change, "drop": call.line("gang", "kick", uuid) * may_kick}
        chest.add(index, vanilla("player_head"), member.name, lore, **clicks)


async def _about(work: UnitOfWork, gang: Gang, bank: Holdings) -> list[Phrase]:
    settings = work.config[GangsSettings]
    percent = settings.percent * (min(gang.level, settings.max_level) - 1)
    bonuses = [bonus(work.config, gain, percent) for gain in settings.gains]
    lines = [
        Phrase("gang.info.level", level=gang.level, bonuses=bonuses),
        Phrase("gang.info.bank", amounts=quantities(work.game, bank) or Cash(0)),
        Phrase("gang.info.wins", count=gang.koth_wins),
    ]
    rivals = [rival.tag for rival in await store.rivals_of(work.tx, gang)]
    return lines + [Phrase("gang.info.rivals", tags=rivals)] * bool(rivals)


async def _meant(call: PlayerCall, typed: str) -> Gang:
    return await (store.named(call.tx, typed) if typed else store.own(call))


async def _members(work: UnitOfWork, gang: Gang) -> list[Player]:
    found = await work.players.by_holders(gang.members)
    return sorted(found, key=lambda member: (-gang.role_of(member.holder), member.name))


def _brief(gang: Gang, bank: Holdings) -> pb.Gang:
    held = bank.balances(bank.of_kind("currency"))
    return pb.Gang(
        name=gang.name, tag=gang.tag, level=gang.level, bank=held, koth_wins=gang.koth_wins
    )
