"""What every page shares: logging in, CSRF, security headers, and what a refused form shows."""

import functools
import hmac
from pathlib import Path

from aiohttp import web

from minecake.base.refusal import Reason
from minecake.runtime.core import Runtime
from minecake_admin.access import logins
from minecake_admin.console.pages import PAGES
from minecake_admin.console.visit import Page, Visit, redirect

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
    for page in PAGES:
        handle = functools.partial(_handle, runtime, page)
        app.router.add_get(page.path, handle)
        if page.actions:
            app.router.add_post(page.path, handle)


async def _handle(runtime: Runtime, page: Page, request: web.Request) -> web.Response:
    visit = Visit(runtime, request)
    try:
        response = await _answer(page, visit)
    except Exception as error:
        visit.refuse(error)
        response = visit.render("error")
    visit.set_cookies(response)
    response.headers.update(_HEADERS)
    return response


async def _answer(page: Page, visit: Visit) -> web.Response:
    visit.operator = await logins.operator_with(visit.runtime, visit.token.encode())
    if not (visit.operator or page.is_public):
        return redirect("/login", next=visit.request.rel_url.raw_path)
    if visit.request.method == "POST":
        await visit.read_form()
        action = page.actions.get(visit.action)
        if not (action and _is_from_our_page(visit)):
            raise visit.refusal(Reason.REASON_FORBIDDEN, "error.expired-form")
        try:
            if (outcome := await action(visit)) is not None:
                return outcome
        except Exception as error:
            visit.refuse(error)
    return await page.show(visit)


def _is_from_our_page(visit: Visit) -> bool:
    site = visit.request.headers.get("Sec-Fetch-Site", "same-origin")
    given = visit.form.get("csrf", "").encode(errors="replace")
    return site in ("same-origin", "none") and hmac.compare_digest(given, visit.csrf.encode())
