"""Every page is served behind the same login, CSRF check, security headers and refusals.

A form never answers with a page. It is carried out once, and its sender is redirected.
"""

import functools
import hmac
from dataclasses import replace
from pathlib import Path

from aiohttp import web

from minecake.runtime.core import Runtime
from minecake.v1.refusal_pb2 import Reason
from minecake_admin.access import logins
from minecake_admin.console import sent_forms
from minecake_admin.console.cards import actions_of, pages_of_features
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
    provided = pages_of_features(runtime.config.registry)
    for own in (*PAGES, *provided, Page("/{unknown:.*}", _no_such_page, is_public=True)):
        page = replace(
            own, actions={**own.actions, **actions_of(runtime.config.registry, own.cards)}
        )
        handle = functools.partial(_handle, runtime, page)
        app.router.add_get(page.path, handle)
        if page.actions or page.is_public:
            app.router.add_post(page.path, handle)


async def _no_such_page(context: RequestContext) -> web.Response:
    response = context.render("missing")
    response.set_status(404)
    return response


async def _handle(runtime: Runtime, page: Page, request: web.Request) -> web.Response:
    context = RequestContext(runtime, request)
    try:
        context.operator = await logins.operator_with(runtime, context.token.encode())
        is_form = request.method == "POST" and page.actions
        response = await (_receive if is_form else _show)(page, context)
    except Exception as error:
        context.refuse(error)
        response = context.render("error")
    context.set_cookies(response)
    response.headers.update(_HEADERS)
    return response


async def _show(page: Page, context: RequestContext) -> web.Response:
    if not (context.operator or page.is_public):
        return redirect("/login", next=str(context.request.rel_url))
    await sent_forms.restore(context)
    return await page.show(context)


async def _receive(page: Page, context: RequestContext) -> web.Response:
    await context.read_form()
    if context.action not in page.actions or not _is_from_our_page(context):
        raise context.refusal(Reason.REASON_FORBIDDEN, "error.expired-form")
    # Each copy of a login needs its own cookie, since the browser may keep either.
    if not page.is_public and (location := await sent_forms.claim(context)):
        return redirect(location)
    try:
        response = await _carry_out(page, context)
    except Exception as error:
        context.refuse(error)
        response = None
    if response is not None:
        await sent_forms.finish(context, response.headers.get("Location"), None)
        return response
    location = context.link(form=context.fingerprint)
    await sent_forms.finish(context, location, context.sent_form())
    return redirect(location)


async def _carry_out(page: Page, context: RequestContext) -> web.Response | None:
    if not (_has_our_csrf(context) and (context.operator or page.is_public)):
        raise context.refusal(Reason.REASON_UNCONFIRMED, "error.session-ended")
    if seen := context.form.get("seen"):
        current = RequestContext(context.runtime, context.request)
        current.operator = context.operator
        await page.show(current)
        if seen not in current.offered:
            raise context.refusal(Reason.REASON_CONFLICT, "error.outdated")
    return await page.actions[context.action](context)


def _is_from_our_page(context: RequestContext) -> bool:
    """Tell whether the console drew this form, if only before the last login."""
    request = context.request
    site = request.headers.get("Sec-Fetch-Site")
    if site not in (None, "same-origin", "none"):
        return False
    is_our_origin = request.headers.get("Origin") == f"{request.scheme}://{request.host}"
    return site == "same-origin" or is_our_origin or _has_our_csrf(context)


def _has_our_csrf(context: RequestContext) -> bool:
    given = context.form.get("csrf", "").encode(errors="replace")
    return hmac.compare_digest(given, context.csrf.encode())
