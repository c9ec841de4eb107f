"""Write config/texts/, the owner's starting copy, from every feature's default texts."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from minecake.config.texts import LANGUAGES, default_texts
from minecake.infra.environment import DEFAULT_FOLDER
from minecake_tools.services import SCHEMA

HEADER = """\
# What players read, in MiniMessage. A text may use the {placeholders} that it has here, and no
# other. One that is left out falls back to the text that ships with the game.
#
# juice.yml says which of each `moment`'s texts are shown, and to whom; the action bar shows the
# title. The `operator` texts are read in the console and from the admin API.
"""


def nested(texts: Mapping[str, str]) -> dict[str, Any]:
    tree: dict[str, Any] = {}
    for key, text in texts.items():
        *groups, last = key.split(".")
        node = tree
        for group in groups:
            node = node.setdefault(group, {})
        node[last] = text
    return tree


def lines(tree: Mapping[str, Any], indent: str = "") -> Iterator[str]:
    for key, value in tree.items():
        if not indent:
            yield ""
        if isinstance(value, dict):
            yield f"{indent}{key}:"
            yield from lines(value, f"{indent}  ")
        else:
            yield f"{indent}{key}: {json.dumps(value, ensure_ascii=False)}"


for language in LANGUAGES.values():
    body = "\n".join(lines(nested(default_texts(SCHEMA.registry, language.file))))
    (DEFAULT_FOLDER / language.file).write_text(f"{HEADER}{body}\n", encoding="utf-8")
