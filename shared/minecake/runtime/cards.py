"""A feature adds a card or a page to the console: a template, and the forms that it holds.

The template lies beside the feature's code. A card's template sees the page's values, and those of
the card as `own`. Its words are pairs in French and English, in the feature's `texts/console.yml`.
"""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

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
    then: str = ""
    """The browser goes on to this page, instead of coming back to the form's."""


@dataclass(frozen=True)
class Card:
    page: Literal[
        "overview",
        "systems",
        "social",
        "player",
        "moderation",
        "orders",
        "calendar",
        "integrations",
        "engagement",
    ]
    template: Path
    actions: Sequence[Action] = ()
    values: Callable[[UnitOfWork], Awaitable[Mapping[str, object]]] | None = None
    report: type[Message] | None = None
    """The answer to this request, made from the page's address, is `own.report`."""
    row: int = 100
    """Cards of the same row stand side by side."""
    column: int = 0


@dataclass(frozen=True)
class ConsolePage:
    """The page shows the answer to one request as `report`, which is None if that was refused."""

    path: str
    template: Path
    request: type[Message]
    """Its fields come from the parts of the address that have their names."""
    actions: Sequence[Action] = ()
    section: str = ""
    """The navigation marks this as the current page."""
    values: Callable[[Any], Mapping[str, object]] | None = None
    """This works out more values for the template, from the answer."""
