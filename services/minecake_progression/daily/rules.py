"""These rules say how a streak goes on, and what a claim gives."""

from collections import Counter
from typing import NamedTuple

from minecake.catalogue.prizes import amounts_of
from minecake_progression.daily.settings import DailySettings


class Claim(NamedTuple):
    streak: int = 0
    day: int = 0

    def followed_on(self, day: int) -> "Claim | None":
        """Return None on the same day, or on an earlier one, which a change of zone can bring."""
        if day <= self.day:
            return None
        return Claim(self.streak + 1 if day == self.day + 1 else 1, day)


def reward(settings: DailySettings, rank: int, streak: int) -> Counter[str]:
    total = usual_reward(settings, rank, streak)
    for days, bonus in settings.bonuses.items():
        if streak % days == 0:
            total += amounts_of(bonus, rank)
    return total


def usual_reward(settings: DailySettings, rank: int, streak: int) -> Counter[str]:
    """Return the reward without its bonuses. The streak's multiple is rounded down."""
    times = settings.streak[min(streak, len(settings.streak)) - 1]
    return +Counter(
        {gives: int(n * times) for gives, n in amounts_of(settings.gives, rank).items()}
    )
