"""The /mine command turns its words into a call of MineService, or opens a menu."""

import re

from minecake.catalogue.lookup import find_key, keyword, switch, take_entry
from minecake.catalogue.settings import ResourcesSettings
from minecake.runtime.commands import MAX_SUGGESTIONS, Words, bad_usage
from minecake.runtime.unit_of_work import PlayerCall
from minecake.v1 import mine_pb2 as pb
from minecake.v1.reply_pb2 import Reply
from minecake_world.mines import calls, menus, rules

_IN_ENGLISH = {
    "masse": "mass",
    "acheter": "buy",
    "ajouter": "add",
    "ameliorer": "upgrade",
    "composer": "compose",
    "creer": "create",
    "enlever": "remove",
    "entrer": "go",
    "liste": "list",
    "moi": "mine",
    "ouvert": "open",
    "ouvrir": "open",
    "taxe": "tax",
    "visiter": "visit",
}

_ACTIONS = "buy", "go", "visit", "list", "upgrade", "compose", "open", "tax", "add", "remove"
_SHARE = re.compile(r"\s*([^\W\d_]+)\s*[=:]?\s*([-+]?[\d.,]*\d)\s*%?\s*[,;]?")


async def mine(call: PlayerCall, words: Words) -> Reply:
    action = keyword(words[:1], _IN_ENGLISH)
    rest = words[1:]
    match action, rest:
        case "", _:
            return await menus.own(call)
        case "list", []:
            return await menus.others(call)
        case "compose", _:
            return await _compose(call, rest)
        case "buy" | "create", []:
            return (await calls.create(call, pb.CreateMineRequest())).reply
        case ("go", []) | ("visit", [_]):
            return (await calls.enter(call, pb.EnterMineRequest(owner="".join(rest)))).reply
        case "upgrade", []:
            return (await calls.upgrade(call, pb.UpgradeMineRequest())).reply
        case "add" | "remove", [name]:
            member = pb.SetMineMemberRequest(player=name, member=action == "add")
            return (await calls.set_member(call, member)).reply
    if action == "tax" and rest:
        request = pb.SetMineRulesRequest(tax=" ".join(rest))
    elif action == "open" and (is_open := switch(" ".join(rest) or "on")) is not None:
        request = pb.SetMineRulesRequest(open=is_open)
    else:
        raise bad_usage(call, "mine")
    return (await calls.set_rules(call, request)).reply


async def complete(call: PlayerCall, words: Words) -> list[str]:
    action = keyword(words[:1], _IN_ENGLISH)
    if len(words) == 1:
        return list(_ACTIONS)
    if action == "compose":
        return [w.key for w in calls.worlds_open(call)] if len(words) == 2 else list(rules.PARTS)
    if action in ("visit", "add", "remove") and len(words) == 2:
        return await call.players.online_names(words[1], MAX_SUGGESTIONS)
    return ["on", "off"] if action == "open" else []


async def _compose(call: PlayerCall, words: Words) -> Reply:
    """Compose the mine from a world and shares, such as `miel mass 60 common=38,5 % rare 1.5`."""
    if not words:
        return await menus.composition(call)
    world, rest = take_entry({w.key: w.entry for w in call.game.active_worlds}, words)
    typed = " ".join(rest)
    request = pb.ComposeMineRequest(world=world)
    names = {str(key): one.name for key, one in call.config[ResourcesSettings].rarities.items()}
    found = [
        (find_key(name, names) or keyword([name], _IN_ENGLISH), n)
        for name, n in _SHARE.findall(typed)
    ]
    if _SHARE.sub("", typed) or len(dict(found)) < len(found):
        raise bad_usage(call, "mine")
    request.shares.update(found)
    return (await calls.compose(call, request)).reply
