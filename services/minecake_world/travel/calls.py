"""Players move between the hub and the worlds through these calls of TravelService."""

from minecake.base.phrases import Phrase
from minecake.base.refusal import Reason, Refused, malformed
from minecake.runtime.unit_of_work import PlayerCall
from minecake.terrain.spaces import active_world, space_of
from minecake.v1 import travel_pb2 as pb
from minecake_world.travel import arrivals, displaced, moves, places

_WAYS = {pb.WAY_UNSPECIFIED: arrivals.by_portal, pb.WAY_GUIDE: arrivals.by_guide}


async def enter_world(call: PlayerCall, request: pb.EnterWorldRequest) -> pb.EnterWorldResponse:
    world = active_world(call.config, request.world)
    if not world.is_open_to(call.player.rank):
        needed = call.game.rank(world.required_rank)
        raise Refused(Reason.REASON_RANK_TOO_LOW, what=world, rank=needed)
    if request.way not in _WAYS:
        raise malformed("this backend does not know that way into a world")
    space = space_of(call.config, await call.runtime.terrain.epoch(world.key))
    await places.save_last(call, call.player.holder)
    actions = await moves.to_world(
        call, call.player, space.epoch, await _WAYS[request.way](call, space)
    )
    reply = call.translator.reply(Phrase("travel.entered", world=world), actions=actions)
    return pb.EnterWorldResponse(space=space.message(), reply=reply)


async def enter_hub(call: PlayerCall, request: pb.EnterHubRequest) -> pb.EnterHubResponse:
    actions = await moves.to_hub(call, call.player)
    return pb.EnterHubResponse(reply=call.translator.reply(Phrase("travel.hub"), actions=actions))


async def catch_up(call: PlayerCall, request: pb.CatchUpRequest) -> pb.CatchUpResponse:
    if (request.space.id, request.space.epoch) == await moves.last_sent_to(call, call.player):
        return pb.CatchUpResponse()
    return pb.CatchUpResponse(reply=await displaced.move_to_safety(call, call.player))
