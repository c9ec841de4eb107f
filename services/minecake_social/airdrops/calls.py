"""These calls serve AirdropService and /airdrop, and let an operator start an airdrop."""

import math
import secrets

from minecake.admin.v1 import social_pb2
from minecake.base.phrases import Phrase, duration
from minecake.base.refusal import Reason, Refused
from minecake.base.schedule import starts_around
from minecake.ledger import rewards
from minecake.ledger.assets import Move
from minecake.ledger.errors import quantity
from minecake.runtime import deeds
from minecake.runtime.operators import OperatorCall
from minecake.runtime.unit_of_work import PlayerCall, UnitOfWork
from minecake.v1 import airdrop_pb2 as pb
from minecake.v1.reply_pb2 import Reply
from minecake.v1.stream_pb2 import BackendFrame
from minecake_social.airdrops import landing, limits
from minecake_social.airdrops.settings import AirdropsSettings

_MOST_LISTED = 1000
_MOST_IN_CHAT = 20


async def get_airdrop(work: UnitOfWork, request: pb.GetAirdropRequest) -> pb.GetAirdropResponse:
    work.check_on("airdrops")
    rows = await work.tx.fetch(
        f"SELECT {landing.CRATE_COLUMNS} FROM airdrop_crates WHERE end_ms > $1"
        f" ORDER BY id DESC LIMIT {_MOST_LISTED}",
        work.now_ms,
    )
    _, next_ms = starts_around(work.config[AirdropsSettings].schedule, work.now_ms)
    return pb.GetAirdropResponse(crates=map(landing.message, rows), next_ms=next_ms)


async def claim(call: PlayerCall, request: pb.ClaimAirdropRequest) -> pb.ClaimAirdropResponse:
    take = "DELETE FROM airdrop_crates WHERE id = $1 AND end_ms > $2 RETURNING space, end_ms"
    if not (crate := await call.tx.fetchrow(take, request.crate, call.now_ms)):
        raise Refused(Reason.REASON_GONE, "airdrop.gone")
    if crate["space"] != call.player.space:
        raise Refused(Reason.REASON_NOT_IN_WORLD)
    await limits.count_a_crate(call, crate["end_ms"])
    reward = rewards.draw(call.config[AirdropsSettings].rewards, secrets.randbelow)
    asset, amount = rewards.worth(call.game, reward.gives, reward.amount)
    await call.ledger.post("airdrop", [Move(call.player.holder, asset, amount)])
    await deeds.record(call, [call.player.holder], "event", f"airdrop:{crate['end_ms']}")
    call.send("", BackendFrame(airdrop_claimed=pb.AirdropClaimed(crate=request.crate)))
    won = call.game.currencies.get(reward.gives) or call.game.items[reward.gives]
    await call.play_moment("reward", what=won.name)
    reply = call.translator.reply(Phrase("airdrop.claimed", won=quantity(call.game, asset, amount)))
    return pb.ClaimAirdropResponse(gives=reward.gives, amount=reward.amount, reply=reply)


async def airdrop(call: PlayerCall) -> Reply:
    state = await get_airdrop(call, pb.GetAirdropRequest())
    wait = duration(state.next_ms - call.now_ms)
    lines = [Phrase("airdrop.next", time=wait, world=landing.world_of(call))]
    if state.crates:
        places = [crate.at for crate in state.crates[:_MOST_IN_CHAT]]
        spots = [Phrase("airdrop.spot", x=math.floor(at.x), z=math.floor(at.z)) for at in places]
        world = call.game.worlds.get(places[0].space, places[0].space)
        lines.insert(0, Phrase("airdrop.left", count=len(state.crates), world=world, spots=spots))
    return call.translator.reply(*lines)


async def start_airdrop(
    call: OperatorCall, request: social_pb2.StartAirdropRequest
) -> social_pb2.StartAirdropResponse:
    call.check_on("airdrops")
    crates = await landing.land(
        call, call.now_ms + call.config[AirdropsSettings].max_minutes * 60_000
    )
    call.details["crates"] = len(crates)
    return social_pb2.StartAirdropResponse(crates=[crate.id for crate in crates])
