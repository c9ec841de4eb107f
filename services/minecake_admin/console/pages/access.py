"""This page manages operators' accounts and API keys."""

from aiohttp import web

from minecake.admin.v1 import access_pb2 as pb
from minecake.base.api import ROLES, SCOPES
from minecake.base.refusal import Reason
from minecake_admin.access import keys
from minecake_admin.console.request_context import Page, RequestContext

_KEY_SHOWN_MS = 5 * 60_000


async def access_page(context: RequestContext) -> web.Response:
    access = await context.call(pb.ListAccessRequest())
    key = ""
    if context.result is not None:
        is_same_session = context.form["csrf"] == context.csrf
        if is_same_session and context.form_age_ms < _KEY_SHOWN_MS:
            key = keys.derived_from(_seed(context), is_limited=bool(_limits(context).ListFields()))
        context.form = {}
    return context.render("access", access=access, new_key=key, roles=ROLES, scopes=SCOPES)


async def add(context: RequestContext) -> web.Response:
    await context.change(
        pb.SaveOperatorRequest(create=True, **context.typed("name", "role", "password"))
    )
    return context.done("saved")


async def edit(context: RequestContext) -> web.Response:
    """Save an account. Its role is sent only if it was changed on this page."""
    request = pb.SaveOperatorRequest(**context.typed("name", "password"))
    role, shown_role = context.typed("role", "shown_role").values()
    if role != shown_role:
        request.role = role
        request.expected_role = shown_role
    await context.change(request)
    return _done_with_account(context, "saved")


async def remove(context: RequestContext) -> web.Response:
    await context.change(pb.RemoveOperatorRequest(**context.typed("name")))
    return _done_with_account(context, "account-removed")


def _done_with_account(context: RequestContext, done: str) -> web.Response:
    """Send admins who changed their own account to a page that any role may open."""
    assert context.operator
    return context.done(done, "/account" if context.form["name"] == context.operator.name else "")


async def create_key(context: RequestContext) -> None:
    """Create a key. It is never stored, so its page derives it again from the same seed."""
    scopes = context.form.get("scopes", "").split()
    if not scopes:
        raise context.refusal(Reason.REASON_BAD_USAGE, "error.no-scope", "scopes")
    request = pb.CreateKeyRequest(
        scopes=scopes, seed=_seed(context), limits=_limits(context), **context.typed("name")
    )
    await context.change(request)
    context.result = pb.CreateKeyResponse()


def _limits(context: RequestContext) -> pb.KeyLimits:
    sources, assets, most, daily = context.typed(
        "sources", "assets", "max_amount", "max_daily"
    ).values()
    return pb.KeyLimits(
        sources=sources.replace(",", " ").split(),
        assets=[asset for asset in assets.split(",") if asset.strip()],
        max_amount=most.strip(),
        max_daily=daily.strip(),
    )


def _seed(context: RequestContext) -> str:
    return context.secret_for(f"key {context.form.get('request_id')} {context.form.get('name')}")


async def revoke_key(context: RequestContext) -> web.Response:
    await context.change(pb.RevokeKeyRequest(**context.typed("name")))
    return context.done("revoked")


_ACTIONS = {"add": add, "edit": edit, "remove": remove, "key": create_key, "revoke": revoke_key}
PAGES = [Page("/access", access_page, _ACTIONS)]
