"""The first ten places of each top list are placeholders, for holograms and scoreboards."""

from minecake.base.amounts import MILLI
from minecake.base.phrases import Cash
from minecake.config.model import Config
from minecake.runtime.player_views import SharedPlaceholders
from minecake.runtime.rankings import PAGE, place_placeholders
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_economy.top import calls


def _groups(config: Config) -> list[str]:
    return [f"top_{key}" for key in calls.lists_in(config)]


async def _values(work: UnitOfWork, group: str, locale: str) -> dict[str, str]:
    key = group.removeprefix("top_")
    by_place = {}
    for place, entry in enumerate((await calls.entries_of(work, key))[:PAGE], start=1):
        score = calls.score_of(work.config, key, entry.amount)
        whole = score.thousandths // MILLI if isinstance(score, Cash) else score
        by_place[place] = entry.name, whole
    return place_placeholders(group, by_place, locale)


PLACEHOLDERS = SharedPlaceholders(_groups, _values)
