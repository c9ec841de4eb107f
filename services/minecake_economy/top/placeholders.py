"""The first ten places of each top list are placeholders, for holograms and scoreboards."""

from minecake.base.amounts import MILLI
from minecake.base.phrases import Cash
from minecake.config.model import Config
from minecake.runtime.player_views import SharedPlaceholders
from minecake.runtime.unit_of_work import UnitOfWork
from minecake.text.numbers import format_compact
from minecake_economy.top import calls


def _groups(config: Config) -> list[str]:
    return [f"top_{key}" for key in calls.lists_in(config)]


async def _values(work: UnitOfWork, group: str, locale: str) -> dict[str, str]:
    """A place that nobody has is empty, so that a hologram never shows a placeholder's name."""
    key = group.removeprefix("top_")
    places = range(1, calls.PAGE + 1)
    values = {f"{group}_{place}_{part}": "" for place in places for part in ("name", "score")}
    for place, entry in zip(places, await calls.entries_of(work, key), strict=False):
        score = calls.score_of(work.config, key, entry.amount)
        whole = score.thousandths // MILLI if isinstance(score, Cash) else score
        values[f"{group}_{place}_name"] = entry.name
        values[f"{group}_{place}_score"] = format_compact(whole, locale)
    return values


PLACEHOLDERS = SharedPlaceholders(_groups, _values)
