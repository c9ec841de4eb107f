"""Players awaken their gear through these calls of GearService.

The shop's gear pays for a draw of candidates, which is stored. A set's piece chooses freely.
"""

import secrets
from dataclasses import replace

from minecake.base.phrases import Phrase
from minecake.base.refusal import Reason, Refused
from minecake.catalogue.lookup import entry_by_key
from minecake.runtime.unit_of_work import PlayerCall
from minecake.v1 import gear_pb2 as pb
from minecake_economy.gear import ownership, rules
from minecake_economy.gear.looks import describe, name_of
from minecake_economy.gear.naming import typed_name
from minecake_economy.gear.rules import Equipment
from minecake_economy.gear.settings import GearSettings


async def draw(call: PlayerCall, request: pb.DrawAwakeningRequest) -> pb.DrawAwakeningResponse:
    config = call.config
    gear = await ownership.find(call, request.gear)
    if not rules.candidates(config, gear):
        if not gear.draw:  # otherwise it was paid for, and the configuration has lost all of it
            await _pay_for_a_step(call, gear)
        pool = rules.unawakened(config, gear)
        drawn = secrets.SystemRandom().sample(pool, min(config[GearSettings].candidates, len(pool)))
        await ownership.save(call, gear := replace(gear, draw=tuple(drawn)))
    keys = rules.candidates(config, gear)
    known = gear.design_in(config).awakenings
    lines = [
        Phrase(
            "gear.candidate",
            name=known[key].name,
            power=describe(known[key].power),
            command=call.hint("gear", typed_name(config, gear), "awaken", known[key].name),
        )
        for key in keys
    ]
    reply = call.translator.reply(Phrase("gear.choose"), *lines)
    return pb.DrawAwakeningResponse(candidates=keys, reply=reply)


async def choose(
    call: PlayerCall, request: pb.ChooseAwakeningRequest
) -> pb.ChooseAwakeningResponse:
    key = request.awakening
    gear = await ownership.find(call, request.gear)
    awakening = entry_by_key(gear.design_in(call.config).awakenings, key)
    if key not in rules.candidates(call.config, gear):
        why = "gear.has-it" if key in gear.awakenings else "gear.not-drawn"
        raise Refused(Reason.REASON_NOT_POSSIBLE, why, name=awakening.name)
    if not gear.tier:
        await _pay_for_a_step(call, gear)
    await ownership.save(call, replace(gear, awakenings=(*gear.awakenings, key), draw=()))
    await call.play_moment("awakening", len(gear.awakenings) + 1, what=awakening.name)
    news = Phrase("gear.awakened", gear=name_of(call.config, gear), name=awakening.name)
    return pb.ChooseAwakeningResponse(reply=call.translator.reply(news))


async def _pay_for_a_step(call: PlayerCall, gear: Equipment) -> None:
    if not (step := rules.next_step(call.config, gear)):
        name = name_of(call.config, gear)
        raise Refused(Reason.REASON_TOO_MANY, "gear.fully-awakened", name=name)
    if obstacle := rules.awakening_obstacle(call.config, gear, step, call.player.ascension):
        raise obstacle
    await ownership.pay_for(call, gear.id, "awakening", step.cost, gear.id)
