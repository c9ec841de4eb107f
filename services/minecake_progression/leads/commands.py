"""Staff read and dismiss leads from the game, with /leads."""

from collections.abc import Sequence

from minecake.admin.v1.moderation_pb2 import DismissLeadRequest
from minecake.base.phrases import Phrase
from minecake.players.reading import Player
from minecake.runtime.operators import as_operator
from minecake.runtime.reader import common
from minecake.runtime.reader.forms import Form, optional
from minecake.runtime.reader.slots import Text, word
from minecake.runtime.unit_of_work import PlayerCall
from minecake.v1.reply_pb2 import Reply
from minecake_progression.leads import calls, store

MOST_IN_CHAT = 8
_HEIGHTS = "▁▂▃▄▅▆▇█"
_MOST_BARS = 32


async def _list(call: PlayerCall, player: Player | None = None) -> Reply:
    leads = await store.open_leads(call.tx, player.holder if player else None, 0, MOST_IN_CHAT + 1)
    lines = [
        Phrase(
            "lead.line",
            number=str(lead.id),
            name=lead.name,
            evidence=calls.sentence(lead),
            chart=_chart(lead.evidence.values),
        )
        for lead in leads[:MOST_IN_CHAT]
    ]
    if len(leads) > MOST_IN_CHAT:
        lines.append(Phrase("lead.more"))
    return call.translator.reply(Phrase("lead.title"), *lines or [Phrase("lead.none")])


async def _dismiss(call: PlayerCall, number: int, why: str = "") -> Reply:
    await as_operator(call, calls.dismiss, DismissLeadRequest(id=number, note=why))
    return call.translator.reply(Phrase("lead.dismissed", number=str(number)))


def _chart(values: Sequence[float]) -> str:
    shown = [max(value, 0) for value in values[:: 1 + len(values) // _MOST_BARS]]
    highest = max(shown) or 1
    return "".join(_HEIGHTS[round(value / highest * (len(_HEIGHTS) - 1))] for value in shown)


FORMS = [
    Form(_list, optional(common.PLAYER)),
    Form(_dismiss, word("dismiss", "écarter"), common.NUMBER, optional(Text("why"))),
]
