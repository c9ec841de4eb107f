"""Every page is served behind the same login, CSRF check, security headers and refusals."""

import functools
import hmac
from dataclasses import replace
from pathlib import Path

from aiohttp import web

from minecake.runtime.core import Runtime
from minecake.v1.refusal_pb2 import Reason
from minecake_admin.access import logins
from minecake_admin.console.cards import actions_of
from minecake_admin.console.pages import PAGES
from minecake_admin.console.request_context import Page, RequestContext, redirect

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'self'; script-src 'self';"
    " img-src 'self' data:; connect-src 'self'; form-action 'self'; frame-ancestors 'none';"
    " base-uri 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def add_to(app: web.Application, runtime: Runtime) -> None:
    app.router.add_static("/static", Path(__file__).parent / "static")
    for own in PAGES:
        page = replace(
            own, actions={**own.actions, **actions_of(runtime.config.registry, own.cards)}
        )
        handle = functools.partial(_handle, runtime, page)
        app.router.add_get(page.path, handle)
        if page.actions:
            app.router.add_post(page.path, handle)


async def _handle(runtime: Runtime, page: Page, request: web.Request) -> web.Response:
    context = RequestContext(runtime, request)
    try:
        response = await _answer(page, context)
    except Exception as error:
        context.refuse(error)
        response = context.render("error")
    context.set_cookies(response)
    response.headers.update(_HEADERS)
    return response


async def _answer(page: Page, context: RequestContext) -> web.Response:
    context.operator = await logins.operator_with(context.runtime, context.token.encode())
    if not (context.operator or page.is_public):
        return redirect("/login", next=context.request.rel_url.raw_path)
    if context.request.method == "POST":
        await context.read_form()
        action = page.actions.get(context.action)
        if not (action and _is_from_our_page(context)):
            raise context.refusal(Reason.REASON_FORBIDDEN, "error.expired-form")
        try:
            if (outcome := await action(context)) is not None:
                return outcome
        except Exception as error:
            context.refuse(error)
    return await page.show(context)


def _is_from_our_page(context: RequestContext) -> bool:
    site = context.request.headers.get("Sec-Fetch-Site", "same-origin")
    given = context.form.get("csrf", "").encode(errors="replace")
    return site in ("same-origin", "none") and hmac.compare_digest(given, context.csrf.encode())
