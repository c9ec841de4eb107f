"""Features provide these so that moderators can follow value through them, and take it back."""

from collections.abc import Awaitable, Callable, Collection, Mapping
from dataclasses import dataclass
from fractions import Fraction

from minecake.runtime.unit_of_work import UnitOfWork

UnitPrices = Mapping[tuple[str, str], Fraction]
"""These are thousandths, by the asset sold and the asset paid. Pieces are priced by design."""


@dataclass(frozen=True)
class Escrow:
    """Each player may have an account of this kind, whose contents are still theirs."""

    prefix: str
    """The account's key is this, a colon, and their UUID."""
    lock: str
    """This SQL locks whatever stands for the contents of the escrows of the players in $1."""
    recall: Callable[[UnitOfWork, int], Awaitable[None]]
    """This gives a player back all that is in theirs."""


async def lock_escrows(work: UnitOfWork, players: Collection[int]) -> None:
    """Keep anyone from buying or picking up what these players have in escrow."""
    for escrow in work.config.registry.all(Escrow):
        await work.tx.execute(escrow.lock, players)


async def recall_escrows(work: UnitOfWork, player: int) -> None:
    """Give a player back all that they have in escrow. Call `lock_escrows` first."""
    for escrow in work.config.registry.all(Escrow):
        await escrow.recall(work, player)


@dataclass(frozen=True)
class Fee:
    """A transaction of this kind is the fee on the trade that came just before it."""

    kind: str


@dataclass(frozen=True)
class UsualPrices:
    read: Callable[[UnitOfWork, int], Awaitable[UnitPrices]]
    """This says what players usually pay, apart from one holder. A later feature's price wins."""


@dataclass(frozen=True)
class Claim:
    """Using an item of this kind gives something for good, which its refund takes back."""

    kind: str
    undo: Callable[[UnitOfWork, int, str], Awaitable[bool]]
    """This is given a holder and the good's key. It tells whether they had that."""
