"""Finding a player, their page, and importing another server's."""

from aiohttp import web

from minecake.admin.v1 import players_pb2 as pb
from minecake.admin.v1.endgame_pb2 import SetEnchantRequest
from minecake.base.refusal import Reason
from minecake.players.reading import name_key
from minecake_admin.console.visit import Page, Visit, download


async def search_page(visit: Visit) -> web.Response:
    found = await visit.call(pb.SearchPlayersRequest(query=visit.request.query.get("q", "")))
    return visit.render("players", players=found.players)


async def player_page(visit: Visit) -> web.Response:
    player = await visit.call(pb.ShowPlayerRequest(player=_player(visit)))
    before = visit.number(visit.request.query.get("before"))
    history = await visit.call(pb.GetPlayerHistoryRequest(player=player.uuid, before=before))
    return visit.render("player", player=player, history=history)


async def move(visit: Visit) -> web.Response:
    kind = pb.TakeRequest if visit.form.get("way") == "take" else pb.GiveRequest
    await visit.change(kind(player=_player(visit), **visit.typed("asset", "amount")))
    return visit.done("taken" if kind is pb.TakeRequest else "given")


async def set_rank(visit: Visit) -> web.Response:
    await visit.change(pb.SetRankRequest(player=_player(visit), **visit.typed("rank")))
    return visit.done("rank")


async def set_enchant(visit: Visit) -> web.Response:
    await visit.change(SetEnchantRequest(player=_player(visit), **visit.typed("enchant", "level")))
    return visit.done("saved")


async def freeze(visit: Visit) -> web.Response:
    frozen = visit.form.get("frozen") == "true"
    await visit.change(pb.FreezeRequest(player=_player(visit), frozen=frozen))
    return visit.done("frozen" if frozen else "thawed")


async def undo(visit: Visit) -> web.Response:
    transaction = visit.number(visit.form.get("transaction"))
    await visit.change(pb.UndoRequest(player=_player(visit), transaction=transaction))
    return visit.done("undone")


async def export(visit: Visit) -> web.Response:
    exported = await visit.change(pb.ExportPlayerRequest(player=_player(visit)))
    return download("player.json", exported.json.encode(), "application/json")


async def erase(visit: Visit) -> web.Response:
    player = await visit.call(pb.ShowPlayerRequest(player=_player(visit)))
    if visit.may("data") and name_key(visit.form.get("name", "").strip()) != name_key(player.name):
        raise visit.refusal(Reason.REASON_BAD_USAGE, "error.not-the-name", "name")
    await visit.change(pb.ErasePlayerRequest(player=player.uuid))
    return visit.done("erased", "/players")


async def import_page(visit: Visit) -> web.Response:
    return visit.render("import")


async def import_players(visit: Visit) -> None:
    if not visit.files:
        raise visit.refusal(Reason.REASON_BAD_USAGE, "error.no-file", "csv")
    visit.files = dict([next(iter(visit.files.items()))])  # a new one comes before one carried
    [csv], dry_run = visit.files.values(), "save" not in visit.form
    request = pb.ImportPlayersRequest(csv=csv, dry_run=dry_run, **visit.typed("decimal_mark"))
    visit.result = await (visit.call if dry_run else visit.change)(request)


def _player(visit: Visit) -> str:
    return visit.request.match_info["player"]


_ACTIONS = {
    "move": move,
    "rank": set_rank,
    "enchant": set_enchant,
    "freeze": freeze,
    "undo": undo,
    "export": export,
    "erase": erase,
}
PAGES = [
    Page("/players", search_page),
    Page("/players/{player}", player_page, _ACTIONS),
    Page("/import", import_page, {"import": import_players}),
]
