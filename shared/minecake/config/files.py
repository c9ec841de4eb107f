"""This module reads YAML as people save it.

Every scalar stays text until a setting's type reads it, so YAML never turns `off` into false,
`1:20` into 80 or `0.1` into a float.
"""

import errno
import functools
import itertools
import math
import re
import warnings
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NoReturn

import charset_normalizer
from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, ReusedAnchorWarning, YAMLError
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode
from ruamel.yaml.reader import ReaderError

from minecake.base.explanations import Explanation
from minecake.config import markup, syntax
from minecake.config.outline import released
from minecake.config.problems import ConfigError, Flaw, KeyPath, Problem, explain

DEFAULT_FOLDER = Path(__file__).parent / "default"
ENCODINGS = ["utf_16", "utf_8", "cp1252"]  # UTF-16 needs its byte order mark
MAX_FILE_BYTES = 256 * 1024
MAX_VALUES = 50_000
MAX_DEPTH = 16

# `name: Mine #1` and `colour: #AAAAAA`: YAML takes the rest for a comment, the writer did not.
_CUT_BY_HASH = re.compile(r"\s*#([0-9]|[0-9A-Fa-f]{6}\b)")
# Nobody would take this for a colour code, or for the first word of a name.
_HARMLESS_ANCHOR = re.compile(
    r"&[a-z][a-z0-9_-]* +([\d\"'].*|on|off|true|false)|&[g-jp-qs-z]\w* .*"
)

warnings.filterwarnings("ignore", category=ReusedAnchorWarning)  # two lines that start with &6


@dataclass
class Document:
    """A document holds one file as nested dicts, lists and strings, with the line of each key."""

    tree: dict[str, Any] = field(default_factory=dict)
    lines: dict[KeyPath, int] = field(default_factory=dict)
    flaws: list[Flaw] = field(default_factory=list)
    """YAML took the first word of these values for an anchor or a tag."""

    def line_of(self, path: KeyPath) -> int:
        while path and path not in self.lines:
            path = path[:-1]
        return self.lines.get(path, 1)


def read_folder(folder: Path) -> dict[str, bytes]:
    """Read the YAML files of a configuration folder, by their path in it."""
    if not folder.is_dir():
        raise ConfigError([Problem(str(folder), (), explain("no-folder"))])
    files = {}
    for path in sorted([*folder.glob("[!.]*.y*ml"), *folder.glob("texts/[!.]*.y*ml")]):
        name = path.relative_to(folder).as_posix()
        try:
            with path.open("rb") as file:
                files[name] = file.read(MAX_FILE_BYTES + 1)
        except OSError as error:
            raise ConfigError([Problem(name, (), _unreadable(error))]) from error
    return files


