"""The game as it stands, its events, and a slice of a world."""

import base64

from aiohttp import web

from minecake.admin.v1 import live_pb2 as pb
from minecake.base import amounts
from minecake.base.refusal import reading
from minecake.catalogue.build import catalogue
from minecake.catalogue.kinds import RARITIES
from minecake_admin.console.visit import Page, Visit
from minecake_admin.live import slices

_FAR = 2**30


async def overview_page(visit: Visit) -> web.Response:
    overview = await visit.call(pb.GetOverviewRequest())
    return visit.render("overview", overview=overview, now_ms=visit.runtime.clock.now_ms())


async def start_event(visit: Visit) -> web.Response:
    await visit.change(pb.StartEventRequest(**visit.typed("world", "multiplier", "minutes")))
    return visit.done("event-started")


async def stop_event(visit: Visit) -> web.Response:
    await visit.change(pb.StopEventRequest(id=visit.number(visit.form.get("id"))))
    return visit.done("event-stopped")


async def map_page(visit: Visit) -> web.Response:
    config, query = visit.runtime.config.current, visit.request.query
    worlds = catalogue(config).active_worlds
    world = next((one for one in worlds if one.key == query.get("world")), worlds[0])
    visit.form = {**query, "action": "map"}
    request, picture = (
        pb.GetSliceRequest(world=world.key, upright=query.get("view") == "side"),
        None,
    )
    try:
        for axis in "xyz":
            if typed := query.get(axis, "").strip():
                with reading(axis):
                    number = amounts.to_units(typed, amounts.parse_number(typed), 1)
                setattr(request, axis, max(-_FAR, min(number, _FAR)))
        picture = await visit.call(request)
    except Exception as error:
        visit.refuse(error)
    colours = [slices.HOLE, *slices.colours(config, world)]
    return visit.render(
        "map",
        world=world,
        upright=request.upright,
        holes=picture and picture.holes,
        png=picture and base64.b64encode(picture.png).decode(),
        legend=zip(("hole", "mass", *RARITIES), colours, strict=True),
    )


PAGES = [
    Page("/", overview_page, {"start": start_event, "stop": stop_event}),
    Page("/map", map_page),
]
