"""The registry holds what features provide, so that no host has to know a feature by name.

A host defines a small class, such as `GoodKind`. Features list instances of it in their manifests,
and the host asks `config.registry.all(GoodKind)`.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

T = TypeVar("T")


class Registry:
    def __init__(self, provided: Iterable[object]) -> None:
        self._by_class: dict[type, list[Any]] = defaultdict(list)
        for one in provided:
            self._by_class[type(one)].append(one)

    def all(self, kind: type[T]) -> Sequence[T]:
        """Return everything of this class, in the order in which the features are registered."""
        return self._by_class.get(kind, ())
