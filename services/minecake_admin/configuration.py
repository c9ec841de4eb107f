"""Replacing the running configuration."""

import asyncio

from minecake.admin.v1 import admin_pb2 as pb
from minecake.config.apply import apply
from minecake.config.problems import ConfigError
from minecake.refusal import Reason, Refused, RemoteRefusal
from minecake.runtime import subjects
from minecake.runtime.routes import write_route
from minecake.runtime.work import Work


async def apply_config(work: Work, request: pb.ApplyConfigRequest) -> pb.ApplyConfigResponse:
    try:
        config = await asyncio.to_thread(work.runtime.schema.load, dict(request.files))
    except ConfigError as error:
        refusal = Refused(Reason.REASON_INVALID_CONFIG).message(work.config)
        refusal.message += f"\n{error}"
        raise RemoteRefusal(refusal) from error
    applied = await apply(work.tx, config, work.now_ms, regenerate=request.regenerate)
    work.publish(subjects.CONFIG_CHANGED)
    return pb.ApplyConfigResponse(
        version=applied.version,
        regenerated=applied.outdated if request.regenerate else (),
        awaiting_regeneration=() if request.regenerate else applied.outdated,
    )


ROUTES = [write_route(pb.ApplyConfigRequest, apply_config)]
