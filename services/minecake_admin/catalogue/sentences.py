"""Plain sentences about a change of settings, in every language at once."""

import functools
import itertools
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from pathlib import Path
from typing import Any

from minecake.admin.v1.catalogue_pb2 import Consequence
from minecake.base import amounts
from minecake.base.refusal import Reason, RemoteRefusal
from minecake.base.values import Names
from minecake.config import files
from minecake.config.texts import LOCALES
from minecake.text.voice import escape
from minecake.v1.refusal_pb2 import Fault, Refusal

Value = str | int | Decimal | Names

_MOST_OF_A_KIND = 12


def say(key: str, /, **values: Value) -> Names:
    group, _, name = key.partition(".")
    return _filled(_templates()[group][name], values)


def joined(template: str, /, **values: Value) -> Names:
    """Fill a template that is the same in every language."""
    return _filled([template] * len(LOCALES), values)


def consequence(kind: str, /, *, strands: bool = False, **values: Value) -> Consequence:
    texts = say(f"consequence.{kind}", **values).by_locale()
    return Consequence(kind=kind, texts=texts, strands=strands)


def listed(values: Sequence[Value], total: int = 0) -> Value:
    """Write "A, B and C", or "A, B and 12 others" if these are the first of a larger total."""
    if (others := total - len(values)) > 0:
        values = [*values, say("list.others" if others > 1 else "list.one-other", count=others)]
    if len(values) < 2:
        return values[0] if values else say("list.nothing")
    first = functools.reduce(lambda a, b: joined("{a}, {b}", a=a, b=b), values[:-1])
    return say("list.and", first=first, last=values[-1])


def shortened(consequences: Iterable[Consequence]) -> Iterator[Consequence]:
    """Keep the first few of each run of one kind, and count the rest."""
    for _, group in itertools.groupby(consequences, key=lambda one: one.kind):
        alike = list(group)
        yield from alike[:_MOST_OF_A_KIND]
        if rest := alike[_MOST_OF_A_KIND:]:
            yield consequence("more", strands=rest[0].strands, count=len(rest))


def refusal(
    reason: Reason, key: str, causes: Sequence[Consequence] = (), /, **values: Value
) -> RemoteRefusal:
    said, lines = say(f"refusal.{key}", **values), [one.texts["en"] for one in causes]
    return RemoteRefusal(
        Refusal(
            reason=reason,
            text=escape(said.fr),
            message="\n".join([said.en, *lines]),
            faults=[Fault(cause=line) for line in lines],
        )
    )


def _filled(templates: Sequence[str], values: dict[str, Value]) -> Names:
    french, english = (
        template.format(**{name: _shown(value, locale) for name, value in values.items()})
        for locale, template in zip(LOCALES, templates, strict=True)
    )
    return Names.model_construct(fr=french, en=english)


def _shown(value: Value, locale: str) -> str:
    if isinstance(value, Names):
        return value.by_locale()[locale]
    if isinstance(value, str):
        return value
    return amounts.readable(f"{Decimal(value).normalize():f}", locale)


@functools.cache
def _templates() -> dict[str, Any]:
    return files.parse("sentences.yml", Path(__file__).with_suffix(".yml").read_bytes()).tree
