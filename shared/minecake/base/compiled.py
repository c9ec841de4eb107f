"""The inner loops are plain typed Python, which numba turns into machine code.

Python calls a `@compiled` loop, and the loop calls `@inlined` functions. A loop allocates nothing,
since its caller gives it arrays to fill, and an index out of bounds raises IndexError. Its
annotations are its only signature, so nothing is compiled once it has been loaded.

numba takes 100 MB and most of a second, so only a process that loads a loop imports it.
"""

import functools
import importlib
import threading
from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar

import numpy as np

P = ParamSpec("P")
R = TypeVar("R")

_LOADING = threading.Lock()


class Loop:
    def __init__(self, source: Callable[..., Any]) -> None:
        self.source = source
        self.run: Callable[..., Any] = self._load_and_run

    def load(self) -> None:
        with _LOADING:
            if self.run == self._load_and_run:
                compiler = importlib.import_module("minecake.base.compiler")
                self.run = compiler.machine_code(self.source, _INLINED)

    def _load_and_run(self, *arguments: object) -> object:
        self.load()
        return self.run(*arguments)


_LOOPS: list[Loop] = []
_INLINED: list[Callable[..., Any]] = []


def compiled(source: Callable[P, R]) -> Callable[P, R]:
    """Mark a loop. It takes its arguments by position."""
    _LOOPS.append(loop := Loop(source))

    @functools.wraps(source)
    def call(*arguments: Any) -> Any:
        return loop.run(*arguments)

    return call  # type: ignore[return-value]  # keyword arguments are not passed on


def inlined(source: Callable[P, R]) -> Callable[P, R]:
    """Mark a function that loops may call. To other code, it is still ordinary Python."""
    _INLINED.append(source)
    return source


@inlined
def signed(number: Any) -> int:
    """Widen a value of an unsigned array. Mixed with signed numbers, it would become a float."""
    return np.int64(number)  # type: ignore[return-value]  # loops make no difference between them


def load(*packages: str) -> None:
    """Load these packages' loops, or all that have been imported. A new one is compiled first."""
    for loop in _LOOPS:
        if loop.source.__module__.startswith(packages or ""):
            loop.load()
