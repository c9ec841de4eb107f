"""The economy, the audit, the log, and their CSV files."""

from aiohttp import web

from minecake.admin.v1 import books_pb2 as pb
from minecake_admin.books.sums import MAX_DAYS
from minecake_admin.console import charts
from minecake_admin.console.visit import Page, Visit, download


async def economy_page(visit: Visit) -> web.Response:
    currency, days = _period(visit)
    economy = await visit.call(pb.GetEconomyRequest(currency=currency, days=days))
    chart = charts.of(economy)
    return visit.render("economy", economy=economy, chart=chart, currency=currency, days=days)


async def audit_page(visit: Visit) -> web.Response:
    return visit.render("audit")


async def audit(visit: Visit) -> None:
    visit.result = await visit.call(pb.AuditRequest())


async def unpark(visit: Visit) -> web.Response:
    is_replay = visit.form.get("way") == "replay"
    kind = pb.ReplayParkedGainsRequest if is_replay else pb.DiscardParkedGainsRequest
    await visit.change(kind(id=visit.number(visit.form.get("id"))))
    return visit.done("replayed" if is_replay else "discarded")


async def log_page(visit: Visit) -> web.Response:
    query = visit.request.query
    request = pb.GetLogRequest(before=visit.number(query.get("before")), player=query.get("player"))
    return visit.render("log", log=await visit.call(request))


async def csv_file(visit: Visit) -> web.Response:
    table, (currency, days) = visit.request.match_info["table"], _period(visit)
    request = pb.ExportCsvRequest(
        table=table,
        currency=currency,
        days=days,
        player=visit.request.query.get("player"),
        french=visit.language == "fr",
    )
    return download(f"{table}.csv", (await visit.call(request)).csv, "text/csv")


def _period(visit: Visit) -> tuple[str, int]:
    query = visit.request.query
    return query.get("currency", "cookies"), min(visit.number(query.get("days"), 1), MAX_DAYS)


PAGES = [
    Page("/economy", economy_page),
    Page("/audit", audit_page, {"audit": audit, "unpark": unpark}),
    Page("/log", log_page),
    Page("/csv/{table:[a-z]+}", csv_file),
]
