"""Finds what a player means by an id or a name, in either language, with or without accents."""

import unicodedata
from collections.abc import Mapping, Sequence

from minecake.config.values import Names
from minecake.game.catalogue import Catalogue, Item, Rank
from minecake.refusal import Reason, Refused

_LOOKALIKES = str.maketrans({"œ": "oe", "\u2019": "'", "_": " "})
_SWITCH = {"on": True, "oui": True, "off": False, "non": False}


def switch(word: str) -> bool | None:
    """None for a word that means neither on nor off."""
    return _SWITCH.get(word.lower())


def fold(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_LOOKALIKES))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def find_key(typed: str, names: Mapping[str, Names]) -> str | None:
    """A key wins over a name, and an earlier name over a later one."""
    wanted = fold(typed)
    by_key = (key for key in names if fold(key) == wanted)
    by_name = (key for key, name in names.items() if wanted in (fold(name.fr), fold(name.en)))
    return next(by_key, None) or next(by_name, None)


def find_rank(game: Catalogue, typed: str) -> Rank:
    """By its key, its name or its number."""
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
    """The item that the first words name, and the words after them.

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
