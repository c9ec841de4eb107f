"""These are the settings of tutorial.yml."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from minecake.base.explanations import Explainer, Invalid
from minecake.base.values import Count, Key, Label, Model, Names, Settings
from minecake.catalogue.prizes import Prize

explain = Explainer(__file__)


class Step(Model):
    do: Literal["enter", "mine", "sell", "craft", "rank"]
    count: Count | None = None
    item: Label | None = None
    name: Names | None = None
    gives: Prize = Field(default_factory=dict)

    @model_validator(mode="after")
    def _has_what_it_takes(self) -> Self:
        wanted = {"count": self.do in ("mine", "rank"), "item": self.do == "craft"}
        for key, is_wanted in wanted.items():
            if is_wanted != bool(getattr(self, key)):
                why = "step-lacks-key" if is_wanted else "step-has-no-key"
                raise Invalid(explain(why, do=self.do, key=key))
        return self


class TutorialSettings(Settings):
    file = "tutorial.yml"
    stand_in = "{steps: {}}"

    steps: Annotated[dict[Key, Step], Field(max_length=30)]
