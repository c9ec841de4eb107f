"""Features that have dates of their own list them for the calendar."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from minecake.base.phrases import Value
from minecake.base.schedule import Schedule, starts_around
from minecake.config.model import Config


class Dated(NamedTuple):
    kind: str
    what: Value
    start_ms: int
    end_ms: int


@dataclass(frozen=True)
class Dates:
    system: str
    listed: Callable[[Config, int, int], Iterable[Dated]]
    """This lists what runs at the first instant or starts before the second. It may list more."""


def rounds(
    kind: str, what: Value, schedule: Schedule, minutes: int, from_ms: int, to_ms: int
) -> Iterator[Dated]:
    """List the rounds of a daily schedule that start between two instants."""
    start_ms = from_ms
    while (start_ms := starts_around(schedule, start_ms)[1]) < to_ms:
        yield Dated(kind, what, start_ms, start_ms + minutes * 60_000)
