"""Logging in and out, and one's own password."""

import dataclasses
import re

from aiohttp import web

from minecake.admin.v1.access_pb2 import SaveOperatorRequest
from minecake.base.refusal import reading
from minecake_admin import dispatch
from minecake_admin.access import logins
from minecake_admin.console.visit import Page, Visit, redirect


async def login_page(visit: Visit) -> web.Response:
    return visit.render("login", has_operators=await logins.has_operators(visit.runtime))


async def log_in(visit: Visit) -> web.Response:
    name, password = visit.typed("name", "password").values()
    visit.token = await logins.log_in(visit.runtime, name, password, visit.request.remote or "")
    wanted = visit.request.query.get("next", "")
    return redirect(wanted if re.fullmatch(r"(/[\w-]+)+", wanted, re.ASCII) else "/")


async def account_page(visit: Visit) -> web.Response:
    return visit.render("account")


async def log_out(visit: Visit) -> web.Response:
    await logins.log_out(visit.runtime, visit.token.encode())
    return redirect("/login")


async def change_password(visit: Visit) -> web.Response:
    assert visit.operator
    current, new = visit.typed("current", "password").values()
    name, address = visit.operator.name, visit.request.remote or ""
    with reading("current"):
        await logins.check_password(visit.runtime, name, current, address)
    for_this_alone = dataclasses.replace(visit.operator, scopes=("access",))
    # An empty one would mean "keep it".
    request = SaveOperatorRequest(name=name, password=new or " ", note="own password")
    await dispatch.dispatch(visit.runtime, for_this_alone, request)
    return visit.done("password", "/login")


PAGES = [
    Page("/login", login_page, {"login": log_in}, is_public=True),
    Page("/account", account_page, {"logout": log_out, "password": change_password}),
]
