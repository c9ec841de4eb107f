"""These are the settings of hud.yml."""

from typing import Annotated

from pydantic import Field

from minecake.base.values import Colour, Key, Label, Model, Names, Settings


class Pill(Model):
    name: Names
    icon: Label
    colour: Colour


class HudSettings(Settings):
    file = "hud.yml"
    stand_in = "{pills: {}}"

    pills: Annotated[dict[Key, Pill], Field(max_length=16)]
