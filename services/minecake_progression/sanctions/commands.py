"""Staff ban, kick and freeze from the game with /sanction."""

from minecake.admin.v1 import moderation_pb2 as pb
from minecake.admin.v1.players_pb2 import FreezeRequest
from minecake.base.phrases import Phrase
from minecake.players.reading import Player
from minecake.runtime import freezes, local_time
from minecake.runtime.operators import as_operator
from minecake.runtime.reader import common
from minecake.runtime.reader.forms import Form, optional
from minecake.runtime.reader.slots import Text, word
from minecake.runtime.unit_of_work import PlayerCall
from minecake.v1.reply_pb2 import Reply
from minecake_progression.sanctions import calls


async def _ban(call: PlayerCall, player: Player, words: str = "") -> Reply:
    length, why = _length_and_reason(words)
    request = pb.BanPlayerRequest(player=str(player.uuid), length=length, note=why)
    if not (end_ms := (await as_operator(call, calls.ban, request)).ban.end_ms):
        return call.translator.reply(Phrase("sanction.banned-for-good", name=player.name))
    until = local_time.written(call.config, end_ms)
    return call.translator.reply(Phrase("sanction.banned", name=player.name, until=until))


def _length_and_reason(typed: str) -> tuple[str, str]:
    """Take a leading number for a length, so that a mistyped one never bans for good."""
    if not typed[:1].isdigit():
        return "", typed
    words = typed.split()
    count = 2 if words[0].isdigit() else 1
    return " ".join(words[:count]), " ".join(words[count:])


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

FORMS = [
    Form(_ban, word("ban", "bannir"), common.PLAYER, optional(Text("words"))),
    Form(_unban, word("unban", "débannir", "pardon"), common.PLAYER, _WHY),
    Form(_kick, word("kick", "expulser"), common.PLAYER, _WHY),
    Form(_freeze, common.FREEZE, common.PLAYER, _WHY),
]
