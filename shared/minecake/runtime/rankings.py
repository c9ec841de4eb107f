"""A ranking sorts every player, so it is cached. Its first places are placeholders too."""

from collections.abc import Awaitable, Callable, Hashable, Mapping
from typing import Generic, TypeVar
from weakref import WeakKeyDictionary

from minecake.runtime.core import Runtime
from minecake.runtime.unit_of_work import UnitOfWork
from minecake.text.numbers import format_compact

T = TypeVar("T")

PLACES = 100
PAGE = 10
CACHE_MS = 10_000
_KEPT_MS = 3_600_000
"""A ranking that nobody has asked for in this long, such as yesterday's, is forgotten."""


class RankingCache(Generic[T]):
    """Each replica keeps a ranking for a while. As one call reads it again, others get the last."""

    def __init__(self) -> None:
        self._by_runtime: WeakKeyDictionary[Runtime, dict[Hashable, tuple[int, T]]] = (
            WeakKeyDictionary()
        )

    async def get(self, work: UnitOfWork, key: Hashable, read: Callable[[], Awaitable[T]]) -> T:
        cached = self._by_runtime.setdefault(work.runtime, {})
        if key in cached:
            until_ms, ranking = cached[key]
            if until_ms > work.now_ms:
                return ranking
            cached[key] = work.now_ms + CACHE_MS, ranking
        ranking = await read()
        for other, (until_ms, _) in list(cached.items()):
            if until_ms + _KEPT_MS < work.now_ms:
                del cached[other]
        cached[key] = work.now_ms + CACHE_MS, ranking
        return ranking


def place_placeholders(
    group: str, by_place: Mapping[int, tuple[str, int]], locale: str
) -> dict[str, str]:
    """Give the first places' names and whole scores.

    A place that nobody has is empty, so that a hologram never shows a placeholder's name.
    """
    values = {}
    for place in range(1, PAGE + 1):
        name, score = by_place.get(place, ("", None))
        values[f"{group}_{place}_name"] = name
        values[f"{group}_{place}_score"] = "" if score is None else format_compact(score, locale)
    return values
