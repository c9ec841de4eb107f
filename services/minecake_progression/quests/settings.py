"""These are the settings of quests.yml."""

from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from minecake.base.explanations import Explainer, Invalid
from minecake.base.periods import Length
from minecake.base.values import Key, Label, Model, Settings, Whole
from minecake.catalogue.prizes import ByRank, Prize

explain = Explainer(__file__)

Kind = Literal["mine", "find", "craft", "sell", "trade", "event"]
KINDS: tuple[Kind, ...] = get_args(Kind)


class QuestEntry(Model):
    do: Kind
    of: Label | None = None
    count: ByRank
    gives: Prize | None = None

    @model_validator(mode="after")
    def _only_items_are_named(self) -> Self:
        if self.of and self.do not in ("find", "craft"):
            raise Invalid(explain("quest-names-nothing", do=self.do))
        return self


class Offer(Model):
    draws: Annotated[Whole, Field(ge=0, le=9)] = 0
    gives: Prize = Field(default_factory=dict)
    quests: Annotated[dict[Key, QuestEntry], Field(max_length=200)] = Field(default_factory=dict)

    def prize_for(self, key: str) -> Prize:
        own = self.quests[key].gives if key in self.quests else None
        return self.gives if own is None else own


class QuestsSettings(Settings):
    file = "quests.yml"
    stand_in = "{day: {draws: 0}}"

    day: Offer = Offer()
    week: Offer = Offer()

    @property
    def offers(self) -> dict[Length, Offer]:
        return {"day": self.day, "week": self.week}
