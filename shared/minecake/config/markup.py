"""Finds what other plugins would read in a text, and MineCake would show as it is typed.

The texts files are MiniMessage. Every other setting, such as a name, is plain text.
"""

import difflib
import re
from collections.abc import Iterator, Mapping
from typing import Any

from minecake.config.problems import Flaw, KeyPath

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
_COLOUR_TAGS = "color", "colour", "c"
_TAGS = {
    *_RGB_OF,
    *_STYLES.values(),
    *_COLOUR_TAGS,
    *("b", "i", "em", "u", "st", "obf", "shadow", "font", "newline", "br"),
    *("gradient", "rainbow", "transition", "pride", "click", "hover", "insert", "key"),
    *("lang", "tr", "translate", "lang_or", "tr_or", "translate_or"),
    *("selector", "sel", "score", "nbt", "data", "sprite", "head"),
    *("glyph", "shift"),  # Nexo's
}

_CODE = re.compile(
    r"""
    [&§]x(?P<spread>(?:[&§][0-9a-f]){6})
    | (?:[&§]\#|\{\#)(?P<rgb>[0-9a-f]{6})\}?
    | (?:§|(?<![^\W\d])&|(?<=[&§].)&|&(?-i:(?![A-Z])))(?P<letter>[0-9a-fk-or])  # but not R&D
    """,
    re.IGNORECASE | re.VERBOSE,
)
_TAG = re.compile(r"(?<!\\)</?!?(?P<name>[#A-Za-z][\w#-]*)(?::(?P<arguments>[^<>]*))?/?>")
_FOREIGN_PLACEHOLDER = re.compile(r"%[A-Za-z][\w:.-]*%|\$\{\w+\}|\{\{\w+\}\}|\{(?![a-z_]+\})\w+\}")
_OWN_PLACEHOLDER = re.compile(r"\{[a-z_]+\}")
_RGB = re.compile("#[0-9a-f]{6}", re.IGNORECASE)


def flaws(trees: Mapping[str, Any], placeholders: Mapping[str, list[str]]) -> Iterator[Flaw]:
    """`placeholders` has those that each text offers, by its dotted key."""
    for file, tree in trees.items():
        for path, text in scalars(tree):
            offered = placeholders.get(".".join(map(str, path)), [])
            if cause := flaw_in(file, text, offered):
                yield Flaw(file, path, cause, text=text)


def flaw_in(file: str, text: str, offered: list[str] | None = None) -> str:
    """Say what is wrong with a text and what to write instead, or return nothing."""
    is_markup = file.startswith("texts/")
    causes = [_in_markup(text) if is_markup else _in_plain_text(text)]
    found = _FOREIGN_PLACEHOLDER.search(text)
    if found and is_markup and offered is not None:
        usable = ", ".join(f"{{{name}}}" for name in offered)
        advice = f"this text can use {usable}" if usable else "remove it"
        causes.append(f"{found[0]} is another plugin's placeholder: {advice}")
    elif not is_markup and (found := found or _OWN_PLACEHOLDER.search(text)):
        causes.append(f"{found[0]} is another plugin's placeholder: remove it")
    return "; ".join(filter(None, causes))


def scalars(node: Any, path: KeyPath = ()) -> Iterator[tuple[KeyPath, str]]:
    if isinstance(node, Mapping | list):
        for key, child in node.items() if isinstance(node, Mapping) else enumerate(node):
            yield from scalars(child, (*path, key))
    elif isinstance(node, str):
        yield path, node


def _in_markup(text: str) -> str:
    if code := _CODE.search(text):
        return f"{code[0]} is another plugin's colour code: write {_quoted(_with_tags(text))}"
    if "§" in text:
        return "MiniMessage refuses §: use a tag such as <red>"
    for tag in _TAG.finditer(text):
        name, known = tag["name"].lower(), _TAGS
        if name in _COLOUR_TAGS and tag["arguments"]:
            name, known = tag["arguments"].lower(), set(_RGB_OF)
        if name in known or _RGB.fullmatch(name) or _OWN_PLACEHOLDER.fullmatch(name):
            continue
        if name.startswith("#"):
            return f"{tag[0]} is not a MiniMessage tag: write six digits, as in <#FFAA00>"
        if close := difflib.get_close_matches(name, known, n=1, cutoff=0.75):
            return f"{tag[0]} is not a MiniMessage tag: write <{close[0]}>"
        return f"{tag[0]} is not a MiniMessage tag: write \\{tag[0]} in single quotes to show it"
    return ""


def _in_plain_text(text: str) -> str:
    if code := _CODE.search(text):
        what = f"{code[0]} is another plugin's colour code for {_tag_for(code)}"
    elif tag := _TAG.search(text):
        what = f"{tag[0]} is a tag"
    elif "§" in text:
        what = "§ starts a colour code"
    else:
        return ""
    tagged = _with_tags(text)
    bare = _FOREIGN_PLACEHOLDER.sub("", _TAG.sub("", tagged)).replace("§", "")
    advice = f"{what}, but a name is plain text: write {_quoted(' '.join(bare.split()))}"
    for tag in _TAG.finditer(tagged):
        name = tag["name"].lower()
        close = difflib.get_close_matches(name, _RGB_OF, n=1, cutoff=0.75)
        if _RGB.fullmatch(name) or (close and name not in _STYLES.values()):
            rgb = _RGB_OF[close[0]] if close else name.upper()
            return f'{advice}, and give it colour: "{rgb}"'
    return advice


def _with_tags(text: str) -> str:
    return _CODE.sub(_tag_for, text)


def _tag_for(code: re.Match[str]) -> str:
    if letter := (code["letter"] or "").lower():
        return f"<{_STYLES.get(letter) or _COLOURS[letter][0]}>"
    return f"<#{(code['rgb'] or code['spread'][1::2]).upper()}>"


def _quoted(text: str) -> str:
    escaped = text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
    return f'"{escaped}"'
