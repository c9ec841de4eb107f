"""Players buy their next ranks through this call of RankService."""

from minecake.base.phrases import Phrase
from minecake.base.refusal import Reason, Refused
from minecake.catalogue.settings import RanksSettings
from minecake.internal.v1.inbox_pb2 import RankedUp
from minecake.ledger.assets import Move
from minecake.runtime.unit_of_work import PlayerCall
from minecake.v1.rank_pb2 import RankUpRequest, RankUpResponse
from minecake_progression.ranks import rules, unlocks
from minecake_progression.ranks.admin import give_rank
from minecake_progression.ranks.progress import RANK


async def rank_up(call: PlayerCall, request: RankUpRequest) -> RankUpResponse:
    holder = call.player.holder
    above = call.game.ranks[call.player.rank :]
    if not above:
        raise Refused(Reason.REASON_TOP_RANK, rank=call.rank)
    climbed = above[:1]
    holdings = await call.ledger.holdings(holder)
    if request.max:
        climbed = tuple(rules.affordable(above, holdings)) or climbed
    reached = climbed[-1]

    payment = [Move(holder, asset, -amount) for asset, amount in rules.price(*climbed).items()]
    await call.ledger.post("rankup", payment, note=reached.key)
    await RANK.remember(call, holder)
    await give_rank(call, call.player, reached)
    for entry in call.config[RanksSettings].ranks[call.player.rank : reached.number]:
        await call.run_in_console(holder, entry.console, f"rank:{entry.key}")
    await call.emit(RankedUp(at_ms=call.now_ms, holder=holder, ranks=[one.key for one in climbed]))
    await call.play_moment("rank", reached.number)
    await call.play_moment("pickaxe", reached.number)

    news = Phrase("rank.reached", rank=reached), *unlocks.announcement(call, call.rank, reached)
    return RankUpResponse(rank=reached.number, reply=call.translator.reply(*news))
