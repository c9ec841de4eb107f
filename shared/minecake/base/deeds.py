"""A deed is something that a player did, in the one shape that every feature can count."""

from typing import Literal, NamedTuple

Kind = Literal[
    "join", "stay", "leave", "enter", "mine", "find", "sell", "craft", "trade", "event", "rank"
]
FIRST = "first"
"""A player's very first join is of this."""


class Deed(NamedTuple):
    holder: int
    at_ms: int
    kind: Kind
    of: str = ""
    """This is an item's id, a rank's key, or what tells one event from another."""
    amount: int = 1
    """This is a number of blocks or of items, or a sale's thousandths of a Cookie."""
