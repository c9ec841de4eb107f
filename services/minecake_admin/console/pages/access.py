"""This page manages operators' accounts and API keys."""

from aiohttp import web

from minecake.admin.v1 import access_pb2 as pb
from minecake.base.api import ROLES, SCOPES
from minecake_admin.console.request_context import Page, RequestContext


async def access_page(context: RequestContext) -> web.Response:
    access = await context.call(pb.ListAccessRequest())
    return context.render("access", access=access, roles=ROLES, scopes=SCOPES)


async def add(context: RequestContext) -> web.Response:
    await context.change(
        pb.SaveOperatorRequest(create=True, **context.typed("name", "role", "password"))
    )
    return context.done("saved")


async def edit(context: RequestContext) -> web.Response:
    if context.form.get("way") == "remove":
        await context.change(pb.RemoveOperatorRequest(**context.typed("name")))
    else:
        await context.change(pb.SaveOperatorRequest(**context.typed("name", "role", "password")))
    return context.done("saved")


async def create_key(context: RequestContext) -> None:
    request = pb.CreateKeyRequest(
        scopes=context.form.get("scopes", "").split(), **context.typed("name")
    )
    context.result = (await context.change(request)).key
    context.form = {}


async def revoke_key(context: RequestContext) -> web.Response:
    await context.change(pb.RevokeKeyRequest(**context.typed("name")))
    return context.done("revoked")


PAGES = [
    Page(
        "/access", access_page, {"add": add, "edit": edit, "key": create_key, "revoke": revoke_key}
    )
]
