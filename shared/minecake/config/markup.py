"""This module finds what other plugins would read in a text, and MineCake would show as typed.

The texts files are MiniMessage. Every other setting, such as a name, is plain text.
"""

import difflib
import re
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from minecake.base.explanations import Explanation
from minecake.config.problems import Flaw, KeyPath, explain

_COLOURS = {
    "0": ("black", "#000000"),
    "1": ("dark_blue", "#0000AA"),
    "2": ("dark_green", "#00AA00"),
    "3": ("dark_aqua", "#00AAAA"),
    "4": ("dark_red", "#AA0000"),
    "5": ("dark_purple", "#AA00AA"),
    "6": ("gold", "#FFAA00"),
    "7": ("gray", "#AAAAAA"),
    "8": ("dark_gray", "#555555"),
    "9": ("blue", "#5555FF"),
    "a": ("green", "#55FF55"),
    "b": ("aqua", "#55FFFF"),
    "c": ("red", "#FF5555"),
    "d": ("light_purple", "#FF55FF"),
    "e": ("yellow", "#FFFF55"),
    "f": ("white", "#FFFFFF"),
}
_STYLES = {
    "k": "obfuscated",
    "l": "bold",
    "m": "strikethrough",
    "n": "underlined",
    "o": "italic",
    "r": "reset",
}
_RGB_OF = dict(_COLOURS.values()) | {"grey": "#AAAAAA", "dark_grey": "#555555"}
_IN_FRENCH = {
    "noir": "black",
    "or": "gold",
    "gris": "gray",
    "bleu": "blue",
    "vert": "green",
    "rouge": "red",
    "rose": "light_purple",
    "violet": "dark_purple",
    "jaune": "yellow",
    "blanc": "white",
    "gras": "bold",
    "italique": "italic",
}
_COLOUR_TAGS = "color", "colour", "c", "gradient", "transition"
_TAGS = {
    *_RGB_OF,
    *_STYLES.values(),
    *_COLOUR_TAGS,
    *("b", "i", "em", "u", "st", "obf", "shadow", "font", "newline", "br"),
    *("rainbow", "pride", "click", "hover", "insert", "key"),
    *("lang", "tr", "translate", "lang_or", "tr_or", "translate_or"),
    *("selector", "sel", "score", "nbt", "data", "sprite", "head"),
    *("glyph", "shift"),  # Nexo's
}

_CODE = re.compile(
    r"""
    [&§]x(?P<spread>(?:[&§][0-9a-f]){6})
    | (?:[&§]\#|\{\#|(?<![<:/\w])\#(?=[0-9a-f]{6}[^\W\d]))(?P<rgb>[0-9a-f]{6})\}?
    | <[&§](?P<bracketed>[0-9a-fk-or])>
    | (?:§|(?<![^\W\d])&|(?<=[&§].)&|&(?-i:(?![A-Z])))(?P<letter>[0-9a-fk-or])  # but not R&D
    """,
    re.IGNORECASE | re.VERBOSE,
)
_TAG = re.compile(r"(?<!\\)</?!?(?P<name>[#A-Za-z][\w#-]*)(?::(?P<arguments>[^<>]*))?/?>")
_FOREIGN_PLACEHOLDER = re.compile(r"%[A-Za-z][\w:.-]*%|\$\{\w+\}|\{\{\w+\}\}|\{(?![a-z_]+\})\w+\}")
_OWN_PLACEHOLDER = re.compile(r"\{[a-z_]+\}")
_LINK = re.compile(r"""((?:https?://|www\.)[^\s'"<>§]+)""")
_PHASE = re.compile(r"-?[0-9.]+")
_RGB = re.compile("#[0-9a-f]{6}", re.IGNORECASE)


def flaws(trees: Mapping[str, Any], placeholders: Mapping[str, list[str]]) -> Iterator[Flaw]:
    """Yield the flaws of every text. `placeholders` has those that each offers, by dotted key."""
    for file, tree in trees.items():
        for path, text in scalars(tree):
            offered = placeholders.get(".".join(map(str, path)), [])
            if not _is_for_a_console(file, path) and (why := flaw_in(file, text, offered)):
                yield Flaw(file, path, why, text=text)


def _is_for_a_console(file: str, path: KeyPath) -> bool:
    """Tell whether a setting holds console commands, which other plugins do read."""
    key = next((part for part in reversed(path) if isinstance(part, str)), "")
    return key.startswith("console") and not file.startswith("texts/")


