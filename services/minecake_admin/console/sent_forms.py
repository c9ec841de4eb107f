"""A form that was sent is kept for an hour in Postgres, which replicas share.

So a second copy of it does nothing and ends where the first did, and its sender can be redirected
to an ordinary page that shows what came of it. That page survives Back, a reload, another language
and a login.
"""

import asyncio
import time

from minecake.internal.v1.console_pb2 import SentForm
from minecake.runtime.api_keys import digest_of
from minecake.runtime.core import Runtime
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_admin.console.request_context import RequestContext

_KEPT_MS = 3600_000
_KEPT_FOR_AN_OPERATOR = 100
_MOST_BYTES_WITHOUT_A_LOGIN = 64 * 1024
_PATIENCE_SECONDS = 60


async def start(runtime: Runtime) -> None:
    runtime.work_every(600, _forget_old_forms)


async def claim(context: RequestContext) -> str | None:
    """Claim a form, or wait for its first copy and return where that one ended.

    A form that was refused may be tried again, and so may one whose replica seems to have died.
    """
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while time.monotonic() < deadline:
        async with context.runtime.database.connection() as connection:
            if await connection.fetchval(
                "INSERT INTO console_forms AS f (id, browser, operator, at_ms)"
                " VALUES ($1, $2, $3, $4) ON CONFLICT (id) DO UPDATE"
                " SET (location, is_refused) = (NULL, false) WHERE f.is_refused RETURNING true",
                *_identity(context),
            ):
                return None
            query = "SELECT location FROM console_forms WHERE id = $1 AND NOT is_refused"
            if location := await connection.fetchval(query, context.fingerprint):
                return str(location)
        await asyncio.sleep(0.1)
    return None


async def finish(context: RequestContext, location: str | None, sent: SentForm | None) -> None:
    """Record how a form ended, and drop what the page that it came from was showing.

    Without a location, as for a download, the form may be sent again.
    """
    if sent and not context.operator:
        sent.files.clear()
        if sent.ByteSize() > _MOST_BYTES_WITHOUT_A_LOGIN:
            sent.fields.clear()
    form, browser, operator, now_ms = _identity(context)
    async with context.runtime.database.connection() as connection:
        await connection.execute(
            "UPDATE console_forms SET content = NULL WHERE (id, browser) = ($1, $2)",
            context.shown_form,
            browser,
        )
        await connection.execute(
            "INSERT INTO console_forms"
            " (id, browser, operator, at_ms, location, is_refused, content)"
            " VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (id) DO UPDATE"
            " SET (operator, at_ms, location, is_refused, content) = ($3, $4, $5, $6, $7)",
            *(form, browser, operator, now_ms),
            location,
            context.refused is not None or location is None,
            sent.SerializeToString() if sent else None,
        )
        await connection.execute(
            "DELETE FROM console_forms WHERE id IN"
            " (SELECT id FROM console_forms WHERE operator = $1 ORDER BY at_ms DESC OFFSET $2)",
            operator,
            _KEPT_FOR_AN_OPERATOR,
        )


async def restore(context: RequestContext) -> None:
    """Bring back the form that a page's address names, for the browser and account that sent it."""
    if not context.shown_form:
        return
    _, browser, operator, now_ms = _identity(context)
    async with context.runtime.database.connection() as connection:
        row = await connection.fetchrow(
            "SELECT content, at_ms FROM console_forms"
            " WHERE (id, browser) = ($1, $2) AND operator IN ('', $3) AND content IS NOT NULL",
            context.shown_form,
            browser,
            operator,
        )
    if row:
        context.restore(SentForm.FromString(row["content"]), now_ms - row["at_ms"])


def _identity(context: RequestContext) -> tuple[str, bytes, str, int]:
    browser = digest_of(context.browser.encode())
    operator = context.operator.name if context.operator else ""
    return context.fingerprint, browser, operator, context.runtime.clock.now_ms()


async def _forget_old_forms(work: UnitOfWork) -> None:
    await work.tx.execute("DELETE FROM console_forms WHERE at_ms < $1", work.now_ms - _KEPT_MS)
