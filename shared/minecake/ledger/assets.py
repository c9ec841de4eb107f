"""What can be held. An asset is written `kind/key`: currency/cookies, item/miel:rare."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from minecake.base.amounts import LARGEST, MILLI, exact

AssetKind = Literal["currency", "item", "unique", "counter"]

CAPS: dict[str, int] = {
    "currency": LARGEST * MILLI,
    "item": LARGEST,
    "unique": 1,
    "counter": LARGEST,
}


def currency(key: str) -> str:
    """Counted in thousandths."""
    return f"currency/{key}"


def item(item_id: str) -> str:
    return f"item/{item_id}"


def unique(key: str) -> str:
    """An item of which there is one, in all the game."""
    return f"unique/{key}"


def traded(item_id: str) -> str:
    """An item, or a set's piece, whose id ends in its number: halloween:faux#12."""
    return unique(item_id) if "#" in item_id else item(item_id)


def counter(key: str) -> str:
    return f"counter/{key}"


def found(item_id: str) -> str:
    """How many of a precious resource a player has mined, sold or not."""
    return counter(f"found:{item_id}")


COOKIES = currency("cookies")
XP = counter("xp")
BLOCKS = counter("blocks")
TOKENS = currency("tokens")
TOKENS_MINED = counter("tokens_mined")
"""In thousandths."""


def split(asset: str) -> tuple[str, str]:
    kind, _, key = asset.partition("/")
    return kind, key


def written(asset: str, amount: int) -> str:
    """As the APIs give an amount."""
    return exact(amount) if asset.startswith((currency(""), TOKENS_MINED)) else str(amount)


def cap(asset: str) -> int:
    """0 for what is not an asset, so none of it can be held."""
    return CAPS.get(split(asset)[0], 0)


class Move(NamedTuple):
    holder: int
    asset: str
    amount: int
    """Negative to take."""


class Holdings(dict[str, int]):
    """One holder's amounts by asset; what they lack reads as 0."""

    def __missing__(self, asset: str) -> int:
        return 0

    def of_kind(self, wanted: AssetKind) -> Mapping[str, int]:
        """By key, without the kind."""
        return {split(a)[1]: amount for a, amount in self.items() if split(a)[0] == wanted}

    def balances(self, currencies: Iterable[str]) -> dict[str, str]:
        """As the API gives them: exact decimals by currency, zeros included."""
        return {key: exact(self[currency(key)]) for key in currencies}

    def room_for(self, asset: str) -> int:
        return cap(asset) - self[asset]
