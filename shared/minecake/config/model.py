"""A Config is one immutable version of the configuration."""

import difflib
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import Any, TypeVar, cast

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from minecake.base.registry import Registry
from minecake.base.values import Settings
from minecake.config.problems import ConfigError, KeyPath, Problem

S = TypeVar("S", bound=Settings)
T = TypeVar("T")

_CAUSES = {
    "missing": "is missing",
    "extra_forbidden": "is not a setting",
    "model_type": "must hold `key: value` settings",
    "dict_type": "must hold `key: value` settings",
    "tuple_type": "must be a list",
    "string_type": "must be a text",
    "bool_parsing": "must be true or false",
}


class Config:
    """`config[SomeSettings]` reads a file; `config.derive(build)` keeps what is built from it."""

    def __init__(
        self, trees: Mapping[str, Mapping[str, Any]], registry: Registry, version: int = 0
    ) -> None:
        self.trees = trees
        self.registry = registry
        self.version = version
        self._cache: dict[object, object] = {}

    def __getitem__(self, settings: type[S]) -> S:
        if settings not in self._cache:
            try:
                tree = self.trees[settings.file]
                self._cache[settings] = settings.model_validate(tree, context=self.registry)
            except ValidationError as error:
                raise ConfigError(_problems(settings.file, error.errors())) from error
        return cast(S, self._cache[settings])

    def derive(self, build: Callable[["Config"], T]) -> T:
        if build not in self._cache:
            self._cache[build] = build(self)
        return cast(T, self._cache[build])


def did_you_mean(word: str, known: Iterable[str]) -> str:
    close = difflib.get_close_matches(word, list(known), n=1)
    return f" (did you mean '{close[0]}'?)" if close else ""


def _problems(file: str, errors: list[ErrorDetails]) -> Iterable[Problem]:
    missing = [error["loc"] for error in errors if error["type"] == "missing"]
    # A list whose entries fail is also reported as too short, which would only mislead.
    faulty_lists = {error["loc"][:end] for error in errors for end in range(len(error["loc"]))}
    for error in errors:
        path = error["loc"]
        if error["type"] == "too_short" and path in faulty_lists:
            continue
        cause = _CAUSES.get(error["type"]) or _plain(error["msg"])
        if error["type"] == "extra_forbidden":
            siblings = [str(other[-1]) for other in missing if other[:-1] == path[:-1]]
            cause += did_you_mean(str(path[-1]), siblings)
        yield Problem(file, tuple(part for part in path if part != "[key]"), cause)


def _plain(message: str) -> str:
    return message.removeprefix("Value error, ").replace("Input should", "must")


def unknown(
    file: str, path: KeyPath, key: str | None, what: str, known: Collection[str]
) -> Iterator[Problem]:
    if key is not None and key not in known:
        yield Problem(file, path, f"there is no {what} '{key}'{did_you_mean(key, known)}")
