"""A caller is an operator or a key, with a name and the scopes that it may use."""

import re
from dataclasses import dataclass

from minecake.base.phrases import Phrase
from minecake.base.refusal import Reason, Refused


@dataclass(frozen=True)
class Caller:
    name: str
    """The log shows this name."""
    scopes: tuple[str, ...]

    def check(self, scope: str) -> None:
        if scope not in self.scopes:
            name = Phrase(f"operator.scope.{scope}")
            raise Refused(Reason.REASON_FORBIDDEN, "operator.needs-scope", scope=name)


def checked_name(typed: str) -> str:
    """Return the name of an operator or a key in lower case, or refuse it."""
    if not re.fullmatch(r"[a-z0-9._-]{1,32}", name := typed.strip().lower()):
        raise Refused(Reason.REASON_MALFORMED, "operator.bad-name").about("name")
    return name


def name_taken(name: str) -> Refused:
    return Refused(Reason.REASON_NOT_POSSIBLE, "operator.name-taken", name=name).about("name")


def unknown_name(name: str) -> Refused:
    return Refused(Reason.REASON_GONE, "operator.unknown-name", name=name).about("name")
