"""Players take a prestige level or ascend through these calls of PrestigeService."""

from minecake.base.phrases import Phrase
from minecake.base.refusal import Reason, Refused
from minecake.ledger import assets
from minecake.players.store import save_prestige, start_counting_prestige
from minecake.runtime.unit_of_work import PlayerCall
from minecake.v1 import prestige_pb2 as pb
from minecake_progression.prestige import bonus, rules
from minecake_progression.prestige.progress import PRESTIGE
from minecake_progression.prestige.settings import PrestigeSettings


async def prestige(call: PlayerCall, request: pb.PrestigeRequest) -> pb.PrestigeResponse:
    call.check_unlocked("prestige", Phrase("prestige.name"))
    player = call.player
    settings = call.config[PrestigeSettings]
    level = player.prestige + 1
    blocks = (await call.ledger.holdings(player.holder))[assets.BLOCKS]
    mined = blocks - player.prestige_from
    needed = rules.blocks_for(settings, level)
    if mined < needed:
        raise Refused(
            Reason.REASON_NOT_ENOUGH,
            "prestige.not-yet",
            level=level,
            missing=needed - mined,
            mined=mined,
            needed=needed,
        )

    await PRESTIGE.remember(call, player.holder, is_paid=False)
    await save_prestige(call.tx, player.holder, level, player.ascension)
    await start_counting_prestige(call.tx, player.holder, blocks)
    multiplier = await bonus.grant(call, player.holder, level, player.ascension)
    await call.play_moment("prestige", level, str(multiplier))

    news = Phrase(
        "prestige.reached",
        level=level,
        multiplier=multiplier,
        next=rules.blocks_for(settings, level + 1),
    )
    return pb.PrestigeResponse(prestige=level, reply=call.translator.reply(news))


async def ascend(call: PlayerCall, request: pb.AscendRequest) -> pb.AscendResponse:
    call.check_unlocked("prestige", Phrase("prestige.name"))
    player = call.player
    price = call.config[PrestigeSettings].ascension_levels
    left = player.prestige - price
    ascension = player.ascension + 1
    if left < 0:
        raise Refused(Reason.REASON_NOT_ENOUGH, "prestige.too-low", needed=price, missing=-left)

    await PRESTIGE.remember(call, player.holder, is_paid=False)
    await save_prestige(call.tx, player.holder, left, ascension)
    multiplier = await bonus.grant(call, player.holder, left, ascension)
    await call.play_moment("ascension", ascension, str(multiplier))

    news = Phrase("prestige.ascended", ascension=ascension, level=left, multiplier=multiplier)
    return pb.AscendResponse(prestige=left, ascension=ascension, reply=call.translator.reply(news))
