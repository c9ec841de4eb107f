"""Checks a whole configuration: each file alone, then the files against each other."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from minecake.config import files
from minecake.config.model import Config, did_you_mean
from minecake.config.problems import ConfigError, Problem
from minecake.config.values import Settings

Check = Callable[[Config], Iterable[Problem]]


@dataclass(frozen=True)
class Schema:
    settings: tuple[type[Settings], ...]
    checks: tuple[Check, ...]
    """Each may rely on those before it having found nothing."""

    def load(self, contents: Mapping[str, bytes]) -> Config:
        """Raises a ConfigError whose problems name their file, line and cause."""
        documents: dict[str, files.Document] = {}
        problems = list(self._stray_files(contents))
        config = Config(trees := {})
        for settings in self.settings:
            try:
                if settings.file not in contents:
                    raise ConfigError([Problem(settings.file, (), "this file is missing")])
                documents[settings.file] = files.parse(settings.file, contents[settings.file])
                trees[settings.file] = documents[settings.file].tree
                config[settings]
            except ConfigError as error:
                problems += error.problems
        for check in self.checks:
            problems = problems or list(check(config))
        if problems:
            raise ConfigError(_located(problem, documents) for problem in problems)
        return config

    def effective(self, config: Config) -> dict[str, Any]:
        """Every setting as it was understood, defaults included."""
        return {
            settings.file.removesuffix(".yml"): config[settings].model_dump(
                mode="json", by_alias=True
            )
            for settings in self.settings
        }

    def _stray_files(self, contents: Mapping[str, bytes]) -> Iterator[Problem]:
        known = [settings.file for settings in self.settings]
        for name in contents:
            if name not in known:
                yield Problem(name, (), f"is not a file of the game{did_you_mean(name, known)}")


def _located(problem: Problem, documents: Mapping[str, files.Document]) -> Problem:
    if problem.line or problem.file not in documents:
        return problem
    return replace(problem, line=documents[problem.file].line_of(problem.path))
