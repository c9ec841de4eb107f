"""The console shows who is banned, and has the forms that ban and kick."""

from pathlib import Path

from minecake.admin.v1 import moderation_pb2 as pb
from minecake.admin.v1.players_pb2 import ShowPlayerResponse
from minecake.base.phrases import Phrase
from minecake.ledger.assets import Holdings
from minecake.players import sanctions
from minecake.players.reading import Player
from minecake.runtime.cards import Action, Card
from minecake.runtime.operator_views import Erasure, PlayerReportPart
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_progression.sanctions.calls import message


async def _report(
    work: UnitOfWork, player: Player, _: Holdings, response: ShowPlayerResponse
) -> None:
    if ban := await sanctions.ban_of(work.tx, player.holder, work.now_ms):
        response.ban.CopyFrom(message(player, ban))


async def _foretell(work: UnitOfWork, player: Player) -> list[Phrase]:
    is_banned = await sanctions.ban_of(work.tx, player.holder, work.now_ms)
    return [Phrase("erasure.ban")] if is_banned else []


_ACTIONS = [
    Action("ban", pb.BanPlayerRequest, ["player", "length"], "banned"),
    Action("unban", pb.UnbanPlayerRequest, ["player"], "unbanned"),
    Action("kick", pb.KickPlayerRequest, ["player"], "kicked"),
]

VIEWS = [
    Card("player", Path(__file__).with_name("player.html"), _ACTIONS),
    Card("moderation", Path(__file__).with_name("bans.html"), report=pb.ListBansRequest, row=3),
    PlayerReportPart(_report),
    Erasure(foretell=_foretell),
]
