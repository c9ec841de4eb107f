"""These checks hold between grades.yml and the other files."""

from collections.abc import Iterator

from minecake.base.explanations import Explainer
from minecake.config.model import Config, unknown
from minecake.config.problems import Problem
from minecake.modifiers.checks import unknown_gain
from minecake.modifiers.limits import Limit
from minecake_social.grades.settings import GradesSettings

explain = Explainer(__file__)


def keys_refer_to_something(config: Config) -> Iterator[Problem]:
    file = GradesSettings.file
    limits = [limit.key for limit in config.registry.all(Limit)]
    for key, grade in config[GradesSettings].grades.items():
        for gain in grade.bonuses:
            yield from unknown_gain(config, file, ("grades", key, "bonuses", gain), gain)
        for limit in grade.limits:
            path = "grades", key, "limits", limit
            yield from unknown(file, path, limit, "limit", limits, explain)
