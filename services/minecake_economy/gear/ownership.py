"""These functions find and save the gear of the player who is calling."""

from minecake.base.phrases import Cash
from minecake.base.prices import Price
from minecake.base.refusal import Reason, Refused
from minecake.modifiers.rules import player_scope
from minecake.runtime.money import charge
from minecake.runtime.unit_of_work import PlayerCall
from minecake_economy.gear import store
from minecake_economy.gear.progress import GEAR
from minecake_economy.gear.rules import Equipment
from minecake_economy.gear.settings import GearSettings, SetsSettings


async def all_gear(call: PlayerCall) -> dict[str, Equipment]:
    holder = call.player.holder
    owned = await store.of_each(call.tx, call.config, {holder: await call.ledger.holdings(holder)})
    return {gear.id: gear for gear in owned[holder]}


async def find(call: PlayerCall, typed: str) -> Equipment:
    """Find the player's gear by its id, or a piece by its number alone, such as `#12`."""
    for gear in (await all_gear(call)).values():
        if typed == gear.id or (not gear.tier and typed == f"#{gear.number}"):
            return gear
    if known := call.config[GearSettings].types.get(typed):
        command = call.hint("gear", known.name, "buy")
        raise Refused(Reason.REASON_NOT_ENOUGH, "gear.not-bought", name=known.name, command=command)
    raise Refused(Reason.REASON_UNKNOWN_ITEM, "gear.not-yours", typed=typed)


async def pay_for(
    call: PlayerCall, gear_id: str, kind: str, price: Price | Cash, note: str
) -> Cash:
    """Charge for a change to some gear, before it is made."""
    paid = await charge(call, call.player.holder, kind, price, note)
    await GEAR.remember(call, call.player.holder, gear_id)
    return paid


async def save(call: PlayerCall, gear: Equipment) -> None:
    await store.save(call.tx, gear)
    call.refresh_snapshot(player_scope(call.player.holder))


async def check_room_for_a_piece(call: PlayerCall) -> None:
    held = (await call.ledger.holdings(call.player.holder)).of_kind("unique")
    if len(held) >= (most := call.config[SetsSettings].max_held):
        raise Refused(Reason.REASON_TOO_MANY, "gear.too-many", most=most)
