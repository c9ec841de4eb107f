"""These pages are made of the cards that features add."""

import functools
from pathlib import Path

from aiohttp import web

from minecake.admin.v1.endgame_pb2 import GetEndgameRequest
from minecake.admin.v1.engagement_pb2 import GetEngagementRequest
from minecake.admin.v1.social_pb2 import GetSocialRequest
from minecake.runtime.cards import Card
from minecake.runtime.engagement import MOST_DAYS, USUAL_DAYS
from minecake_admin.console.cards import card_rows
from minecake_admin.console.request_context import Page, RequestContext

UPTAKE = Card("systems", Path(__file__).parent.parent / "templates/uptake.html", row=1, column=2)


async def systems_page(context: RequestContext) -> web.Response:
    query = context.request.query
    request = GetEndgameRequest(
        seller=query.get("seller", ""), before=context.number(query.get("before"))
    )
    report = await context.call(request)
    return context.render("systems", report=report, cards=await card_rows(context, "systems"))


async def social_page(context: RequestContext) -> web.Response:
    request = GetSocialRequest(query=context.request.query.get("q", ""), page=context.page)
    report = await context.call(request)
    cards = await card_rows(context, "social")
    return context.render(
        "social", report=report, cards=cards, now_ms=context.runtime.clock.now_ms()
    )


async def moderation_page(context: RequestContext) -> web.Response:
    return context.render("moderation", cards=await card_rows(context, "moderation"))


async def engagement_page(context: RequestContext) -> web.Response:
    days = min(context.number(context.request.query.get("days")) or USUAL_DAYS, MOST_DAYS)
    report = await context.call(GetEngagementRequest(days=days))
    cards = await card_rows(context, "engagement")
    return context.render("engagement", report=report, cards=cards, days=days)


async def page_of_cards(name: str, context: RequestContext) -> web.Response:
    return context.render("of_cards", section=name, cards=await card_rows(context, name))


PAGES = [
    *(
        Page(f"/{name}", functools.partial(page_of_cards, name), cards=name)
        for name in ("orders", "calendar", "integrations")
    ),
    Page("/moderation", moderation_page, cards="moderation"),
    Page("/engagement", engagement_page, cards="engagement"),
    Page("/systems", systems_page, cards="systems"),
    Page("/social", social_page, cards="social"),
]
