"""The API keys of MINECAKE_ADMIN_KEYS have every scope. The others are in Postgres, hashed."""

import hmac
import secrets

from google.protobuf.json_format import MessageToJson

from minecake.admin.v1 import access_pb2 as pb
from minecake.base.api import SCOPES
from minecake.base.refusal import Reason, Refused, malformed
from minecake.infra.database import Connection
from minecake.runtime import api_keys, connect
from minecake.runtime.core import Runtime
from minecake.runtime.operators import OperatorCall
from minecake_admin.access import callers, key_limits
from minecake_admin.access.callers import Caller
from minecake_admin.choices import one_of

_SHORTEST_SEED = 32
_ROOT = Caller("key:(root)", SCOPES)


async def caller_with(runtime: Runtime, key: bytes) -> Caller:
    if connect.is_among(key, runtime.environment.admin_keys):
        return _ROOT
    if key.startswith((api_keys.PREFIX.encode(), api_keys.LIMITED_PREFIX.encode())):
        async with runtime.database.connection() as connection:
            if found := await api_keys.with_secret(connection, key):
                return Caller(f"key:{found.name}", found.scopes)
    raise Refused(Reason.REASON_UNAUTHENTICATED)


async def all_of(connection: Connection) -> list[pb.Key]:
    query = "SELECT name, scopes, created_ms, revoked, limits FROM api_keys ORDER BY revoked, name"
    found = []
    for row in map(dict, await connection.fetch(query)):
        limits = api_keys.limits_from(row.pop("limits"))
        found.append(pb.Key(**row, limits=limits if limits.ListFields() else None))
    return found


def derived_from(seed: str, *, is_limited: bool) -> str:
    prefix = api_keys.LIMITED_PREFIX if is_limited else api_keys.PREFIX
    return prefix + hmac.new(seed.encode(), b"key", "sha256").hexdigest()[:48]


async def create(call: OperatorCall, request: pb.CreateKeyRequest) -> pb.CreateKeyResponse:
    name = callers.checked_name(request.name)
    if 0 < len(request.seed) < _SHORTEST_SEED:
        raise malformed(f"a seed needs at least {_SHORTEST_SEED} characters").about("seed")
    asked = {one_of(scope, SCOPES, "scopes") for scope in request.scopes or [""]}
    scopes = [scope for scope in SCOPES if scope in asked]
    limits = key_limits.checked(call.config, request.limits, scopes)
    key = derived_from(request.seed or secrets.token_hex(), is_limited=bool(limits.ListFields()))
    row = name, api_keys.digest_of(key.encode()), scopes, MessageToJson(limits)
    insert = (
        "INSERT INTO api_keys (name, digest, scopes, limits, created_ms)"
        " VALUES ($1, $2, $3, $4, $5)"
        " ON CONFLICT DO NOTHING RETURNING true"
    )
    same = (
        "SELECT true FROM api_keys"
        " WHERE (name, digest, scopes, limits) = ($1, $2, $3, $4::jsonb) AND NOT revoked"
    )
    if not await call.tx.fetchval(insert, *row, call.now_ms):
        if not await call.tx.fetchval(same, *row):
            raise callers.name_taken(name)
        call.is_repeat = True
    call.details |= {"name": name, "scopes": ", ".join(scopes)}
    for field, value in limits.ListFields():
        call.details[field.name] = value if isinstance(value, str) else ", ".join(value)
    return pb.CreateKeyResponse(key=key)


async def revoke(call: OperatorCall, request: pb.RevokeKeyRequest) -> pb.RevokeKeyResponse:
    name = call.details["name"] = callers.checked_name(request.name)
    update = "UPDATE api_keys SET revoked = true WHERE name = $1 RETURNING true"
    if not await call.tx.fetchval(update, name):
        raise callers.unknown_name(name)
    return pb.RevokeKeyResponse()
