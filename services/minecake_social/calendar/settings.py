"""These are the settings of calendar.yml. An operator's entry is stored in the same shape."""

from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, model_validator

from minecake.base.explanations import Explainer, Invalid
from minecake.base.values import Count, Key, Label, Model, Names, Number, Settings, Switch
from minecake_social.calendar import rules

explain = Explainer(__file__)

LONGEST_TEXT = 256
GRACE_MINUTES = 15
"""After an outage, an airdrop or an announcement is made if it is at most this late."""


def _one_line(text: str) -> str:
    if not (line := " ".join(text.split())) or not line.isprintable():
        raise Invalid(explain("announcement-not-printable"))
    return line


Sentence = Annotated[str, Field(max_length=LONGEST_TEXT), AfterValidator(_one_line)]


class Announcement(Model):
    fr: Sentence
    en: Sentence

    @model_validator(mode="before")
    @classmethod
    def _one_for_both(cls, value: Any) -> Any:
        return {"fr": value, "en": value} if isinstance(value, str) else value

    @property
    def text(self) -> Names:
        return Names.model_construct(fr=self.fr, en=self.en)


class Period(Model):
    multiplier: Annotated[Number, Field(ge=1)]
    minutes: Annotated[Count, Field(le=7 * 24 * 60)]


class EventPlan(Period):
    world: Key | None = None


class BoostPlan(Period):
    gain: Key


class Entry(Model):
    at: Label = "00:00"
    every: Label | None = None
    until: Label | None = None
    event: EventPlan | None = None
    boost: BoostPlan | None = None
    airdrop: Switch = False
    announcement: Announcement | None = None

    @model_validator(mode="after")
    def _one_thing_at_known_times(self) -> Self:
        if sum(map(bool, (self.event, self.boost, self.airdrop, self.announcement))) != 1:
            raise Invalid(explain("entry-starts-one-thing"))
        period = self.event or self.boost
        shortest = self.timing.every.shortest_minutes
        if period and shortest and period.minutes > shortest:
            raise Invalid(explain("entry-overlaps-itself", minutes=shortest))
        return self

    @cached_property
    def timing(self) -> rules.Timing:
        if (first := rules.read_start(self.at)) is None:
            raise Invalid(explain("entry-bad-start", typed=self.at))
        if (every := rules.read_every(self.every) if self.every else rules.ONCE) is None:
            raise Invalid(explain("entry-bad-recurrence", typed=self.every or ""))
        if every.needs_a_date and not rules.has_a_date(first):
            raise Invalid(explain("entry-needs-a-date"))
        last_day = rules.read_day(self.until) if self.until else None
        if self.until and not (self.every and last_day and last_day >= first.date()):
            raise Invalid(explain("entry-bad-end", typed=self.until))
        return rules.Timing(first, every, last_day)

    @property
    def kind(self) -> str:
        if self.event or self.boost:
            return "event" if self.event else "boost"
        return "airdrop" if self.airdrop else "announcement"

    @property
    def minutes(self) -> int:
        """This is 0 for what has no length."""
        period = self.event or self.boost
        return period.minutes if period else 0


class CalendarSettings(Settings):
    file = "calendar.yml"
    stand_in = "{entries: {}}"

    entries: Annotated[dict[Key, Entry], Field(max_length=100)]