def flaw_in(file: str, text: str, offered: list[str] | None = None) -> Explanation:
    """Say what is wrong with a text and what to write instead, or return nothing."""
    is_markup = file.startswith("texts/")
    why = _in_markup(text) if is_markup else _in_plain_text(text)
    found = _FOREIGN_PLACEHOLDER.search(_LINK.sub(" ", text))
    if not is_markup:
        found = found or _OWN_PLACEHOLDER.search(text)
    if found and is_markup and offered:
        usable = ", ".join(f"{{{name}}}" for name in offered)
        other = explain("wrong-placeholder", found=found[0], usable=usable)
    elif found and not (is_markup and offered is None):
        other = explain("stray-placeholder", found=found[0])
    else:
        return why
    return why + explain("also", also=other) if why else other


def scalars(node: Any, path: KeyPath = ()) -> Iterator[tuple[KeyPath, str]]:
    if isinstance(node, Mapping | list):
        for key, child in node.items() if isinstance(node, Mapping) else enumerate(node):
            yield from scalars(child, (*path, key))
    elif isinstance(node, str):
        yield path, node


def _in_markup(text: str) -> Explanation:
    if code := _first_code(text):
        why = explain("colour-code", found=code[0], text=_quoted(_with_tags(text)))
        return why + _if_meant(code)
    if "§" in text:
        return explain("section-sign")
    for tag in _TAG.finditer(text):
        names, known = [tag["name"].lower()], _TAGS
        if names[0] in _COLOUR_TAGS and tag["arguments"]:
            names, known = tag["arguments"].lower().split(":"), set(_RGB_OF)
        for name in names:
            if name in known or any(p.fullmatch(name) for p in (_RGB, _OWN_PLACEHOLDER, _PHASE)):
                continue
            if name.startswith("#"):
                return explain("short-colour-tag", found=tag[0])
            if meant := _closest(name, known):
                mended = tag[0].lower().replace(name, meant)
                return explain("misspelt-tag", found=tag[0], tag=mended)
            return explain("not-a-tag", found=tag[0])
    return Explanation()


def _in_plain_text(text: str) -> Explanation:
    if code := _first_code(text):
        what = explain("colour-code-in-name", found=code[0], tag=_tag_for(code))
    elif tag := _TAG.search(text):
        what = explain("tag-in-name", found=tag[0])
    elif "§" in text:
        what = explain("section-sign-in-name")
    else:
        return Explanation()
    tagged = _with_tags(text)
    bare = " ".join(_FOREIGN_PLACEHOLDER.sub("", _TAG.sub("", tagged)).replace("§", "").split())
    rgb = next(filter(None, (_rgb_of(tag["name"]) for tag in _TAG.finditer(tagged))), "")
    if rgb and not bare:
        return what + explain("also", also=explain("write", text=f'"{rgb}"'))
    advice = what + explain("plain-text", text=_quoted(bare))
    if rgb:
        advice += explain("give-colour", colour=rgb)
    return advice + _if_meant(code)


def _first_code(text: str) -> re.Match[str] | None:
    return _CODE.search(_LINK.sub(" ", text))


def _if_meant(code: re.Match[str] | None) -> Explanation:
    """Add a hint for an & inside a word, as in Pain&beurre, since only that may well be meant."""
    if code and code[0].startswith("&") and code.string[: code.start()][-1:].isalpha():
        return explain("plain-ampersand")
    return Explanation()


def _closest(name: str, known: Collection[str]) -> str:
    close = difflib.get_close_matches(_IN_FRENCH.get(name, name), known, n=1, cutoff=0.75)
    return close[0] if close else ""


def _rgb_of(tag: str) -> str:
    if _RGB.fullmatch(tag):
        return tag.upper()
    return _RGB_OF.get(_closest(tag.lower(), _TAGS), "")


def _with_tags(text: str) -> str:
    """Translate colour codes, outside links. Unlike a colour's tag, its code ends any style."""
    is_styled = False

    def translated(code: re.Match[str]) -> str:
        nonlocal is_styled
        tag = _tag_for(code)
        is_style = tag[1:-1] in _STYLES.values()
        reset = "<reset>" if is_styled and not is_style else ""
        is_styled = is_style and tag != "<reset>"
        return reset + tag

    parts = _LINK.split(text)
    parts[::2] = [_CODE.sub(translated, part) for part in parts[::2]]
    return "".join(parts)


def _tag_for(code: re.Match[str]) -> str:
    if letter := (code["letter"] or code["bracketed"] or "").lower():
        return f"<{_STYLES.get(letter) or _COLOURS[letter][0]}>"
    return f"<#{(code['rgb'] or code['spread'][1::2]).upper()}>"


def _quoted(text: str) -> str:
    escaped = text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
    return f'"{escaped}"'
