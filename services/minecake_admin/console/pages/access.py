"""Operators' accounts and API keys."""

from aiohttp import web

from minecake.admin.v1 import access_pb2 as pb
from minecake.base.api import ROLES, SCOPES
from minecake_admin.console.visit import Page, Visit


async def access_page(visit: Visit) -> web.Response:
    access = await visit.call(pb.ListAccessRequest())
    return visit.render("access", access=access, roles=ROLES, scopes=SCOPES)


async def add(visit: Visit) -> web.Response:
    await visit.change(
        pb.SaveOperatorRequest(create=True, **visit.typed("name", "role", "password"))
    )
    return visit.done("saved")


async def edit(visit: Visit) -> web.Response:
    if visit.form.get("way") == "remove":
        await visit.change(pb.RemoveOperatorRequest(**visit.typed("name")))
    else:
        await visit.change(pb.SaveOperatorRequest(**visit.typed("name", "role", "password")))
    return visit.done("saved")


async def create_key(visit: Visit) -> None:
    request = pb.CreateKeyRequest(
        scopes=visit.form.get("scopes", "").split(), **visit.typed("name")
    )
    visit.result, visit.form = (await visit.change(request)).key, {}


async def revoke_key(visit: Visit) -> web.Response:
    await visit.change(pb.RevokeKeyRequest(**visit.typed("name")))
    return visit.done("revoked")


PAGES = [
    Page(
        "/access", access_page, {"add": add, "edit": edit, "key": create_key, "revoke": revoke_key}
    )
]
