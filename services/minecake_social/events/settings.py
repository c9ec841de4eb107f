"""These are the settings of events.yml."""

from typing import Annotated
from zoneinfo import ZoneInfo

from pydantic import Field

from minecake.base.values import Count, Model, Number, Settings


class EventEntry(Model):
    multiplier: Annotated[Number, Field(ge=1)]
    seconds: Annotated[Count, Field(le=7 * 24 * 3600)]


class JarEntry(EventEntry):
    notches: Annotated[Count, Field(le=100)]
    full_pace_miners: Count


class CakeEntry(EventEntry):
    time_zone: ZoneInfo


class EventsSettings(Settings):
    file = "events.yml"

    jar: JarEntry
    cake: CakeEntry
