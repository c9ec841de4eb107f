"""The endgame's switches, the server's boosts and the auction house."""

from aiohttp import web

from minecake.admin.v1 import endgame_pb2 as pb
from minecake.game.endgame import BoostsSettings
from minecake_admin.console.request_context import Page, RequestContext


async def endgame_page(visit: RequestContext) -> web.Response:
    query = visit.request.query
    before, seller = visit.number(query.get("before")), query.get("seller", "")
    return visit.render(
        "endgame",
        endgame=await visit.call(pb.GetEndgameRequest(seller=seller, before=before)),
        gains=list(visit.runtime.config.current[BoostsSettings].types),
    )


async def start_boost(visit: RequestContext) -> web.Response:
    await visit.change(pb.StartBoostRequest(**visit.typed("gain", "multiplier", "minutes")))
    return visit.done("boost-started")


async def stop_boost(visit: RequestContext) -> web.Response:
    await visit.change(pb.StopBoostRequest(**visit.typed("gain")))
    return visit.done("boost-stopped")


async def remove_listing(visit: RequestContext) -> web.Response:
    await visit.change(pb.RemoveListingRequest(id=visit.number(visit.form.get("id"))))
    return visit.done("listing-removed")


PAGES = [
    Page(
        "/endgame",
        endgame_page,
        {"start": start_boost, "stop": stop_boost, "remove": remove_listing},
    )
]
