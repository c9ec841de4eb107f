"""These are the settings of packages.yml."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from minecake.base.explanations import Explainer, Invalid
from minecake.base.server_commands import ServerCommands
from minecake.base.values import Count, Key, Label, Model, Names, Settings

explain = Explainer(__file__)


class Package(Model):
    name: Names
    gives: Annotated[dict[Label, Count], Field(max_length=45)] = Field(default_factory=dict)
    grade: Key | None = None
    days: Annotated[Count, Field(le=3650)] | None = None
    console: ServerCommands = ()
    console_on_refund: ServerCommands = ()

    @model_validator(mode="after")
    def _days_of_something(self) -> Self:
        if self.days and not self.grade:
            raise Invalid(explain("days-without-grade"))
        return self


class PackagesSettings(Settings):
    file = "packages.yml"
    stand_in = "{packages: {}}"

    packages: Annotated[dict[Key, Package], Field(max_length=500)]
