"""The /world, /guide and /hub commands move a player."""

from minecake.base.phrases import Phrase
from minecake.catalogue.lookup import find_key
from minecake.runtime.commands import Words
from minecake.runtime.unit_of_work import PlayerCall
from minecake.text.menus import MenuBuilder, vanilla
from minecake.v1 import travel_pb2 as pb
from minecake.v1.reply_pb2 import Reply
from minecake_world.travel import calls


async def world(call: PlayerCall, words: Words) -> Reply:
    if not words:
        return _menu(call)
    return (await calls.enter_world(call, pb.EnterWorldRequest(world=_named(call, words)))).reply


async def guide(call: PlayerCall, words: Words) -> Reply:
    """Send the player to a random spot in the named world, or else their own, or else the first."""
    request = pb.EnterWorldRequest(
        world=_named(call, words or [call.player.world or "1"]), way=pb.WAY_GUIDE
    )
    return (await calls.enter_world(call, request)).reply


async def complete_world(call: PlayerCall, words: Words) -> list[str]:
    return [world.key for world in call.game.active_worlds] if len(words) == 1 else []


async def hub(call: PlayerCall, words: Words) -> Reply:
    return (await calls.enter_hub(call, pb.EnterHubRequest())).reply


def _named(call: PlayerCall, words: Words) -> str:
    typed = " ".join(words)
    worlds = call.game.active_worlds
    by_position = {str(world.position): world.key for world in worlds}
    names = {world.key: world.entry.name for world in worlds}
    return by_position.get(typed) or find_key(typed, names) or typed


def _menu(call: PlayerCall) -> Reply:
    menu = MenuBuilder(call.translator, Phrase("travel.menu.title"), call.line("world"))
    for index, world in enumerate(call.game.active_worlds):
        if world.is_open_to(call.player.rank):
            portal = call.line("world", world.key)
            guided = call.line("guide", world.key)
            lore = [Phrase("travel.menu.click")]
            menu.add(index, world.entry.icon, world, lore, left=portal, right=guided)
        else:
            locked = Phrase("menu.locked", rank=call.game.rank(world.required_rank))
            name = Phrase("menu.greyed", name=world.entry.name)
            menu.add(index, vanilla("gray_stained_glass_pane"), name, [locked])
    return menu.reply()
