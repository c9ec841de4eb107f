"""These rules tell a vote from its repeat, and count a player's streak."""

from typing import NamedTuple

from minecake.base.time_units import MINUTE_MS
from minecake_social.votes.settings import VotesSettings


class Vote(NamedTuple):
    service: str
    """This is in lower case."""
    name: str
    stamp: str
    """This is the site's own time, or empty if it gave none."""


class Voter(NamedTuple):
    votes: int = 0
    streak: int = 0
    last_day: int = 0

    def after_voting(self, day: int) -> "Voter":
        if day <= self.last_day:
            return self._replace(votes=self.votes + 1)
        return Voter(self.votes + 1, self.streak_on(day) + 1, day)

    def streak_on(self, day: int) -> int:
        """A streak lasts until a whole day has passed with no vote."""
        return self.streak if day <= self.last_day + 1 else 0


def repeat_ms(settings: VotesSettings, service: str) -> int:
    """Return how soon after a player's vote another from the same site must be a resend.

    A vote has no id, and a site may stamp a resend with a new time.
    """
    site = settings.sites.get(settings.by_service().get(service, ""))
    longest_ms = settings.repeat_minutes * MINUTE_MS
    return min(longest_ms, site.wait_minutes * MINUTE_MS // 2) if site else longest_ms


def streak_packages(settings: VotesSettings, before: Voter, after: Voter) -> dict[int, str]:
    """Return the packages that a vote earns for its streak, by the days that each asks for."""
    if after.last_day == before.last_day:
        return {}
    return {days: key for days, key in settings.streaks.items() if after.streak % days == 0}


def days_to_next_package(settings: VotesSettings, streak: int) -> int | None:
    return min((days - streak % days for days in settings.streaks), default=None)
