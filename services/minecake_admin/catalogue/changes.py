"""Previews and saves both turn a request into the checked configuration that it asks for here."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from minecake.admin.v1 import catalogue_pb2 as pb
from minecake.base.explanations import Explainer
from minecake.base.phrases import Phrase
from minecake.base.refusal import Reason, Refused, RemoteRefusal, too_large
from minecake.catalogue.build import catalogue
from minecake.config import edits, files, store, systems
from minecake.config.edits import Trees
from minecake.config.model import Config
from minecake.config.problems import ConfigError, Problem
from minecake.config.schema import Schema
from minecake.infra.database import run_in_thread
from minecake.runtime.unit_of_work import UnitOfWork
from minecake.terrain.spaces import generation_of
from minecake.text.refusals import refusal_message
from minecake.v1.refusal_pb2 import Fault
from minecake_admin.catalogue import sentences, uploads, worlds
from minecake_admin.catalogue.documents import revision_in, revision_of
from minecake_admin.catalogue.running import Running
from minecake_admin.catalogue.worlds import WORLDS

explain = Explainer(__file__)

Edit = pb.SaveWorldRequest | pb.ReorderWorldsRequest | pb.ImportConfigRequest
"""An edit is a change that wins over the files."""
Request = Edit | pb.ApplyConfigRequest | pb.ReloadConfigRequest | pb.RollBackConfigRequest

_MOST_SETTINGS = 200


@dataclass(frozen=True)
class Proposal:
    config: Config
    files: Trees
    regenerate: Collection[str] = ()
    """Of these worlds, only those whose terrain has other settings are regenerated."""
    stale: Sequence[str] = ()
    """The game has changed these imported files since they were downloaded."""


async def proposal_for(work: UnitOfWork, before: Running, request: Request) -> Proposal:
    schema = work.runtime.schema
    match request:
        case pb.ApplyConfigRequest() | pb.ReloadConfigRequest():
            with problems_refused(before.config):
                if isinstance(request, pb.ApplyConfigRequest):
                    contents = dict(request.files)
                else:
                    contents = files.read_folder(work.runtime.environment.config)
                proposal = await run_in_thread(
                    work.tx, lambda: _with_folder(schema, before, contents, request.overwrite)
                )
            regenerate: Collection[str] = catalogue(proposal.config).worlds
        case pb.RollBackConfigRequest():
            stored = await stored_version(work, request.version)
            with problems_refused(before.config):
                config = await run_in_thread(work.tx, lambda: schema.read(stored.trees))
            proposal = Proposal(config, schema.normalized(stored.files))
            regenerate = regenerates(before.config, config)
        case _:
            proposal = await run_in_thread(work.tx, lambda: _edited(schema, before, request))
            regenerate = regenerates(before.config, proposal.config)
    if getattr(request, "regenerate", False):
        return replace(proposal, regenerate=regenerate)
    return proposal


async def stored_version(work: UnitOfWork, version: int) -> store.Stored:
    if stored := await store.numbered(work.tx, min(version, 2**63 - 1)):
        return stored
    latest = await store.latest_version(work.tx)
    raise sentences.refusal(Reason.REASON_GONE, "no-version", version=version, latest=latest)


def between(before: Trees, after: Trees) -> list[pb.Change]:
    return [pb.Change(**change._asdict()) for change in edits.changes(before, after)]


def regenerates(before: Config, after: Config) -> list[str]:
    """List the worlds whose generation settings differ, by their own or through a template."""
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
        refusal = refusal_message(Refused(Reason.REASON_INVALID_CONFIG), config)
        for problem in error.problems[:100]:
            field = field_of(problem)
            refusal.faults.append(_fault(problem, field))
            refusal.message += f"\n{field}: {problem.cause}" if field else f"\n{problem}"
        raise RemoteRefusal(refusal) from None


def _fault(problem: Problem, field: str) -> Fault:
    """Describe a problem for the API. Its words leave out the place if a field stands for it."""
    why = problem.explanation
    return Fault(
        field=field,
        cause=problem.cause if field else str(problem),
        code=why.code,
        arguments=why.arguments,
        texts=why.by_locale() if field else problem.by_locale(),
        file=problem.file,
        line=problem.line,
        key=problem.key,
    )


def _with_folder(
    schema: Schema, before: Running, contents: Mapping[str, bytes], overwrite: bool
) -> Proposal:
    """Propose a folder's files, keeping the console's edits unless `overwrite` is set."""
    running = before.config.trees
    given = schema.load(contents, stored={"running": running, "files": before.files})
    given = systems.without_surprises(Config(before.files, given.registry), given)
    if overwrite or before.files == running:
        return Proposal(given, given.trees)
    merged = edits.with_edits(before.files, running, given.trees)
    try:
        return Proposal(schema.checked(merged, {}, stored=merged), given.trees)
    except ConfigError as error:
        ending = explain("with-console-edits")
        problems = (replace(one, explanation=one.explanation + ending) for one in error.problems)
        raise ConfigError(problems) from None


def _edited(schema: Schema, before: Running, request: Edit) -> Proposal:
    match request:
        case pb.SaveWorldRequest():
            return Proposal(_with_world(schema, before.config, request), before.files)
        case pb.ReorderWorldsRequest():
            return Proposal(_reordered(schema, before.config, request), before.files)
        case pb.ImportConfigRequest():
            return _with_files(schema, before, request)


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
        after = schema.checked(trees, {}, stored=config.trees)
    return Config(worlds.keeping_what_is_unchanged(config, after, key), config.registry)


def _reordered(schema: Schema, config: Config, request: pb.ReorderWorldsRequest) -> Config:
    if request.order_revision != order_revision(config):
        raise Refused(Reason.REASON_CONFLICT, what=Phrase("operator.the-order"))
    entries = {entry["key"]: entry for entry in config.trees[WORLDS]["worlds"]}
    if sorted(request.order) != sorted(entries):
        refused = Refused(Reason.REASON_BAD_USAGE, "operator.bad-order", worlds=list(entries))
        raise refused.about("order")
    reordered = {**config.trees[WORLDS], "worlds": [entries[key] for key in request.order]}
    with problems_refused(config):
        return schema.checked({**config.trees, WORLDS: reordered}, {}, stored=config.trees)


def _with_files(schema: Schema, before: Running, request: pb.ImportConfigRequest) -> Proposal:
    trees = before.config.trees
    with problems_refused(before.config):
        given = uploads.by_path(request.files, trees)
        config = schema.load(given, over=trees, stored=trees)
    config = systems.without_surprises(before.config, config)
    stale = [
        file
        for file, content in sorted(given.items())
        if file in trees and revision_in(file, content) not in (None, revision_of(trees[file]))
    ]
    return Proposal(config, before.files, stale=stale)
