"""The /gear command changes a player's gear, or opens its menus."""

from minecake.catalogue.lookup import keyword, switch, take_entry
from minecake.runtime import enchanting
from minecake.runtime.commands import Words, bad_usage
from minecake.runtime.unit_of_work import PlayerCall
from minecake.v1 import gear_pb2 as pb
from minecake.v1.reply_pb2 import Reply
from minecake_economy.gear import awakening, calls, menus, ownership
from minecake_economy.gear.settings import GearSettings

_IN_ENGLISH = {
    "acheter": "buy",
    "ameliorer": "upgrade",
    "confirmer": "confirm",
    "delier": "unbind",
    "enchanter": "enchant",
    "eveil": "awaken",
    "eveiller": "awaken",
}


async def gear(call: PlayerCall, words: Words) -> Reply:
    if not words:
        return await menus.overview(call)
    types = call.config[GearSettings].types
    which, rest = (words[0], words[1:]) if "#" in words[0] else take_entry(types, words)
    match keyword(rest[:1], _IN_ENGLISH), keyword(rest[1:], _IN_ENGLISH):
        case "", _:
            return await menus.details(call, await ownership.find(call, which))
        case "buy", "" | "confirm" as sure:
            return (
                await calls.buy(call, pb.BuyGearRequest(gear=which, confirmed=bool(sure)))
            ).reply
        case "upgrade", "":
            return (await calls.upgrade(call, pb.UpgradeGearRequest(gear=which))).reply
        case "unbind", "":
            return (await calls.unbind(call, pb.UnbindGearRequest(gear=which))).reply
        case "awaken", _:
            return await _awaken(call, which, rest[1:])
        case "enchant", named if named:
            return await _enchant(call, which, rest[1:])
    raise bad_usage(call, "gear")


async def complete(call: PlayerCall, words: Words) -> list[str]:
    owned = await ownership.all_gear(call)
    if len(words) == 1:
        return list(dict.fromkeys([*call.config[GearSettings].types, *owned]))
    if len(words) == 2:
        return ["buy", "upgrade", "enchant", "awaken", "unbind"]
    if words[0] in owned and keyword(words[1:2], _IN_ENGLISH) == "enchant":
        enchants = owned[words[0]].design_in(call.config).enchants
        return list(enchants if len(words) == 3 else enchanting.WORDS)
    return []


async def _enchant(call: PlayerCall, which: str, words: Words) -> Reply:
    key, rest = take_entry(
        (await ownership.find(call, which)).design_in(call.config).enchants, words
    )
    if (on := switch(" ".join(rest))) is not None:
        switching = pb.SwitchGearEnchantRequest(gear=which, enchant=key, on=on)
        return (await calls.switch_enchant(call, switching)).reply
    request = pb.BuyGearEnchantRequest(
        gear=which, enchant=key, **enchanting.read_order(rest)._asdict()
    )
    return (await calls.buy_enchant(call, request)).reply


async def _awaken(call: PlayerCall, which: str, words: Words) -> Reply:
    if not words:
        return (await awakening.draw(call, pb.DrawAwakeningRequest(gear=which))).reply
    key, rest = take_entry(
        (await ownership.find(call, which)).design_in(call.config).awakenings, words
    )
    if rest:
        raise bad_usage(call, "gear")
    return (
        await awakening.choose(call, pb.ChooseAwakeningRequest(gear=which, awakening=key))
    ).reply
