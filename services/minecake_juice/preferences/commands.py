"""/options sets a preference, or opens the menu of them all."""

import re

from google.protobuf.json_format import ParseDict

from minecake.base.phrases import Phrase
from minecake.base.refusal import Reason, Refused
from minecake.catalogue.lookup import fold, switch
from minecake.catalogue.settings import ToolsSettings
from minecake.runtime.commands import Words, bad_usage
from minecake.runtime.unit_of_work import PlayerCall
from minecake.text.menus import MenuBuilder, vanilla
from minecake.v1.reply_pb2 import Reply
from minecake.v1.screen_pb2 import SetPreferencesRequest
from minecake_juice.preferences import calls
from minecake_juice.preferences.rules import FULL, Preferences

_VOLUMES = "sounds", "particles"
_IN_FRENCH = {
    "sons": "sounds",
    "particules": "particles",
    "annonces": "announcements",
    "spatule": "spatula",
}
_STEP = 25


async def options(call: PlayerCall, words: Words) -> Reply:
    if not words:
        return await _menu(call)
    key = _key(words[0])
    typed = " ".join(words[1:])
    turn_on = switch(typed)
    if key not in Preferences._fields or not typed or (turn_on is None and key not in _VOLUMES):
        raise bad_usage(call, "options")
    value = _percent(typed, turn_on) if key in _VOLUMES else turn_on
    request = ParseDict({key: value}, SetPreferencesRequest())
    return (await calls.set_preferences(call, request)).reply


async def complete(call: PlayerCall, words: Words) -> list[str]:
    if len(words) == 1:
        return list(_offered(call))
    if len(words) != 2:
        return []
    return ["on", "off", "50"] if _key(words[0]) in _VOLUMES else ["on", "off"]


def _key(word: str) -> str:
    return _IN_FRENCH.get(fold(word), fold(word))


def _percent(typed: str, turn_on: bool | None) -> int:
    if turn_on is not None:
        return FULL if turn_on else 0
    if number := re.fullmatch("([0-9]{1,3}) ?%?", typed):
        return int(number[1])
    raise Refused(Reason.REASON_INVALID_AMOUNT, "options.not-a-percent", typed=typed)


def _offered(call: PlayerCall) -> tuple[str, ...]:
    return tuple(k for k in Preferences._fields if k != "spatula" or k in call.rank.unlocked)


async def _menu(call: PlayerCall) -> Reply:
    menu = MenuBuilder(call.translator, Phrase("options.menu.title"), call.line("options"))
    chosen = (await calls.preferences_of(call))._asdict()
    icons = {
        "sounds": vanilla("note_block"),
        "particles": vanilla("blaze_powder"),
        "announcements": vanilla("bell"),
        "spatula": call.config[ToolsSettings].spatula,
    }
    for column, key in enumerate(_offered(call)):
        value = chosen[key]
        name = Phrase(
            "options.set", name=Phrase(f"options.names.{key}"), value=calls.value_phrase(value)
        )
        if key in _VOLUMES:
            hint = "options.menu.volume"
            left = max(value - _STEP, 0)
            right = min(value + _STEP, FULL)
        else:
            hint = "menu.on" if value else "menu.off"
            left = right = "off" if value else "on"
        lower, higher = (call.line("options", key, str(word)) for word in (left, right))
        menu.add(1 + 2 * column, icons[key], name, [Phrase(hint)], left=lower, right=higher)
    return menu.reply()
