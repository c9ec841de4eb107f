"""A podium ranks either players or gangs, by one score, over one period."""

from collections.abc import Sequence
from typing import NamedTuple

from minecake.base.periods import Period
from minecake.base.phrases import Cash, Phrase
from minecake.catalogue.prizes import Prize
from minecake_economy.podiums.settings import PodiumsSettings, Prizes, Score

_FEWEST_WINNERS = 3


class Podium(NamedTuple):
    period: Period
    score: Score
    is_gangs: bool

    @property
    def name(self) -> Phrase:
        return Phrase(
            f"podium.name.{'gangs' if self.is_gangs else 'players'}",
            period=Phrase(f"podium.period.{self.period.length}"),
            score=Phrase(f"podium.score.{self.score}"),
        )

    def shown(self, amount: int) -> Cash | int:
        return Cash(amount) if self.score == "cookies" else amount

    def prizes(self, settings: PodiumsSettings) -> Sequence[Prize]:
        prizes = settings.prizes.get(self.period.length, {}).get(self.score, Prizes())
        return prizes.gangs if self.is_gangs else prizes.players

    def winners(self, settings: PodiumsSettings) -> int:
        """Return how many places are remembered, with a prize or without."""
        return max(len(self.prizes(settings)), _FEWEST_WINNERS)


class Place(NamedTuple):
    place: int
    holder: int
    """This is 0 for a gang that won in the past."""
    name: str
    amount: int
    first_day: int
    rank: int = 1
    """The prize depends on this."""
