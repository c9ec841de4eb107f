"""Gangs, private mines, KOTH, airdrops and the seasons' dates."""

from aiohttp import web

from minecake.admin.v1 import social_pb2 as pb
from minecake_admin.console.request_context import Page, RequestContext


async def social_page(visit: RequestContext) -> web.Response:
    social = await visit.call(pb.GetSocialRequest(query=visit.request.query.get("q", "")))
    return visit.render("social", social=social, now_ms=visit.runtime.clock.now_ms())


async def rename(visit: RequestContext) -> web.Response:
    await visit.change(pb.RenameGangRequest(**visit.typed("gang", "name", "tag")))
    return visit.done("saved")


async def disband(visit: RequestContext) -> web.Response:
    await visit.change(pb.DisbandGangRequest(**visit.typed("gang")))
    return visit.done("disbanded")


async def start_koth(visit: RequestContext) -> web.Response:
    await visit.change(pb.StartKothRequest())
    return visit.done("koth-started")


async def stop_koth(visit: RequestContext) -> web.Response:
    await visit.change(pb.StopKothRequest())
    return visit.done("koth-stopped")


async def start_airdrop(visit: RequestContext) -> web.Response:
    await visit.change(pb.StartAirdropRequest())
    return visit.done("airdrop")


_ACTIONS = {
    "rename": rename,
    "disband": disband,
    "koth": start_koth,
    "stop": stop_koth,
    "airdrop": start_airdrop,
}
PAGES = [Page("/social", social_page, _ACTIONS)]
