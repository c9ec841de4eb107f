"""The endgame's switches, the server's boosts and the auction house."""

from aiohttp import web

from minecake.admin.v1 import endgame_pb2 as pb
from minecake_admin.console.visit import Page, Visit
from minecake_economy.boosts.settings import BoostsSettings


async def endgame_page(visit: Visit) -> web.Response:
    query = visit.request.query
    before, seller = visit.number(query.get("before")), query.get("seller", "")
    return visit.render(
        "endgame",
        endgame=await visit.call(pb.GetEndgameRequest(seller=seller, before=before)),
        gains=list(visit.runtime.config.current[BoostsSettings].types),
    )


async def start_boost(visit: Visit) -> web.Response:
    await visit.change(pb.StartBoostRequest(**visit.typed("gain", "multiplier", "minutes")))
    return visit.done("boost-started")


async def stop_boost(visit: Visit) -> web.Response:
    await visit.change(pb.StopBoostRequest(**visit.typed("gain")))
    return visit.done("boost-stopped")


async def remove_listing(visit: Visit) -> web.Response:
    await visit.change(pb.RemoveListingRequest(id=visit.number(visit.form.get("id"))))
    return visit.done("listing-removed")


PAGES = [
    Page(
        "/endgame",
        endgame_page,
        {"start": start_boost, "stop": stop_boost, "remove": remove_listing},
    )
]
