"""These checks hold between packages.yml and the other files. What a package gives is in reach."""

from collections.abc import Iterator

from minecake.base.explanations import Explainer
from minecake.catalogue.checks import unknown_reward
from minecake.catalogue.circulation import Source, Sources
from minecake.config.model import Config, unknown
from minecake.config.problems import KeyPath, Problem
from minecake_social.grades.settings import GradesSettings
from minecake_social.orders.settings import PackagesSettings

explain = Explainer(__file__)


def keys_refer_to_something(config: Config) -> Iterator[Problem]:
    file = PackagesSettings.file
    grades = config[GradesSettings].grades
    for key, package in config[PackagesSettings].packages.items():
        yield from unknown(
            file, ("packages", key, "grade"), package.grade, "grade", grades, explain
        )
        for gives in package.gives:
            yield from unknown_reward(config, file, ("packages", key, "gives", gives), gives)


def unknown_package(config: Config, file: str, path: KeyPath, key: str | None) -> Iterator[Problem]:
    return unknown(file, path, key, "package", config[PackagesSettings].packages, explain)


def _sources(config: Config) -> Iterator[Source]:
    for package in config[PackagesSettings].packages.values():
        yield from (Source(gives, is_a_gift=True) for gives in package.gives)


SOURCES = Sources(_sources)
