"""Compile a loop with numba, and keep its machine code beside the installed packages.

The code suits a whole family of processors, so that an image can hold it. AVX2 makes a family of
its own, since it takes a third off the time to generate terrain.

numba would reuse a loop's code after a function or a constant that it uses from another file has
changed. So the code is filed under a digest of everything that the loop uses.
"""

import contextlib
import dis
import functools
import hashlib
import inspect
import os
import sys
import types
import typing
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Self

from llvmlite.binding import get_host_cpu_features  # type: ignore[import-untyped]

os.environ["NUMBA_CPU_NAME"] = "x86-64-v3" if get_host_cpu_features().get("avx2") else "generic"
os.environ["NUMBA_CPU_FEATURES"] = ""
os.environ["NUMBA_CACHE_LOCATOR_CLASSES"] = f"{__name__}.Locator"

import numba
import numba.extending
import numpy as np

FOLDER = Path(sys.prefix, "var", "cache", "minecake")

_OPTIONS: dict[str, Any] = {"_nrt": False, "boundscheck": True, "no_cfunc_wrapper": True}
_SCALARS = {int: 0, float: 0.0, bool: False, bytes: b""}
_ATTRIBUTE_READS = "LOAD_ATTR", "LOAD_METHOD"
_registered: set[Callable[..., Any]] = set()


class Locator:
    """numba asks this class where a loop's code is kept."""

    def __init__(self, source: Callable[..., Any]) -> None:
        described = [numba.__version__, _OPTIONS, _signature(source), *_described(source)]
        self.folder = FOLDER / hashlib.sha256(repr(described).encode()).hexdigest()[:20]

    @classmethod
    def from_function(cls, source: Callable[..., Any], _: str) -> Self:
        return cls(source)

    def get_cache_path(self) -> str:
        return str(self.folder)

    def ensure_cache_path(self) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)

    def get_source_stamp(self) -> str:
        return self.folder.name

    def get_disambiguator(self) -> str:
        return "loop"


def machine_code(
    source: Callable[..., Any], inlined: Sequence[Callable[..., Any]]
) -> Callable[..., Any]:
    for function in inlined:
        if function not in _registered:
            _registered.add(function)
            numba.extending.register_jitable(forceinline=True, **_OPTIONS)(function)
    signature = _signature(source)
    with contextlib.suppress(OSError):  # new code cannot be kept on a read-only disk
        return numba.njit(signature, cache=True, **_OPTIONS)(source)
    return numba.njit(signature, **_OPTIONS)(source)


def _signature(source: Callable[..., Any]) -> tuple[Any, ...]:
    hints = typing.get_type_hints(source, include_extras=True)
    names = inspect.signature(source).parameters
    examples = (_example(hints[name]) for name in names)
    return tuple(map(numba.typeof, examples))


def _example(hint: Any) -> object:
    """Make a value of an annotated type. See columns.py for arrays."""
    if hint in _SCALARS:
        return _SCALARS[hint]
    if typing.get_origin(hint) is typing.Annotated:
        dtype, dimensions = hint.__metadata__
        return np.zeros((2,) * dimensions, dtype)
    fields = typing.get_type_hints(hint, include_extras=True)
    return hint(*map(_example, fields.values()))


@functools.cache
def _described(function: Callable[..., Any]) -> list[object]:
    """List a function's code, and that of the functions and constants that it names."""
    code = function.__code__
    found: list[object] = [function.__module__, code.co_code, code.co_names, code.co_consts]
    value = None
    for instruction in dis.get_instructions(code):
        if instruction.opname == "LOAD_GLOBAL":
            value = function.__globals__.get(instruction.argval)
        elif isinstance(value, types.ModuleType) and instruction.opname in _ATTRIBUTE_READS:
            value = getattr(value, instruction.argval)
        else:
            continue
        if isinstance(value, types.FunctionType):
            found += _described(value)
        elif isinstance(value, int | float | tuple | np.generic | np.ndarray):
            found.append(np.asarray(value).tolist())
    return found
