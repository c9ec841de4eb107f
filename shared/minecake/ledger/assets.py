"""An asset is anything that can be held, written `kind/key`: currency/cookies, item/miel:rare."""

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
    """Return a currency's asset, whose amounts are thousandths."""
    return f"currency/{key}"


def item(item_id: str) -> str:
    return f"item/{item_id}"


def unique(key: str) -> str:
    """Return the asset of an item that exists only once in the whole game."""
    return f"unique/{key}"


def traded(item_id: str) -> str:
    """Return the asset of an item, or of a numbered piece such as halloween:faux#12."""
    return unique(item_id) if "#" in item_id else item(item_id)


def counter(key: str) -> str:
    return f"counter/{key}"


def found(item_id: str) -> str:
    """Return the counter of how many of a precious resource a player has mined, sold or not."""
    return counter(f"found:{item_id}")


COOKIES = currency("cookies")
XP = counter("xp")
BLOCKS = counter("blocks")
TOKENS = currency("tokens")
TOKENS_MINED = counter("tokens_mined")
"""This counter is in thousandths."""


def split(asset: str) -> tuple[str, str]:
    kind, _, key = asset.partition("/")
    return kind, key


def written(asset: str, amount: int) -> str:
    """Write an amount of an asset as the APIs give it."""
    return exact(amount) if asset.startswith((currency(""), TOKENS_MINED)) else str(amount)


def by_key(amounts: Iterable[tuple[str, int]]) -> dict[str, str]:
    """Write amounts of assets as the operators' API gives them, by their keys without the kind."""
    return {split(asset)[1]: written(asset, amount) for asset, amount in amounts}


def listed(amounts: Iterable[tuple[str, int]]) -> str:
    """Write amounts of assets on one line, for the operators' log."""
    return ", ".join(f"{amount} {key}" for key, amount in by_key(sorted(amounts)).items())


def cap(asset: str) -> int:
    """Return the most that one holder may have, which is 0 for what is not an asset."""
    return CAPS.get(split(asset)[0], 0)


class Move(NamedTuple):
    holder: int
    asset: str
    amount: int
    """A negative amount is taken from the holder."""


class Holdings(dict[str, int]):
    """These are one holder's amounts by asset. An asset that they lack reads as 0."""

    def __missing__(self, asset: str) -> int:
        return 0

    def of_kind(self, wanted: AssetKind) -> Mapping[str, int]:
        """Return the amounts of one kind of asset, by their key without the kind."""
        return {split(a)[1]: amount for a, amount in self.items() if split(a)[0] == wanted}

    def balances(self, currencies: Iterable[str]) -> dict[str, str]:
        """Return the balances as the API gives them: exact decimals by currency, zeros included."""
        return {key: exact(self[currency(key)]) for key in currencies}

    def room_for(self, asset: str) -> int:
        return cap(asset) - self[asset]