@functools.lru_cache(maxsize=64)
def parse(file: str, content: bytes) -> Document:
    """Parse one YAML file. Callers share the result, so none may change it."""
    if len(content) > MAX_FILE_BYTES:
        raise ConfigError(
            [Problem(file, (), explain("file-too-large", kib=MAX_FILE_BYTES // 1024))]
        )
    return _Reader(file, decode(file, content)).read()


def decode(file: str, content: bytes) -> str:
    """Read the bytes in the first of `ENCODINGS` that fits them, with Unix line endings."""
    # The library's guess is not used: UTF-8 that is full of symbols looks like noise to it.
    matches = charset_normalizer.from_bytes(
        content, cp_isolation=ENCODINGS, threshold=math.inf, preemptive_behaviour=False
    )
    if not matches:
        raise ConfigError([Problem(file, (), explain("unknown-encoding"))])
    best = min(matches, key=lambda match: ENCODINGS.index(match.encoding))
    # Half of such a file's accents would come out garbled, in whichever encoding it is read.
    if best.encoding == "cp1252" and not content.decode("utf-8", "ignore").isascii():
        raise ConfigError([Problem(file, (), explain("mixed-encodings"))])
    return re.sub(r"\r\n?", "\n", str(best))


def _unreadable(error: OSError) -> Explanation:
    why = explain("unreadable", error=errno.errorcode.get(error.errno or 0, "?"))
    if isinstance(error, PermissionError):
        why = explain("not-permitted")
    return why.with_message(f"cannot be read: {error.strerror}")


class _Reader:
    def __init__(self, file: str, text: str) -> None:
        self._file = file
        self._text = text
        self._rows = text.split("\n")
        self._document = Document()
        self._dropped: dict[int, Flaw | None] = {}  # by node; None once an alias uses its anchor

    def read(self) -> Document:
        for number, row in enumerate(self._rows, start=1):
            indent = row[: len(row) - len(row.lstrip())]
            if row.strip() and indent.strip(" "):
                why = explain("tab") if "\t" in indent else explain("special-space")
                self._fail((), why, number)
        try:
            root = YAML(typ="safe", pure=True).compose(self._text)
        except MarkedYAMLError as error:
            why = syntax.explained(self._file, self._text, error)
            self._fail((), why, error.problem_mark.line + 1)
        except ReaderError as error:
            why = explain("control-character", character=f"U+{error.character:04X}")
            line = self._text.count("\n", 0, self._text.find(chr(error.character))) + 1
            self._fail((), syntax.in_the_parsers_words(why, str(error)), line)
        except (YAMLError, RecursionError) as error:
            why = explain("too-much", values=MAX_VALUES, levels=MAX_DEPTH)
            self._fail((), syntax.in_the_parsers_words(why, str(error)), 1)
        if not isinstance(root, MappingNode):
            self._fail((), explain("not-settings"), 1)
        self._document.tree = self._mapping(root, ())
        self._document.flaws = list(filter(None, self._dropped.values()))
        return self._document

    def _value(self, node: Node, path: KeyPath, line: int) -> Any:
        self._document.lines[path] = line
        if len(self._document.lines) > MAX_VALUES or len(path) > MAX_DEPTH:
            self._fail((), explain("too-much", values=MAX_VALUES, levels=MAX_DEPTH), line)
        if isinstance(node, MappingNode):
            return self._mapping(node, path)
        if isinstance(node, SequenceNode):
            self._check_commas(node, path, line)
            return [
                self._value(child, (*path, index), child.start_mark.line + 1)
                for index, child in enumerate(node.value)
            ]
        self._dropped[id(node)] = (
            None if id(node) in self._dropped else self._dropped_word(node, path)
        )
        if isinstance(node, ScalarNode) and node.style is None:
            self._check_unquoted(node, path, line)
        return node.value

    def _check_commas(self, node: SequenceNode, path: KeyPath, line: int) -> None:
        """Refuse `[1,5]`, which may be one number or two, unless the first release accepted it."""
        file = f"{path[0]}.yml" if self._file == "overlay.yml" else self._file
        for first, second in itertools.pairwise(node.value):
            end = first.end_mark.index
            if re.fullmatch(r"\d,\d", self._text[end - 1 : end + 2]) and file not in released(1):
                self._fail(
                    path, explain("comma-in-list", typed=f"{first.value},{second.value}"), line
                )

    def _mapping(self, node: MappingNode, path: KeyPath) -> dict[str, Any]:
        tree: dict[str, Any] = {}
        for key_node, value_node in node.value:
            line = key_node.start_mark.line + 1
            if not isinstance(key_node, ScalarNode):
                self._fail(path, explain("bracket-needs-quotes"), line)
            key = key_node.value
            if key in tree:
                first = self._document.lines[(*path, key)]
                self._fail((*path, key), explain("repeated", line=first), line)
            if value_node.value == "" and (dropped := self._dropped_word(value_node, (*path, key))):
                self._fail(dropped.path, dropped.explanation, line)
            if node.flow_style and value_node.value == "" and value_node.style is None:
                self._fail(path, explain("cut-by-comma", rest=key), line)
            tree[key] = self._value(value_node, (*path, key), line)
        return tree

    def _dropped_word(self, node: Node, path: KeyPath) -> Flaw | None:
        """Report a first word that YAML drops: `name: &6Biscuit Doré` is an anchor, then Doré."""
        typed = " ".join(self._text[node.start_mark.index : node.end_mark.index].split())
        if not typed.startswith(("&", "!")) or typed.startswith("!!"):
            return None
        if _HARMLESS_ANCHOR.fullmatch(typed) and not self._file.startswith("texts/"):
            return None
        advice = markup.flaw_in(self._file, typed) or explain("write", text=f'"{typed}"')
        why = explain("dropped-word", word=typed.split()[0], advice=advice)
        return Flaw(self._file, path, why, node.start_mark.line + 1, node.value)

    def _check_unquoted(self, node: Node, path: KeyPath, line: int) -> None:
        if not node.value:
            has_hash = "#" in self._rows[line - 1]
            self._fail(path, explain("starts-with-hash") if has_hash else explain("no-value"), line)
        if _CUT_BY_HASH.match(self._rows[node.end_mark.line], node.end_mark.column):
            self._fail(path, explain("cut-by-hash"), line)

    def _fail(self, path: KeyPath, why: Explanation, line: int) -> NoReturn:
        raise ConfigError([Problem(self._file, path, why, line)])
