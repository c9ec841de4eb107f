"""Check what import-linter cannot: features' needs and texts, and who writes each table."""

import ast
import graphlib
import re
import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path

import grimp

from minecake.base.registry import Registry
from minecake.config.texts import LANGUAGES, DefaultTexts, default_texts
from minecake.runtime.features import Feature
from minecake_tools.services import SCHEMA, SERVICES

OPEN_TO_OTHER_SERVICES = "settings", "rules"
WRITE = re.compile(r"\b(?:INSERT\s+INTO|DELETE\s+FROM|TRUNCATE|UPDATE)\s+([a-z_]+)\b")

FEATURES = {one.module: one for service in SERVICES.values() for one in service.features}
PACKAGES = [f"minecake_{name}" for name in SERVICES]


def feature_of(module: str) -> Feature | None:
    service, *inside = module.split(".")
    return FEATURES.get(".".join([service, *inside[:1]])) or FEATURES.get(service)


def import_faults() -> Iterator[str]:
    graph = grimp.build_graph(*PACKAGES, cache_dir=None)
    imported_by: dict[str, set[str]] = {feature.key: set() for feature in FEATURES.values()}
    if len(imported_by) < len(FEATURES):
        yield "two features have the same key"
    for module in sorted(graph.modules):
        if feature := feature_of(module):
            for target in sorted(graph.find_modules_directly_imported_by(module)):
                if (other := feature_of(target)) and other is not feature:
                    imported_by[feature.key].add(other.key)
                    yield from _faults_of_one_import(module, feature, target, other)
        elif module.partition(".")[2] not in ("", "service"):
            yield f"{module} belongs to no registered feature"
    for feature in FEATURES.values():
        for key in sorted(set(feature.needs) - imported_by[feature.key]):
            yield f"{feature.key} needs {key}, but imports nothing from it"
    yield from _cycles(imported_by)


def _faults_of_one_import(module: str, own: Feature, target: str, other: Feature) -> Iterator[str]:
    if other.key not in own.needs:
        yield f"{module} imports {target}, but its manifest does not need {other.key}"
    is_other_service = module.split(".", maxsplit=1)[0] != target.split(".", maxsplit=1)[0]
    if is_other_service and target.rpartition(".")[2] not in OPEN_TO_OTHER_SERVICES:
        yield f"{module} imports {target}, but another service offers only settings and rules"


def _cycles(imported_by: Mapping[str, set[str]]) -> Iterator[str]:
    try:
        graphlib.TopologicalSorter(imported_by).prepare()
    except graphlib.CycleError as error:
        yield f"features need one another in a circle: {' < '.join(error.args[1])}"


def table_faults() -> Iterator[str]:
    """A writer is a feature, a folder of the admin service, or a package of the kernel."""
    writers = defaultdict(set)
    for package in ("minecake", *PACKAGES):
        root = Path(sys.modules[package].__path__[0])
        for file in root.rglob("*.py"):
            for node in ast.walk(ast.parse(file.read_bytes())):
                if isinstance(node, ast.Constant) and isinstance(node.value, str):
                    for table in WRITE.findall(node.value):
                        folder = file.relative_to(root).with_suffix("").parts[0]
                        writers[table].add(f"{package}.{folder}")
    for table, found in sorted(writers.items()):
        if len(found) > 1:
            yield f"the table {table} has several writers: {', '.join(sorted(found))}"


def text_faults() -> Iterator[str]:
    """Name each text that a folder has in one language and lacks in another."""
    files = [language.file for language in LANGUAGES.values()]
    for defaults in SCHEMA.registry.all(DefaultTexts):
        this_folder_only = Registry([defaults])
        texts = {file: default_texts(this_folder_only, file) for file in files}
        for key in sorted(set().union(*texts.values())):
            for file, written in texts.items():
                if key not in written:
                    yield f"{defaults.folder.name}/{file} lacks the text {key}"


if faults := [*import_faults(), *table_faults(), *text_faults()]:
    sys.exit("\n".join(faults))
print(f"{len(FEATURES)} features import only what they need, and each table has one writer.")
