"""A configuration is checked strictly when it is applied, and leniently when it is read back."""

import logging
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from minecake.base.registry import Registry
from minecake.base.values import Settings
from minecake.config import defaults, files, markup, overlay, systems
from minecake.config.commands import KnownCommand
from minecake.config.edits import Trees
from minecake.config.model import Config
from minecake.config.outline import Outline, known_part, outline_of, released
from minecake.config.problems import ConfigError, Flaw, Problem, did_you_mean, explain
from minecake.config.texts import placeholders
from minecake.config.warnings import warnings_about
from minecake.infra.environment import DEFAULT_FOLDER

log = logging.getLogger(__name__)

Check = Callable[[Config], Iterable[Problem]]

_NONE: Trees = {}


@dataclass(frozen=True)
class Schema:
    settings: tuple[type[Settings], ...]
    checks: tuple[Check, ...]
    """Each check may rely on those before it having found nothing."""
    needed_to_run: tuple[Check, ...]
    """The code relies on these checks, so a stored configuration must pass them too."""
    registry: Registry

    @cached_property
    def outline(self) -> Outline:
        json_schemas = {settings.file: settings.model_json_schema() for settings in self.settings}
        commands = [command.key for command in self.registry.all(KnownCommand)]
        outline = outline_of(json_schemas, commands, placeholders(self.registry))
        for own in self.registry.all(defaults.OpenFile):
            outline[own.file] = own.outlined(self.registry, outline[own.file])
        return outline

    def load(
        self, contents: Mapping[str, bytes], over: Trees = _NONE, stored: Trees = _NONE
    ) -> Config:
        """Check files, and raise a ConfigError whose problems name their file, line and cause.

        `over` has the trees of any files that are not given. A flaw that `stored` has is let pass.
        """
        if overlay.FILE not in contents or over:
            return self._load(contents, over, stored)
        whole = files.read_folder(DEFAULT_FOLDER) | dict(contents)
        try:
            return self._load(whole, {}, stored)
        except ConfigError as error:
            try:  # A whole copy from an earlier release may not fit the files shipped since then.
                return self._load(contents, {}, stored)
            except ConfigError as alone:
                is_whole = all(p.explanation.code != "missing-file" for p in alone.problems)
                raise (alone if is_whole else error) from None

    def load_despite_flaws(self, contents: Mapping[str, bytes]) -> Config:
        """Check files whose texts may already be stored, or do not matter to the caller."""
        try:
            return self.load(contents)
        except ConfigError as error:
            flaws = [problem for problem in error.problems if isinstance(problem, Flaw)]
            if len(flaws) < len(error.problems):
                raise
            return self.load(contents, stored={"": [{f.path[-1]: f.text} for f in flaws]})

    def checked(
        self,
        trees: Trees,
        changes: Mapping[str, Any],
        found: Sequence[Problem] = (),
        stored: Trees = _NONE,
    ) -> Config:
        """Check the files' trees, with an overlay's on top. `found` is what is already wrong."""
        own_overlay = overlay.Overlay(changes)
        whole = defaults.without_names_of_overlay(
            self.registry, defaults.completed(self.registry, trees), changes
        )
        config = Config(own_overlay.over(whole), self.registry)
        problems = [problem for problem in found if not isinstance(problem, Flaw)]
        problems = self._problems(config, self.checks, problems)

        flaws = {
            (f.file, f.path): f for f in markup.flaws(config.trees, placeholders(self.registry))
        }
        flaws |= {(f.file, f.path): f for f in found if isinstance(f, Flaw)}
        tolerated = {(path[-1], text) for path, text in markup.scalars(stored)} if flaws else set()
        problems += [flaw for flaw in flaws.values() if (flaw.path[-1], flaw.text) not in tolerated]
        if problems:
            raise ConfigError(map(own_overlay.traced_back, problems))
        return config

    def read(self, trees: Trees, version: int = 0) -> Config:
        """Make a stored configuration runnable, whichever release stored it, or raise ConfigError.

        What it lacks gets defaults, and what this release does not know is left out.
        """
        if not (isinstance(trees, dict) and all(isinstance(t, dict) for t in trees.values())):
            raise ConfigError([Problem(f"version {version}", (), explain("not-files"))])
        known, unknown = known_part(trees, self.outline)
        config = Config(defaults.completed(self.registry, known), self.registry, version)
        absent = [one.file for one in self.settings if one.file not in config.trees]
        missing = [Problem(file, (), explain("missing-file")) for file in absent]
        if problems := self._problems(config, self.needed_to_run, missing):
            raise ConfigError(problems)
        if unknown:
            ignored = {"config_version": version, "settings": unknown[:20]}
            log.warning("ignoring settings of a newer MineCake", extra=ignored)
        return config

    def normalized(self, stored: Trees) -> Trees:
        """Drop the stored settings that this release does not know, and add the missing ones."""
        return defaults.completed(self.registry, known_part(stored, self.outline)[0])

    def warnings(self, config: Config, contents: Mapping[str, bytes]) -> list[Problem]:
        """Return the warnings about a configuration, placed in the files that it came from."""
        documents = {file: files.parse(file, content) for file, content in contents.items()}
        own_overlay = overlay.Overlay(documents.get(overlay.FILE, files.Document()).tree)
        own_overlay.over(config.trees)
        return [_located(own_overlay.traced_back(one), documents) for one in warnings_about(config)]

    def effective(self, config: Config) -> dict[str, Any]:
        """Return every setting as it was parsed, defaults included."""
        return {
            settings.file.removesuffix(".yml"): config[settings].model_dump(
                mode="json", by_alias=True
            )
            for settings in self.settings
        } | {"systems": systems.chosen(config)}

    def to_export(self, trees: Trees) -> Trees:
        """Keep the first release's files as it knows them, if the rest is only defaults."""
        first, _ = known_part(trees, released(1))
        return {**trees, **first} if self.normalized(first) == trees else trees

    def _load(self, contents: Mapping[str, bytes], over: Trees, stored: Trees) -> Config:
        documents: dict[str, files.Document] = {}
        problems = list(self._stray_files(contents))
        for file in [settings.file for settings in self.settings] + [overlay.FILE]:
            try:
                if file in contents:
                    documents[file] = files.parse(file, contents[file])
            except ConfigError as error:
                problems += error.problems
        trees = {**over} | {file: document.tree for file, document in documents.items()}
        changes = trees.pop(overlay.FILE, {})
        for file in (settings.file for settings in self.settings):
            if not (
                file in contents or file in trees or defaults.predates(self.registry, file, trees)
            ):
                problems.append(Problem(file, (), explain("missing-file")))
        flaws = [flaw for document in documents.values() for flaw in document.flaws]
        try:
            return self.checked(trees, {} if problems else changes, problems + flaws, stored)
        except ConfigError as error:
            raise ConfigError(_located(p, documents) for p in error.problems) from None

    def _problems(
        self, config: Config, checks: Iterable[Check], found: Sequence[Problem]
    ) -> list[Problem]:
        problems = list(found)
        for settings in self.settings:
            try:
                if settings.file in config.trees:
                    config[settings]
            except ConfigError as error:
                problems += error.problems
        for check in checks:
            problems = problems or list(check(config))
        return problems

    def _stray_files(self, contents: Mapping[str, bytes]) -> Iterator[Problem]:
        known = [overlay.FILE, *(settings.file for settings in self.settings)]
        for name in contents:
            if name not in known:
                yield Problem(name, (), explain("not-a-file") + did_you_mean(name, known))


def _located(problem: Problem, documents: Mapping[str, files.Document]) -> Problem:
    if problem.line or problem.file not in documents:
        return problem
    return replace(problem, line=documents[problem.file].line_of(problem.path))
