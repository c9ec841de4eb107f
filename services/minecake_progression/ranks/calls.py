"""RankService."""

from minecake.ledger.assets import Move
from minecake.modifiers.rules import player_scope
from minecake.refusal import Reason, Refused
from minecake.runtime.work import PlayerCall
from minecake.text.phrases import Phrase
from minecake.v1.rank_pb2 import RankUpRequest, RankUpResponse
from minecake_progression.ranks import rules


async def rank_up(call: PlayerCall, request: RankUpRequest) -> RankUpResponse:
    holder = call.player.holder
    above = call.game.ranks[call.player.rank :]
    if not above:
        raise Refused(Reason.REASON_TOP_RANK, rank=call.rank)
    climbed = above[:1]
    if request.max:
        climbed = tuple(rules.affordable(above, await call.ledger.holdings(holder))) or climbed
    reached = climbed[-1]

    payment = [Move(holder, asset, -amount) for asset, amount in rules.price(*climbed).items()]
    await call.ledger.post("rankup", payment, note=reached.key)
    await call.tx.execute("UPDATE players SET rank = $2 WHERE holder = $1", holder, reached.number)
    call.touch(player_scope(holder))

    news = [
        Phrase("rank.reached", rank=reached),
        Phrase("rank.pickaxe", width=reached.tier.width, height=reached.tier.height),
        *(
            Phrase("rank.opens", world=world)
            for world in call.game.active_worlds
            if call.player.rank < world.required_rank <= reached.number
        ),
    ]
    return RankUpResponse(rank=reached.number, reply=call.voice.reply(*news))
