"""How anything says no: a stable reason for programs and a phrase for the player."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self

from minecake.base.amounts import AmountError
from minecake.base.phrases import Phrase, Value
from minecake.v1.refusal_pb2 import Fault, Reason, Refusal

__all__ = [
    "Reason",
    "Refused",
    "RemoteRefusal",
    "amount_refused",
    "malformed",
    "reading",
    "too_large",
]

_LONGEST_ECHO = 300


class Refused(Exception):
    """Nothing changed. The text is `refusal.<reason>` in the texts files, unless `key` is given."""

    def __init__(self, reason: Reason, key: str | None = None, /, **values: Value) -> None:
        super().__init__(Reason.Name(reason))
        self.reason = reason
        self.faults: list[Fault] = []
        name = Reason.Name(reason).removeprefix("REASON_").lower().replace("_", "-")
        self.phrase = Phrase(key or f"refusal.{name}", **{k: _cut(v) for k, v in values.items()})

    def about(self, field: str) -> Self:
        """Names the request's field that is at fault."""
        self.faults.append(Fault(field=field))
        return self


class RemoteRefusal(Exception):
    """A refusal that is already in words, as it comes from another process."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(f"{Reason.Name(refusal.reason)}: {refusal.message}")
        self.refusal = refusal


def malformed(detail: str) -> Refused:
    """For a mistake of the calling program, so the detail is in English."""
    return Refused(Reason.REASON_MALFORMED, detail=detail)


def too_large(detail: str) -> Refused:
    return Refused(Reason.REASON_TOO_LARGE, detail=detail)


def amount_refused(error: AmountError) -> Refused:
    if error.cause == "ambiguous":
        small, large = error.readings
        return Refused(Reason.REASON_AMBIGUOUS_AMOUNT, typed=error.text, small=small, large=large)
    return Refused(Reason.REASON_INVALID_AMOUNT, f"amount.{error.cause}", typed=error.text)


@contextmanager
def reading(field: str) -> Iterator[None]:
    """What is refused inside this block is that field's fault."""
    try:
        yield
    except AmountError as error:
        raise amount_refused(error).about(field) from None
    except Refused as refused:
        raise refused.about(field) from None


def _cut(value: Value) -> Value:
    if isinstance(value, str) and len(value) > _LONGEST_ECHO:
        return f"{value[:_LONGEST_ECHO]}…"
    return value
