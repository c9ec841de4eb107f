"""These are the settings of podiums.yml."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from minecake.base.periods import Length
from minecake.base.values import Model, Settings
from minecake.catalogue.prizes import Prize

Score = Literal["blocks", "cookies"]
SCORES: tuple[Score, ...] = get_args(Score)

Places = Annotated[tuple[Prize, ...], Field(max_length=10)]


class Prizes(Model):
    players: Places = ()
    gangs: Places = ()


class PodiumsSettings(Settings):
    file = "podiums.yml"
    stand_in = "{prizes: {}}"

    prizes: dict[Length, dict[Score, Prizes]]
