"""Access says who may do what, through operators' accounts, their logins, and API keys."""

from minecake.admin.v1 import access_pb2 as pb
from minecake.runtime.operators import operator_route
from minecake.runtime.routes import transaction_route
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_admin.access import accounts, keys


async def list_access(work: UnitOfWork, request: pb.ListAccessRequest) -> pb.ListAccessResponse:
    return pb.ListAccessResponse(
        operators=await accounts.everyone(work.tx), keys=await keys.all_of(work.tx)
    )


ROUTES = [
    transaction_route(pb.ListAccessRequest, list_access),
    operator_route(pb.SaveOperatorRequest, accounts.save),
    operator_route(pb.RemoveOperatorRequest, accounts.remove),
    operator_route(pb.CreateKeyRequest, keys.create),
    operator_route(pb.RevokeKeyRequest, keys.revoke),
]
