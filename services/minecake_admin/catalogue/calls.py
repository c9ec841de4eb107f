"""Reading and replacing the running configuration, one change at a time."""

from collections.abc import Mapping

from minecake.admin.v1 import catalogue_pb2 as pb
from minecake.config import edits, store
from minecake.config.apply import Applied, apply, apply_files
from minecake.config.files import read_folder
from minecake.config.model import Config
from minecake.game.catalogue import catalogue
from minecake.game.spaces import generation_of
from minecake.refusal import Reason, Refused
from minecake.runtime import subjects
from minecake.runtime.database import computed
from minecake.runtime.operators import OperatorCall
from minecake.runtime.work import Work
from minecake.terrain import epochs
from minecake_admin.catalogue import changes, documents, worlds

_MOST_LOGGED = 100


async def list_worlds(work: Work, request: pb.ListWorldsRequest) -> pb.ListWorldsResponse:
    config, terrain = (await store.latest(work.tx)).config, await epochs.current(work.tx)
    response = pb.ListWorldsResponse(order_revision=changes.order_revision(config))
    for key, world in catalogue(config).worlds.items():
        epoch = terrain.get(key)
        response.worlds.add(
            key=key,
            position=world.position,
            required_rank=world.required_rank,
            settings=worlds.own_settings(config, key),
            inherited=worlds.given_by(config, world.entry.template or ""),
            revision=changes.world_revision(config, key),
            epoch=epoch.number if epoch else 0,
            awaits_regeneration=bool(epoch and epoch.generation != generation_of(world)),
        )
    return response


async def save_world(call: OperatorCall, request: pb.SaveWorldRequest) -> pb.SaveWorldResponse:
    return pb.SaveWorldResponse(applied=await _edit(call, request, regenerate=request.regenerate))


async def reorder_worlds(
    call: OperatorCall, request: pb.ReorderWorldsRequest
) -> pb.ReorderWorldsResponse:
    return pb.ReorderWorldsResponse(applied=await _edit(call, request, regenerate=False))


async def import_config(
    call: OperatorCall, request: pb.ImportConfigRequest
) -> pb.ImportConfigResponse:
    applied = await _edit(call, request, regenerate=request.regenerate)
    return pb.ImportConfigResponse(applied=applied)


async def regenerate_world(
    call: OperatorCall, request: pb.RegenerateWorldRequest
) -> pb.RegenerateWorldResponse:
    world = catalogue((await store.lock_latest(call.tx)).config).worlds.get(request.key)
    if world is None:
        raise Refused(Reason.REASON_UNKNOWN_WORLD, world=request.key).about("key")
    last = (await epochs.current(call.tx)).get(world.key)
    epoch = await epochs.begin(call.tx, world.key, generation_of(world), call.now_ms, after=last)
    call.details |= {"world": world.key, "epoch": epoch.number}
    return pb.RegenerateWorldResponse(epoch=epoch.number)


async def export_config(work: Work, request: pb.ExportConfigRequest) -> pb.ExportConfigResponse:
    stored = await store.latest(work.tx)
    trees = stored.config.trees
    return pb.ExportConfigResponse(
        version=stored.config.version,
        files=await computed(work.tx, lambda: {f: documents.written(t) for f, t in trees.items()}),
        console_edits=[pb.Change(**c._asdict()) for c in edits.changes(stored.files, trees)],
    )


async def apply_config(
    call: OperatorCall, request: pb.ApplyConfigRequest
) -> pb.ApplyConfigResponse:
    return pb.ApplyConfigResponse(applied=await _take_files(call, dict(request.files), request))


async def reload_config(
    call: OperatorCall, request: pb.ReloadConfigRequest
) -> pb.ReloadConfigResponse:
    with changes.problems_refused(call.config):
        files = read_folder(call.runtime.environment.config)
    return pb.ReloadConfigResponse(applied=await _take_files(call, files, request))


async def _edit(call: OperatorCall, request: changes.Request, *, regenerate: bool) -> pb.Applied:
    schema, stored = call.runtime.schema, await store.lock_latest(call.tx)
    config = await computed(call.tx, lambda: changes.changed(schema, stored.config, request))
    regenerated = changes.regenerates(stored.config, config) if regenerate else ()
    applied = await apply(call.tx, config, stored.files, call.now_ms, regenerated)
    return await _announce(call, stored.config, applied)


async def _take_files(
    call: OperatorCall,
    contents: Mapping[str, bytes],
    how: pb.ApplyConfigRequest | pb.ReloadConfigRequest,
) -> pb.Applied:
    schema = call.runtime.schema
    with changes.problems_refused(call.config):
        files = await computed(call.tx, lambda: schema.load(contents))
        before = (await store.lock_latest(call.tx)).config
        applied = await apply_files(
            call.tx, schema, files, call.now_ms, regenerate=how.regenerate, overwrite=how.overwrite
        )
    return await _announce(call, before, applied)


async def _announce(call: OperatorCall, before: Config, applied: Applied) -> pb.Applied:
    call.publish(subjects.CONFIG_CHANGED)
    after = (await store.latest(call.tx)).config
    for setting, old, new in edits.changes(before.trees, after.trees)[:_MOST_LOGGED]:
        call.details[setting] = f"{old} → {new}".strip()
    call.details["version"] = applied.version
    if applied.regenerated:
        call.details["regenerated"] = ", ".join(applied.regenerated)
    return pb.Applied(**vars(applied))
