"""These rules cover a gang's roles, its name and tag, and the cost of its levels."""

import unicodedata
from dataclasses import dataclass
from enum import IntEnum

from minecake.base.phrases import Cash, Phrase
from minecake.base.refusal import Reason, Refused
from minecake.catalogue.lookup import fold
from minecake.config.model import Config
from minecake_social.gangs.settings import GangsSettings

_NAME_LENGTHS = range(3, 25)
_TAG_LENGTHS = range(2, 6)


class Role(IntEnum):
    """Roles have the same numbers as the API's GangRole."""

    NONE = 0
    MEMBER = 1
    OFFICER = 2
    LEADER = 3

    @property
    def phrase(self) -> Phrase:
        return Phrase(f"gang.roles.{self.name.lower()}")


@dataclass(frozen=True)
class Gang:
    holder: int
    name: str
    tag: str
    leader: int
    level: int
    koth_wins: int
    members: list[int]
    officers: list[int]

    def role_of(self, holder: int) -> Role:
        if holder == self.leader:
            return Role.LEADER
        if holder not in self.members:
            return Role.NONE
        return Role.OFFICER if holder in self.officers else Role.MEMBER

    @property
    def phrase(self) -> Phrase:
        return Phrase("gang.named", tag=self.tag, name=self.name)


def key_of(text: str) -> str:
    """Return a key that is equal for names that differ only by case, accents or spaces."""
    return "".join(fold(text).split())


def checked_name(typed: str) -> str:
    return _checked(" ".join(filter(None, typed.split(" "))), _NAME_LENGTHS, "gang.bad-name")


def checked_tag(typed: str) -> str:
    return _checked(typed if " " not in typed else "", _TAG_LENGTHS, "gang.bad-tag")


def next_level_cost(config: Config, gang: Gang) -> Cash | None:
    settings = config[GangsSettings]
    cost = Cash(settings.level_cost.of(gang.level - 1), settings.level_cost.currency)
    return cost if gang.level < settings.max_level else None


def _checked(typed: str, lengths: range, key: str) -> str:
    text = unicodedata.normalize("NFC", typed)
    is_legible = text.isprintable() and any(letter.isalnum() for letter in text)
    if not is_legible or len(text) not in lengths:
        raise Refused(Reason.REASON_INVALID_NAME, key, fewest=lengths[0], most=lengths[-1])
    return text


def gang_scope(gang: int) -> str:
    return f"gang:{gang}"
