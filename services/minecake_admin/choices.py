"""An operator's choice must be one of a few known words."""

from collections.abc import Collection

from minecake.base.refusal import Reason, Refused


def one_of(typed: str, choices: Collection[str], field: str) -> str:
    if (word := typed.strip().lower()) in choices:
        return word
    key = "refusal.unknown-choice"
    raise Refused(Reason.REASON_BAD_USAGE, key, typed=typed, choices=list(choices)).about(field)
