"""These functions find what a player means by an id or a name, in any language or accents."""

import functools
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from typing import Protocol, TypeVar

from minecake.base.refusal import Reason, Refused
from minecake.base.values import Names
from minecake.catalogue.model import Catalogue, Item, Rank

E = TypeVar("E")

_LOOKALIKES = str.maketrans({"œ": "oe", "\u2019": "'", "_": " "})
_SWITCH = {"on": True, "oui": True, "off": False, "non": False}


class Named(Protocol):
    @property
    def name(self) -> Names: ...


def keyword(words: Sequence[str], in_english: Mapping[str, str]) -> str:
    """Read a command's own word, and return it in English. No words give an empty text."""
    typed = fold(" ".join(words))
    return in_english.get(typed, typed)


def switch(word: str) -> bool | None:
    """Read a word as on or off, or return None if it means neither."""
    return _SWITCH.get(word.lower())


@functools.lru_cache(maxsize=4096)
def fold(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_LOOKALIKES))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def find_key(typed: str, names: Mapping[str, Names]) -> str | None:
    """Find the key that a text means. A key wins over a name, and an earlier name over a later."""
    wanted = fold(typed)
    by_key = (key for key in names if fold(key) == wanted)
    by_name = (key for key, name in names.items() if wanted in (fold(name.fr), fold(name.en)))
    return next(by_key, None) or next(by_name, None)


def entry_by_key(entries: Mapping[str, E], key: str) -> E:
    """Return the entry, or refuse with the keys that there are."""
    if key not in entries:
        raise _not_among(entries, key)
    return entries[key]


def take_entry(entries: Mapping[str, Named], words: Sequence[str]) -> tuple[str, Sequence[str]]:
    """Return the key of the entry that the first words name, and the words after them."""
    names = {key: entry.name for key, entry in entries.items()}
    for length in range(min(len(words), 8), 0, -1):
        if key := find_key(" ".join(words[:length]), names):
            return key, words[length:]
    raise _not_among(entries, " ".join(words))


def _not_among(keys: Collection[str], typed: str) -> Refused:
    return Refused(
        Reason.REASON_UNKNOWN_ITEM, "refusal.unknown-choice", typed=typed, choices=list(keys)
    )


def find_rank(game: Catalogue, typed: str) -> Rank:
    """Find a rank by its key, its name or its number."""
    key = find_key(typed.strip(), {rank.key: rank.name for rank in game.ranks})
    for rank in game.ranks:
        if rank.key == key or str(rank.number) == typed.strip():
            return rank
    keys = [rank.key for rank in game.ranks]
    raise Refused(Reason.REASON_BAD_USAGE, "operator.unknown-rank", rank=typed, ranks=keys)


def item_by_id(game: Catalogue, item_id: str) -> Item:
    if item_id not in game.items:
        raise Refused(Reason.REASON_UNKNOWN_ITEM, item=item_id)
    return game.items[item_id]


def take_item(game: Catalogue, words: Sequence[str], space: str) -> tuple[Item, Sequence[str]]:
    """Return the item that the first words name, and the words after them.

    A bare kind, such as `ingot1`, is that of the world the player is in, or of the first world.
    """
    here = space if space in game.worlds else game.active_worlds[0].key
    nearest_first = sorted(game.items.values(), key=lambda item: item.world != here)
    names = {item.id: item.name for item in nearest_first}
    for length in range(min(len(words), 8), 0, -1):
        typed = " ".join(words[:length])
        if key := find_key(typed, names) or find_key(f"{here}:{typed}", names):
            return game.items[key], words[length:]
    raise Refused(Reason.REASON_UNKNOWN_ITEM, item=" ".join(words))
