"""A problem says what is wrong with a configuration, and where."""

from collections.abc import Iterable
from dataclasses import dataclass

KeyPath = tuple[str | int, ...]


@dataclass(frozen=True)
class Problem:
    file: str
    path: KeyPath
    cause: str
    line: int | None = None

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        key = "".join(f"[{p}]" if isinstance(p, int) else f".{p}" for p in self.path).lstrip(".")
        return ": ".join(part for part in (place, key, self.cause) if part)


@dataclass(frozen=True)
class Flaw(Problem):
    """A text would be shown wrongly. The game can run with it, so one that is stored may stay."""

    text: str = ""


class ConfigError(Exception):
    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(problems)
        super().__init__("\n".join(map(str, self.problems)))
