"""These calls read and replace the running configuration, one change at a time."""

from minecake.admin.v1 import catalogue_pb2 as pb
from minecake.base.refusal import Reason, Refused
from minecake.catalogue.build import catalogue
from minecake.config import edits
from minecake.infra.database import run_in_thread
from minecake.runtime.operators import OperatorCall
from minecake.runtime.unit_of_work import UnitOfWork
from minecake.terrain import epochs
from minecake.terrain.spaces import generation_of
from minecake_admin.catalogue import changes, documents, sentences, worlds
from minecake_admin.catalogue.publishing import publish, with_other_terrain
from minecake_admin.catalogue.running import lock_running, running


async def list_worlds(work: UnitOfWork, request: pb.ListWorldsRequest) -> pb.ListWorldsResponse:
    config = work.config
    terrain = await epochs.current(work.tx)
    outdated = with_other_terrain(config, terrain)
    response = pb.ListWorldsResponse(order_revision=changes.order_revision(config))
    for key, world in catalogue(config).worlds.items():
        epoch = terrain.get(key)
        response.worlds.add(
            key=key,
            position=world.position,
            required_rank=world.required_rank,
            is_in_cake=world.is_in_cake,
            settings=worlds.own_settings(config, key),
            inherited=worlds.inherited_by(config, key),
            revision=changes.world_revision(config, key),
            epoch=epoch.number if epoch else 0,
            awaits_regeneration=key in outdated,
        )
    return response


async def save_world(call: OperatorCall, request: pb.SaveWorldRequest) -> pb.SaveWorldResponse:
    return pb.SaveWorldResponse(applied=await change(call, request))


async def reorder_worlds(
    call: OperatorCall, request: pb.ReorderWorldsRequest
) -> pb.ReorderWorldsResponse:
    return pb.ReorderWorldsResponse(applied=await change(call, request))


async def import_config(
    call: OperatorCall, request: pb.ImportConfigRequest
) -> pb.ImportConfigResponse:
    return pb.ImportConfigResponse(applied=await change(call, request))


async def apply_config(
    call: OperatorCall, request: pb.ApplyConfigRequest
) -> pb.ApplyConfigResponse:
    return pb.ApplyConfigResponse(applied=await change(call, request))


async def reload_config(
    call: OperatorCall, request: pb.ReloadConfigRequest
) -> pb.ReloadConfigResponse:
    return pb.ReloadConfigResponse(applied=await change(call, request))


async def roll_back_config(
    call: OperatorCall, request: pb.RollBackConfigRequest
) -> pb.RollBackConfigResponse:
    call.details["restores"] = request.version
    return pb.RollBackConfigResponse(applied=await change(call, request))


async def regenerate_world(
    call: OperatorCall, request: pb.RegenerateWorldRequest
) -> pb.RegenerateWorldResponse:
    world = catalogue((await lock_running(call)).config).worlds.get(request.key)
    if world is None:
        raise Refused(Reason.REASON_UNKNOWN_WORLD, world=request.key).about("key")
    last = (await epochs.current(call.tx)).get(world.key)
    epoch = await epochs.begin(call.tx, world.key, generation_of(world), call.now_ms, after=last)
    call.details |= {"world": world.key, "epoch": epoch.number}
    return pb.RegenerateWorldResponse(epoch=epoch.number)


async def export_config(
    work: UnitOfWork, request: pb.ExportConfigRequest
) -> pb.ExportConfigResponse:
    current = await running(work)
    trees = current.config.trees

    def write() -> dict[str, str]:
        exported = work.runtime.schema.to_export(trees)
        return {file: documents.written(exported[file], trees[file]) for file in trees}

    return pb.ExportConfigResponse(
        version=current.config.version,
        files=await run_in_thread(work.tx, write),
        console_edits=changes.between(current.files, trees),
    )


async def change(call: OperatorCall, request: changes.Request) -> pb.Applied:
    """Check and publish a change. Every way of changing settings comes here."""
    before = await lock_running(call)
    previewed = getattr(request, "previewed_version", 0)
    if previewed not in (0, before.config.version):
        raise sentences.refusal(Reason.REASON_CONFLICT, "moved-on")
    proposal = await changes.proposal_for(call, before, request)
    if proposal.stale and not previewed:
        raise Refused(Reason.REASON_CONFLICT, "operator.stale-file", file=proposal.stale[0])
    applied = await publish(call, before.config, proposal, force=request.force, note=request.note)
    if isinstance(request, pb.ApplyConfigRequest | pb.ReloadConfigRequest):
        applied.kept.extend(c.setting for c in edits.changes(proposal.files, proposal.config.trees))
    return applied
