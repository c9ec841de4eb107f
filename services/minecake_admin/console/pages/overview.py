"""These pages show the game as it stands, its events, and a slice of a world."""

import base64

from aiohttp import web

from minecake.admin.v1 import live_pb2 as pb
from minecake.base import amounts
from minecake.base.refusal import reading
from minecake.catalogue.build import catalogue
from minecake.catalogue.kinds import RARITIES
from minecake_admin.console.cards import card_rows
from minecake_admin.console.request_context import Page, RequestContext
from minecake_admin.live import slices

_FAR = 2**30


async def overview_page(context: RequestContext) -> web.Response:
    overview = await context.call(pb.GetOverviewRequest())
    cards = await card_rows(context, "overview")
    return context.render(
        "overview", overview=overview, cards=cards, now_ms=context.runtime.clock.now_ms()
    )


async def start_event(context: RequestContext) -> web.Response:
    await context.change(pb.StartEventRequest(**context.typed("world", "multiplier", "minutes")))
    return context.done("event-started")


async def stop_event(context: RequestContext) -> web.Response:
    await context.change(pb.StopEventRequest(id=context.number(context.form.get("id"))))
    return context.done("event-stopped")


async def map_page(context: RequestContext) -> web.Response:
    config = context.runtime.config.current
    query = context.request.query
    worlds = catalogue(config).active_worlds
    world = next((one for one in worlds if one.key == query.get("world")), worlds[0])
    context.form = {**query, "action": "map"}
    request = pb.GetSliceRequest(world=world.key, upright=query.get("view") == "side")
    picture = None
    try:
        for axis in "xyz":
            if typed := query.get(axis, "").strip():
                with reading(axis):
                    number = amounts.to_units(typed, amounts.parse_number(typed), 1)
                setattr(request, axis, max(-_FAR, min(number, _FAR)))
        picture = await context.call(request)
    except Exception as error:
        context.refuse(error)
    colours = [slices.HOLE, *slices.colours(config, world)]
    return context.render(
        "map",
        world=world,
        upright=request.upright,
        holes=picture and picture.holes,
        png=picture and base64.b64encode(picture.png).decode(),
        legend=zip(("hole", "mass", *RARITIES), colours, strict=True),
    )


PAGES = [
    Page("/", overview_page, {"start": start_event, "stop": stop_event}, cards="overview"),
    Page("/map", map_page),
]
