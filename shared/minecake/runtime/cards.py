"""A feature adds a card to a page of the console: a template, and the forms that it holds.

The template lies beside the feature's code. It sees the page's own values, and those of its card as
`own`. Its words are pairs in French and English, in the feature's `texts/console.yml`.
"""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from google.protobuf.message import Message

from minecake.runtime.unit_of_work import UnitOfWork


@dataclass(frozen=True)
class Action:
    """Sending the form of this name makes an operator's request, from fields of the same names."""

    name: str
    request: type[Message]
    fields: Sequence[str] = ()
    done: str = "saved"
    """The page then shows the text `done.<this>`."""


@dataclass(frozen=True)
class Card:
    page: Literal["overview", "systems", "social", "player"]
    template: Path
    actions: Sequence[Action] = ()
    values: Callable[[UnitOfWork], Awaitable[Mapping[str, object]]] | None = None
    row: int = 100
    """Cards of the same row stand side by side."""
    column: int = 0
