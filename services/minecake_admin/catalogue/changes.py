"""From a request to the checked configuration that it asks for. Previews and saves share this."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from minecake.admin.v1 import catalogue_pb2 as pb
from minecake.config import files
from minecake.config.model import Config
from minecake.config.problems import ConfigError, Problem
from minecake.config.schema import Schema
from minecake.game.catalogue import catalogue
from minecake.game.spaces import generation_of
from minecake.refusal import Reason, Refused, RemoteRefusal, too_large
from minecake.text.phrases import Phrase
from minecake.v1.refusal_pb2 import Fault
from minecake_admin.catalogue import worlds
from minecake_admin.catalogue.documents import revision_in, revision_of
from minecake_admin.catalogue.worlds import WORLDS

Request = pb.SaveWorldRequest | pb.ReorderWorldsRequest | pb.ImportConfigRequest

_MOST_SETTINGS = 200


def changed(schema: Schema, config: Config, request: Request) -> Config:
    match request:
        case pb.SaveWorldRequest():
            return _with_world(schema, config, request)
        case pb.ReorderWorldsRequest():
            return _reordered(schema, config, request)
        case pb.ImportConfigRequest():
            return _with_files(schema, config, request)


def regenerates(before: Config, after: Config) -> list[str]:
    """The worlds whose generation settings differ, by their own or through a template."""
    old, new = catalogue(before).worlds, catalogue(after).worlds
    return [key for key in new if key in old and generation_of(old[key]) != generation_of(new[key])]


def world_revision(config: Config, key: str) -> str:
    settings = worlds.own_settings(config, key)
    return revision_of(settings) if settings else ""


def order_revision(config: Config) -> str:
    return revision_of(list(catalogue(config).worlds))


@contextmanager
def problems_refused(
    config: Config, field_of: Callable[[Problem], str] = lambda _: ""
) -> Iterator[None]:
    try:
        yield
    except ConfigError as error:
        refusal = Refused(Reason.REASON_INVALID_CONFIG).message(config)
        for problem in error.problems[:100]:
            field = field_of(problem)
            refusal.faults.append(
                Fault(field=field, cause=problem.cause if field else str(problem))
            )
            refusal.message += f"\n{field}: {problem.cause}" if field else f"\n{problem}"
        raise RemoteRefusal(refusal) from None


def _with_world(schema: Schema, config: Config, request: pb.SaveWorldRequest) -> Config:
    key = request.key.strip()
    if len(request.settings) > _MOST_SETTINGS:
        raise too_large(f"a world has at most {_MOST_SETTINGS} settings")
    if (revision := world_revision(config, key)) != request.revision:
        if not request.revision:
            raise Refused(Reason.REASON_CONFLICT, "operator.name-taken", name=key).about("key")
        raise Refused(
            Reason.REASON_CONFLICT if revision else Reason.REASON_UNKNOWN_WORLD, what=key, world=key
        )
    trees = worlds.with_settings(config, key, dict(sorted(request.settings.items())))
    with problems_refused(config, lambda problem: worlds.setting_at_fault(problem, trees, key)):
        after = schema.checked(trees, {})
    return Config(worlds.keeping_what_is_unchanged(config, after, key))


def _reordered(schema: Schema, config: Config, request: pb.ReorderWorldsRequest) -> Config:
    if request.order_revision != order_revision(config):
        raise Refused(Reason.REASON_CONFLICT, what=Phrase("operator.the-order"))
    entries = {entry["key"]: entry for entry in config.trees[WORLDS]["worlds"]}
    if sorted(request.order) != sorted(entries):
        refused = Refused(Reason.REASON_BAD_USAGE, "operator.bad-order", worlds=list(entries))
        raise refused.about("order")
    reordered = {**config.trees[WORLDS], "worlds": [entries[key] for key in request.order]}
    with problems_refused(config):
        return schema.checked({**config.trees, WORLDS: reordered}, {})


def _with_files(schema: Schema, config: Config, request: pb.ImportConfigRequest) -> Config:
    # A browser gives a file's name without its folder, and numbers a second download of it.
    paths = {file.rpartition("/")[2]: file for file in config.trees}
    given = {paths.get(re.sub(r" ?\(\d+\)", "", n), n): c for n, c in request.files.items()}
    with problems_refused(config):
        for file, content in given.items():
            if file not in config.trees or len(content) > files.MAX_FILE_BYTES:
                continue  # loading says why
            if revision_in(file, content) not in (None, revision_of(config.trees[file])):
                raise Refused(Reason.REASON_CONFLICT, "operator.stale-file", file=file)
        return schema.load(given, over=config.trees)
