"""Staff ban, kick and freeze from the game with /sanction."""

from minecake.admin.v1 import moderation_pb2 as pb
from minecake.admin.v1.players_pb2 import FreezeRequest
from minecake.base.instants import read_length
from minecake.base.phrases import Phrase
from minecake.players.reading import Player
from minecake.runtime import freezes, local_time
from minecake.runtime.operators import as_operator
from minecake.runtime.reader import common
from minecake.runtime.reader.forms import Form, either, in_order, optional
from minecake.runtime.reader.slots import Parsed, Text, filler, word
from minecake.runtime.unit_of_work import PlayerCall
from minecake.v1.reply_pb2 import Reply
from minecake_progression.sanctions import calls


async def _ban(call: PlayerCall, player: Player, length: str = "", why: str = "") -> Reply:
    request = pb.BanPlayerRequest(player=str(player.uuid), length=length, note=why)
    if not (end_ms := (await as_operator(call, calls.ban, request)).ban.end_ms):
        return call.translator.reply(Phrase("sanction.banned-for-good", name=player.name))
    until = local_time.written(call.config, end_ms)
    return call.translator.reply(Phrase("sanction.banned", name=player.name, until=until))


def _checked_length(call: PlayerCall, text: str) -> str:
    read_length(text)
    return text


async def _unban(call: PlayerCall, player: Player, why: str = "") -> Reply:
    await as_operator(call, calls.unban, pb.UnbanPlayerRequest(player=str(player.uuid), note=why))
    return call.translator.reply(Phrase("sanction.unbanned", name=player.name))


async def _kick(call: PlayerCall, player: Player, why: str = "") -> Reply:
    await as_operator(call, calls.kick, pb.KickPlayerRequest(player=str(player.uuid), note=why))
    return call.translator.reply(Phrase("sanction.has-kicked", name=player.name))


async def _freeze(call: PlayerCall, frozen: bool, player: Player, why: str = "") -> Reply:
    request = FreezeRequest(player=str(player.uuid), frozen=frozen, note=why)
    await as_operator(call, freezes.freeze, request)
    news = Phrase("sanction.frozen" if frozen else "sanction.thawed", name=player.name)
    return call.translator.reply(news)


_WHY = optional(Text("why"))
_LENGTH = either(
    in_order(
        optional(filler("for", "pendant", "pour")), Parsed("length", _checked_length, most_words=2)
    ),
    word("forever", "définitivement", "toujours", "permanent"),
)
"""It must be given, or a length that was mistyped would be a reason for a ban for good."""

FORMS = [
    Form(_ban, word("ban", "bannir"), common.PLAYER, _LENGTH, _WHY),
    Form(_unban, word("unban", "débannir", "pardon"), common.PLAYER, _WHY),
    Form(_kick, word("kick", "expulser"), common.PLAYER, _WHY),
    Form(_freeze, common.FREEZE, common.PLAYER, _WHY),
]
