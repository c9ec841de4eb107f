"""Show MiniMessage in a terminal."""

import re

from rich.style import Style
from rich.text import Text

_TOKEN = re.compile(r"\\([\\<])|<(/?)([^<>]+)>|(.)", re.DOTALL)
_COLOURS = {
    "black": "#000000",
    "dark_blue": "#0000AA",
    "dark_green": "#00AA00",
    "dark_aqua": "#00AAAA",
    "dark_red": "#AA0000",
    "dark_purple": "#AA00AA",
    "gold": "#FFAA00",
    "gray": "#AAAAAA",
    "dark_gray": "#707070",
    "blue": "#5555FF",
    "green": "#55FF55",
    "aqua": "#55FFFF",
    "red": "#FF5555",
    "light_purple": "#FF55FF",
    "yellow": "#FFFF55",
    "white": "default",
}
_DECORATIONS = {"bold": "bold", "italic": "italic", "underlined": "underline"}


def to_text(markup: str) -> Text:
    text = Text()
    opened: list[tuple[str, Style]] = []
    for escaped, closing, tag, letter in _TOKEN.findall(markup):
        name = tag.partition(":")[0].lower()
        if not tag:
            text.append(escaped or letter, Style.combine([Style(), *(s for _, s in opened)]))
        elif name == "reset":
            opened.clear()
        elif not closing:
            opened.append((name, _style(tag.lower().removeprefix("color:"))))
        elif name in dict(opened):
            while opened.pop()[0] != name:
                pass
    return text


def _style(tag: str) -> Style:
    if re.fullmatch("#[0-9a-f]{6}", tag):
        return Style(color=tag)
    return Style.parse(_COLOURS.get(tag) or _DECORATIONS.get(tag, "none"))
