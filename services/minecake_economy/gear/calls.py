"""Players buy, upgrade, enchant and unbind gear through these calls of GearService."""

from dataclasses import replace

from minecake.base import amounts
from minecake.base.phrases import Cash, Phrase
from minecake.base.prices import Owned
from minecake.base.refusal import Reason, Refused
from minecake.catalogue.lookup import entry_by_key
from minecake.config.systems import is_on
from minecake.modifiers.rules import player_scope
from minecake.runtime import enchanting
from minecake.runtime.unit_of_work import PlayerCall
from minecake.v1 import gear_pb2 as pb
from minecake_economy.gear import ownership, rules, store
from minecake_economy.gear.looks import name_of
from minecake_economy.gear.naming import typed_name
from minecake_economy.gear.rules import Equipment, powers
from minecake_economy.gear.settings import GearSettings, SetsSettings


async def get_gear(call: PlayerCall, request: pb.GetGearRequest) -> pb.GetGearResponse:
    response = pb.GetGearResponse()
    for gear in (await ownership.all_gear(call)).values():
        design = gear.design_in(call.config)
        response.gear.add(
            gear=gear.id,
            tier=gear.tier,
            bound=gear.is_bound,
            enchants=[
                enchanting.state_message(key, one, gear.enchant(key))
                for key, one in design.enchants.items()
            ],
            awakenings=gear.awakenings,
            candidates=rules.candidates(call.config, gear),
            powers=powers(design, gear),
        )
    return response


async def buy(call: PlayerCall, request: pb.BuyGearRequest) -> pb.BuyGearResponse:
    player = call.player
    settings = call.config[GearSettings]
    design = entry_by_key(settings.types, request.gear)
    first = settings.tiers[0]
    if old := (await ownership.all_gear(call)).get(request.gear):
        if old.awakenings or old.draw:
            raise Refused(Reason.REASON_NOT_POSSIBLE, "gear.is-awakened", name=design.name)
        if rules.has_progress(old) and not request.confirmed:
            command = call.hint("gear", typed_name(call.config, old), "buy", "confirm")
            key = "gear.would-reset"
            raise Refused(Reason.REASON_UNCONFIRMED, key, name=design.name, command=command)
    if obstacle := rules.tier_obstacle(first, player.prestige, player.ascension):
        raise obstacle
    price = await ownership.pay_for(call, request.gear, "gear", first.cost, request.gear)
    if old and not rules.has_progress(old):
        raise Refused(Reason.REASON_ALREADY, "gear.already-owned", name=design.name)
    gear = await store.add(call.tx, request.gear, player.holder)
    call.refresh_snapshot(player_scope(player.holder))
    await call.play_moment("purchase", what=design.name)
    news = Phrase("shop.bought", what=name_of(call.config, gear), price=price)
    return pb.BuyGearResponse(reply=call.translator.reply(news))


async def upgrade(call: PlayerCall, request: pb.UpgradeGearRequest) -> pb.UpgradeGearResponse:
    player = call.player
    gear = await ownership.find(call, request.gear)
    if not (tier := rules.next_tier(call.config, gear)):
        raise Refused(Reason.REASON_TOO_MANY, "gear.last-tier", name=name_of(call.config, gear))
    if obstacle := rules.tier_obstacle(tier, player.prestige, player.ascension):
        raise obstacle
    gear = replace(gear, tier=gear.tier + 1)
    price = await ownership.pay_for(call, gear.id, "gear", tier.cost, f"{gear.id} {gear.tier}")
    await ownership.save(call, gear)
    await call.play_moment("reward", what=tier.name)
    news = Phrase("shop.bought", what=name_of(call.config, gear), price=price)
    return pb.UpgradeGearResponse(tier=gear.tier, reply=call.translator.reply(news))


async def buy_enchant(
    call: PlayerCall, request: pb.BuyGearEnchantRequest
) -> pb.BuyGearEnchantResponse:
    holder = call.player.holder
    key = request.enchant
    gear = await ownership.find(call, request.gear)
    enchant = entry_by_key(gear.design_in(call.config).enchants, key)
    owned = gear.enchant(key)
    order = enchanting.Order(request.levels, request.spend)
    holdings = await call.ledger.holdings(holder)
    count = enchanting.levels_for(order, enchant, owned.level, enchant.max, holdings)
    level = owned.level + count
    price = Cash(enchant.price(owned.level, count), enchant.cost.currency)
    await ownership.pay_for(call, gear.id, "enchant", price, f"{gear.id} {key} {level}")
    await ownership.save(call, _with_enchant(gear, key, owned._replace(level=level)))
    await call.play_moment("purchase", level, what=enchant.name)
    news = enchanting.bought(enchant, owned._replace(level=level), price)
    return pb.BuyGearEnchantResponse(
        level=level, spent=amounts.exact(price.thousandths), reply=call.translator.reply(*news)
    )


async def switch_enchant(
    call: PlayerCall, request: pb.SwitchGearEnchantRequest
) -> pb.SwitchGearEnchantResponse:
    key = request.enchant
    gear = await ownership.find(call, request.gear)
    enchant = entry_by_key(gear.design_in(call.config).enchants, key)
    owned = gear.enchant(key)
    news = enchanting.switched(enchant, owned, on=request.on)
    await ownership.save(call, _with_enchant(gear, key, owned._replace(is_on=request.on)))
    return pb.SwitchGearEnchantResponse(reply=call.translator.reply(news))


async def unbind(call: PlayerCall, request: pb.UnbindGearRequest) -> pb.UnbindGearResponse:
    gear = await ownership.find(call, request.gear)
    name = name_of(call.config, gear)
    if gear.tier:
        raise Refused(Reason.REASON_BOUND, "gear.never-sells", name=name)
    if not gear.is_bound:
        raise Refused(Reason.REASON_ALREADY, "gear.already-unbound", name=name)
    cost = call.config[SetsSettings].unbinding
    price = await ownership.pay_for(call, gear.id, "unbind", cost, gear.id)
    if not is_on(call.config, "auction"):
        raise Refused(Reason.REASON_SWITCHED_OFF, "gear.nowhere-to-sell", name=name)
    await ownership.save(call, replace(gear, is_bound=False))
    command = call.hint("auction", "sell", f"#{gear.number}")
    news = Phrase("gear.now-unbound", name=name, price=price, command=command)
    return pb.UnbindGearResponse(reply=call.translator.reply(news))


def _with_enchant(gear: Equipment, key: str, owned: Owned) -> Equipment:
    return replace(gear, enchants=tuple((dict(gear.enchants) | {key: owned}).items()))
