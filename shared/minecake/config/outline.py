"""An outline is the tree of settings that a release knows. It tells which ones are unknown to it.

In an outline, "*" stands for any key and for the entries of a list, a list holds the words that a
value may be, and null takes anything. `releases/` has the outline of each released format.
"""

import functools
import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from minecake import formats
from minecake.config.edits import Trees
from minecake.config.texts import LANGUAGES, PLACEHOLDER, flattened

Outline = dict[str, Any]

RELEASES = Path(__file__).parent / "releases"
TEXTS = "texts"
"""Under this, an outline has the placeholders of each text, for every language."""
_TEXT_FILES = {language.file for language in LANGUAGES.values()}


def outline_of(
    json_schemas: Mapping[str, Any], commands: Iterable[str], texts: Mapping[str, list[str]]
) -> Outline:
    """Build an outline from the files' JSON schemas, the commands and the texts' placeholders."""
    outline = {
        file: _outlined(schema, schema.get("$defs", {}))
        for file, schema in json_schemas.items()
        if file not in _TEXT_FILES
    }
    entry = outline["commands.yml"]["commands"]["*"]
    outline["commands.yml"]["commands"] = dict.fromkeys(sorted(commands), entry)
    return outline | {TEXTS: {key: sorted(names) for key, names in texts.items()}}


def known_part(trees: Trees, outline: Outline) -> tuple[Trees, list[str]]:
    """Return the trees without what the outline lacks, and the names of what was left out."""
    known: dict[str, Any] = {}
    unknown: list[str] = []
    for file, tree in trees.items():
        if file in _TEXT_FILES and isinstance(tree, dict):
            known[file] = _known_texts(tree, outline[TEXTS], file, unknown)
        elif file in outline:
            known[file] = _known(tree, outline[file], file.removesuffix(".yml"), unknown)
        else:
            unknown.append(file)
    return known, unknown


def format_needed(trees: Trees) -> int:
    """Find the oldest format from which every release knows all these settings."""
    for number in range(formats.RELEASE - 1, 0, -1):
        if known_part(trees, released(number))[1]:
            return number + 1
    return 1


@functools.cache
def released(number: int) -> Outline:
    outline: Outline = json.loads((RELEASES / f"{number}.json").read_bytes())
    return outline


def _outlined(schema: Mapping[str, Any], definitions: Mapping[str, Any]) -> Any:
    if "$ref" in schema:
        return _outlined(definitions[schema["$ref"].rpartition("/")[2]], definitions)
    if "anyOf" in schema:
        return _outlined(schema["anyOf"][0], definitions)
    if "properties" in schema:
        return {key: _outlined(child, definitions) for key, child in schema["properties"].items()}
    if isinstance(entry := schema.get("additionalProperties", schema.get("items")), dict):
        keys = schema.get("propertyNames", {}).get("enum", ["*"])
        return dict.fromkeys(keys, _outlined(entry, definitions))
    return schema.get("enum")


def _known(node: Any, outline: Any, name: str, unknown: list[str]) -> Any:
    """Return the part of a node that the outline has, or None for a word that it lacks."""
    if isinstance(outline, list) and node not in outline:
        unknown.append(f"{name}: {node}")
        return None
    if not (isinstance(outline, dict) and isinstance(node, dict | list)):
        return node
    kept = {}
    for key, child in node.items() if isinstance(node, dict) else enumerate(node):
        if key not in outline and "*" not in outline:
            unknown.append(f"{name}.{key}")
            continue
        value = _known(child, outline.get(key, outline.get("*")), f"{name}.{key}", unknown)
        if value is not None:
            kept[key] = value
    return kept if isinstance(node, dict) else list(kept.values())


def _known_texts(
    tree: dict[str, Any], placeholders: Mapping[str, list[str]], file: str, unknown: list[str]
) -> dict[str, Any]:
    texts = dict(flattened(tree))
    usable = {
        key: text
        for key, text in texts.items()
        if key in placeholders and set(PLACEHOLDER.findall(str(text))) <= set(placeholders[key])
    }
    unknown += (f"{file.removesuffix('.yml')}.{key}" for key in texts if key not in usable)
    return tree if len(usable) == len(texts) else usable
