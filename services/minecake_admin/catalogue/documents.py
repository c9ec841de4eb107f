"""The running configuration is exported as YAML files, each of which gives its revision."""

import hashlib
import io
import json
import re
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from minecake.config.files import decode

_TAG = "tag:yaml.org,2002:"
_REVISION = re.compile(r"^# revision: ([0-9a-f]+)", re.MULTILINE)
_LONGEST_ON_ONE_LINE = 90


def revision_of(content: object) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:16]


def revision_in(file: str, content: bytes) -> str | None:
    found = _REVISION.search(decode(file, content))
    return found[1] if found else None


def written(tree: Any, running: Any = None) -> str:
    """Write a file. If it leaves defaults out, `running` is the whole that it stands for."""
    stream = io.StringIO()
    yaml = YAML(typ="base", pure=True)
    yaml.width = 4096
    yaml.allow_unicode = True
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.serialize(_node(tree, is_root=True), stream)
    header = (
        f"# revision: {revision_of(running or tree)} (an import warns if the game has left it)\n"
    )
    return header + stream.getvalue()


def _node(tree: Any, *, is_root: bool = False) -> Node:
    """Build a YAML node. Every scalar is text, quoted only if it would not read back otherwise."""
    if isinstance(tree, str):
        needs_quotes = not tree or not tree.isprintable()
        return ScalarNode(f"{_TAG}str", tree, style='"' if needs_quotes else None)
    children = tree.values() if isinstance(tree, dict) else tree
    is_flat = all(isinstance(child, str) for child in children)
    inline = is_flat and not is_root and len(str(tree)) < _LONGEST_ON_ONE_LINE + 4 * len(tree)
    if isinstance(tree, dict):
        pairs = [(_node(key), _node(child)) for key, child in tree.items()]
        return MappingNode(f"{_TAG}map", pairs, flow_style=inline)
    return SequenceNode(f"{_TAG}seq", list(map(_node, tree)), flow_style=inline)
