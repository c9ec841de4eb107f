"""These functions show a gang as a message, in chat or as a menu, and list the top gangs."""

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
from minecake_social.gangs.permissions import own_gang
from minecake_social.gangs.rules import Gang, Role
from minecake_social.gangs.settings import GangsSettings

PLACES = 100
PLACES_IN_CHAT = 10


async def get_gang(call: PlayerCall, request: pb.GetGangRequest) -> pb.GetGangResponse:
    return pb.GetGangResponse(gang=await message(call, await _named_or_own(call, request.gang)))


async def get_top(work: UnitOfWork, request: pb.GetTopGangsRequest) -> pb.GetTopGangsResponse:
    work.check_on("gangs")
    gangs = await store.best(work.tx, PLACES)
    banks = await work.ledger.holdings_of_each([gang.holder for gang in gangs])
    return pb.GetTopGangsResponse(gangs=[_summary(gang, banks[gang.holder]) for gang in gangs])


async def message(work: UnitOfWork, gang: Gang) -> pb.Gang:
    whole = _summary(gang, await work.ledger.holdings(gang.holder))
    for member in await _members(work, gang):
        role = f"GANG_ROLE_{gang.role_of(member.holder).name}"
        whole.members.add(name=member.name, role=role, online=bool(member.session))
    whole.rivals.extend(rival.tag for rival in await store.rivals_of(work.tx, gang))
    return whole


async def info(call: PlayerCall, tag: str = "") -> Reply:
    gang = await _named_or_own(call, tag)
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
    builder = MenuBuilder(call.translator, Phrase("gang.menu.title"), call.line("gang"))
    builder.add(8, vanilla("gold_block"), Phrase("gang.top.title"), left=call.line("gang", "top"))
    if call.player.team:
        await _add_own(call, builder, await own_gang(call))
        return builder.reply()
    price = price_line(
        call.config[GangsSettings].cost, await call.ledger.holdings(call.player.holder)
    )
    how = Phrase("gang.menu.how", command=call.hint("gang", "create"))
    builder.add(0, vanilla("white_banner"), Phrase("gang.menu.create"), [price, how])
    for index, gang in zip(range(COLUMNS, 2 * COLUMNS), await store.inviting(call), strict=False):
        accept = call.line("gang", "join", gang.tag)
        lore = [Phrase("gang.menu.join")]
        builder.add(index, vanilla("writable_book"), gang.phrase, lore, left=accept)
    return builder.reply()


async def _add_own(call: PlayerCall, builder: MenuBuilder, gang: Gang) -> None:
    bank = await call.ledger.holdings(gang.holder)
    own_role = gang.role_of(call.player.holder)
    builder.add(0, vanilla("lime_banner"), gang.phrase, await _about(call, gang, bank))
    how = Phrase("gang.menu.bank-how", command=call.hint("gang"))
    builder.add(
        2, vanilla("chest"), Phrase("gang.menu.bank"), [how], left=call.line("gang", "history")
    )
    if cost := rules.next_level_cost(call.config, gang):
        name = Phrase("gang.menu.upgrade")
        click = call.line("gang", "upgrade")
        lore = [price_line(cost, bank, "gang.price")]
        builder.add(4, vanilla("anvil"), name, lore, left=click if own_role >= Role.OFFICER else "")
    for index, member in enumerate(await _members(call, gang), start=COLUMNS):
        role = gang.role_of(member.holder)
        uuid = str(member.uuid)
        lore = [role.phrase, Phrase("gang.menu.online" if member.session else "gang.menu.offline")]
        change = kick = ""
        if role < own_role == Role.LEADER:
            change = call.line("gang", "demote" if role == Role.OFFICER else "promote", uuid)
            lore.append(Phrase("gang.menu.change"))
        if role < own_role:
            kick = call.line("gang", "kick", uuid)
            lore.append(Phrase("gang.menu.kick"))
        builder.add(index, vanilla("player_head"), member.name, lore, left=change, drop=kick)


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
    if rivals:
        lines.append(Phrase("gang.info.rivals", tags=rivals))
    return lines


async def _named_or_own(call: PlayerCall, typed: str) -> Gang:
    return await (store.named(call.tx, typed) if typed else own_gang(call))


async def _members(work: UnitOfWork, gang: Gang) -> list[Player]:
    found = await work.players.by_holders(gang.members)
    return sorted(found, key=lambda member: (-gang.role_of(member.holder), member.name))


def _summary(gang: Gang, bank: Holdings) -> pb.Gang:
    held = bank.balances(bank.of_kind("currency"))
    return pb.Gang(
        name=gang.name, tag=gang.tag, level=gang.level, bank=held, koth_wins=gang.koth_wins
    )
