"""Checks a whole configuration: each file alone, then the files against each other."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from minecake.config import files, overlay
from minecake.config.model import Config, did_you_mean
from minecake.config.problems import ConfigError, Problem
from minecake.config.values import Settings

Check = Callable[[Config], Iterable[Problem]]


@dataclass(frozen=True)
class Schema:
    settings: tuple[type[Settings], ...]
    checks: tuple[Check, ...]
    """Each may rely on those before it having found nothing."""

    def load(self, contents: Mapping[str, bytes], over: Mapping[str, Any] = {}) -> Config:
        """Raises a ConfigError whose problems name their file, line and cause.

        `over` has the trees of any files that are not given.
        """
        if overlay.FILE in contents and not over:
            contents = files.read_folder(files.DEFAULT_FOLDER) | dict(contents)
        documents: dict[str, files.Document] = {}
        problems = list(self._stray_files(contents))
        for file in [settings.file for settings in self.settings] + [overlay.FILE]:
            try:
                if file in contents:
                    documents[file] = files.parse(file, contents[file])
                elif file != overlay.FILE and file not in over:
                    problems.append(Problem(file, (), "this file is missing"))
            except ConfigError as error:
                problems += error.problems
        trees = {**over} | {file: document.tree for file, document in documents.items()}
        changes = trees.pop(overlay.FILE, {})
        try:
            return self.checked(trees, {} if problems else changes, problems)
        except ConfigError as error:
            raise ConfigError(_located(p, documents) for p in error.problems) from None

    def checked(
        self, trees: Mapping[str, Any], changes: Mapping[str, Any], found: Sequence[Problem] = ()
    ) -> Config:
        """The files' trees, with an overlay's on top. `found` is what is already wrong."""
        laid = overlay.Overlay(changes)
        config, problems = Config(laid.over(trees)), list(found)
        for settings in self.settings:
            try:
                if settings.file in trees:
                    config[settings]
            except ConfigError as error:
                problems += error.problems
        for check in self.checks:
            problems = problems or list(check(config))
        if problems:
            raise ConfigError(map(laid.blamed, problems))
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
        known = [overlay.FILE, *(settings.file for settings in self.settings)]
        for name in contents:
            if name not in known:
                yield Problem(name, (), f"is not a file of the game{did_you_mean(name, known)}")


def _located(problem: Problem, documents: Mapping[str, files.Document]) -> Problem:
    if problem.line or problem.file not in documents:
        return problem
    return replace(problem, line=documents[problem.file].line_of(problem.path))
