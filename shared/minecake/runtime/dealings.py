"""Features provide these so that moderators can follow value through them, and take it back."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction

from minecake.runtime.unit_of_work import UnitOfWork

UnitPrices = Mapping[tuple[str, str], Fraction]
"""These are thousandths, by the asset sold and the asset paid. A piece's has no number."""


@dataclass(frozen=True)
class Escrow:
    """Each player may have an account of this kind, whose contents are still theirs."""

    prefix: str
    """The account's key is this, a colon, and their UUID."""
    lock: str
    """This SQL locks whatever stands for the contents of the escrows of the players in $1."""
    recall: Callable[[UnitOfWork, int], Awaitable[None]]
    """This gives a player back all that is in theirs."""


@dataclass(frozen=True)
class Fee:
    """A transaction of this kind is the fee on the trade that came just before it."""

    kind: str


@dataclass(frozen=True)
class UsualPrices:
    read: Callable[[UnitOfWork, int], Awaitable[UnitPrices]]
    """This says what players usually pay, apart from one holder. A later feature's price wins."""
