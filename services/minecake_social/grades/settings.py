"""These are the settings of grades.yml."""

from typing import Annotated

from pydantic import Field

from minecake.base.server_commands import ServerCommands
from minecake.base.values import (
    Colour,
    Count,
    Key,
    Link,
    Model,
    Names,
    Percent,
    Permission,
    Settings,
)


class Grade(Model):
    name: Names
    colour: Colour
    permission: Permission | None = None
    bonuses: dict[Key, Percent] = Field(default_factory=dict)
    limits: dict[Key, Annotated[Count, Field(le=1000)]] = Field(default_factory=dict)
    console: ServerCommands = ()
    console_at_end: ServerCommands = ()


class GradesSettings(Settings):
    file = "grades.yml"
    stand_in = "{grades: {}}"

    shop: Link | None = None
    grades: Annotated[dict[Key, Grade], Field(max_length=20)]
