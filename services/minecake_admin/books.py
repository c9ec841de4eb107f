"""Giving, showing a player, and the audit."""

from minecake import amounts, players
from minecake.admin.v1 import admin_pb2 as pb
from minecake.game.lookup import item_by_id
from minecake.game.settings import ToolsSettings
from minecake.ledger import assets
from minecake.ledger.assets import Move
from minecake.ledger.audit import audit as audit_ledger
from minecake.ledger.errors import quantity
from minecake.refusal import malformed
from minecake.runtime.core import Runtime
from minecake.runtime.routes import read_route, write_route
from minecake.runtime.work import Work
from minecake.text.phrases import Phrase

MAX_NOTE_LENGTH = 200


async def give(work: Work, request: pb.GiveRequest) -> pb.GiveResponse:
    if len(request.note) > MAX_NOTE_LENGTH or not request.note.isprintable():
        raise malformed(f"a note has at most {MAX_NOTE_LENGTH} printable characters")
    player = await players.find(work.tx, request.player)
    key = request.asset.strip().lower()
    is_currency = key in work.game.currencies
    if is_currency:
        asset, amount = assets.currency(key), amounts.parse_money(request.amount)
    else:
        asset = assets.item(item_by_id(work.game, key).id)
        amount = amounts.parse_count(request.amount)

    gift = Move(player.holder, asset, amount)
    after = await work.ledger.post("give", [gift], request.note, despite_freeze=True)

    news = Phrase("wallet.given", gift=quantity(work.game, asset, amount))
    work.notify(player, work.voice_of(player).reply(news))
    show = amounts.exact if is_currency else str
    balance = after[player.holder][asset]
    return pb.GiveResponse(name=player.name, given=show(amount), balance=show(balance))


async def show_player(runtime: Runtime, request: pb.ShowPlayerRequest) -> pb.ShowPlayerResponse:
    async with runtime.database.connection() as connection:
        player = await players.find(connection, request.player)
    await runtime.settle(player.holder)
    async with runtime.work() as work:
        holdings = await work.ledger.holdings(player.holder)
    rank = work.game.rank(player.rank)
    return pb.ShowPlayerResponse(
        uuid=str(player.uuid),
        name=player.name,
        rank=rank.number,
        rank_key=rank.key,
        level=work.config[ToolsSettings].levels.level(holdings[assets.XP]),
        balances=holdings.balances(work.game.currencies),
        items=holdings.of_kind("item"),
        counters=holdings.of_kind("counter"),
        autosell=player.autosell,
        server=player.server,
        space=player.space,
        prestige=player.prestige,
        ascension=player.ascension,
    )


async def audit(runtime: Runtime, request: pb.AuditRequest) -> pb.AuditResponse:
    async with runtime.database.connection() as connection:
        result = await audit_ledger(connection)
    return pb.AuditResponse(clean=not result.problems, **vars(result))


ROUTES = [
    write_route(pb.GiveRequest, give),
    read_route(pb.ShowPlayerRequest, show_player),
    read_route(pb.AuditRequest, audit),
]
