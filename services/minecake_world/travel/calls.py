"""TravelService."""

from minecake.game.spaces import active_world, space_of
from minecake.refusal import Reason, Refused
from minecake.runtime.work import PlayerCall
from minecake.text.phrases import Phrase
from minecake.v1 import travel_pb2 as pb
from minecake_world.travel import moves


async def enter_world(call: PlayerCall, request: pb.EnterWorldRequest) -> pb.EnterWorldResponse:
    world = active_world(call.config, request.world)
    if not world.is_open_to(call.player.rank):
        needed = call.game.rank(world.required_rank)
        raise Refused(Reason.REASON_RANK_TOO_LOW, what=world, rank=needed)
    epoch = await call.runtime.terrain.epoch(world.key)
    actions = await moves.to_surface(call, call.player, epoch)
    reply = call.voice.reply(Phrase("travel.entered", world=world), actions=actions)
    return pb.EnterWorldResponse(space=space_of(call.config, epoch).message(), reply=reply)


async def enter_hub(call: PlayerCall, request: pb.EnterHubRequest) -> pb.EnterHubResponse:
    actions = await moves.to_hub(call, call.player)
    return pb.EnterHubResponse(reply=call.voice.reply(Phrase("travel.hub"), actions=actions))
