"""The history says who made each version of the configuration, when, why, and what it changed."""

from minecake.admin.v1 import catalogue_pb2 as pb
from minecake.config import store
from minecake.infra import replicas
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_admin.catalogue import changes

PAGE = 50


async def list_versions(
    work: UnitOfWork, request: pb.ListConfigVersionsRequest
) -> pb.ListConfigVersionsResponse:
    rows = await work.tx.fetch(
        """
        SELECT version, time_ms, operator, action, note,
            (details ->> 'restores')::bigint AS restores
        FROM (
            SELECT version, round(extract(epoch FROM applied_at) * 1000)::bigint AS time_ms
            FROM configs WHERE version < $1 ORDER BY version DESC LIMIT $2
        ) c LEFT JOIN LATERAL (
            SELECT operator, action, note, details FROM operator_log
            WHERE at_ms = c.time_ms AND details ->> 'version' = c.version::text ORDER BY id LIMIT 1
        ) entry ON true ORDER BY version DESC
        """,
        min(request.before or 2**63, 2**63 - 1),
        PAGE + 1,
    )
    response = pb.ListConfigVersionsResponse(
        versions=[pb.ConfigVersion(**row) for row in rows[:PAGE]], has_more=len(rows) > PAGE
    )
    if waiting := await work.tx.fetchrow("SELECT operator, note, format FROM waiting_config"):
        response.waiting.operator, response.waiting.note = waiting["operator"], waiting["note"]
        response.waiting.waiting_for.extend(await replicas.older_than(work.tx, waiting["format"]))
    return response


async def get_version(
    work: UnitOfWork, request: pb.GetConfigVersionRequest
) -> pb.GetConfigVersionResponse:
    stored = await changes.stored_version(work, request.version)
    previous = await store.latest_version(work.tx, before=stored.version)
    earlier = await store.numbered(work.tx, previous) or stored
    return pb.GetConfigVersionResponse(changes=changes.between(earlier.trees, stored.trees))
