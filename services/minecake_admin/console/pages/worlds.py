"""The catalogue, and each world's form."""

import json
import re

from aiohttp import web

from minecake.admin.v1 import catalogue_pb2 as pb
from minecake.base import amounts
from minecake.base.refusal import Reason, Refused
from minecake.catalogue.kinds import CRAFTED, RARITIES
from minecake_admin.catalogue import worlds
from minecake_admin.console.pages.previews import save_once_previewed, saved
from minecake_admin.console.visit import Page, Visit

_NOT_SETTINGS = {"action", "csrf", "request_id", "key", "revision", "original"}
_NOT_SETTINGS |= {"note", "save", "force", "previewed"}  # the preview's
_NUMBERS = re.compile(r"radius|m..-y|hardness|jar|rates\..*|.*\.(level|seconds)")


async def catalogue_page(visit: Visit) -> web.Response:
    return visit.render("worlds", catalogue=await visit.call(pb.ListWorldsRequest()))


async def move(visit: Visit) -> web.Response | None:
    key, order, revision = visit.typed("key", "order", "revision").values()
    others = [other for other in order.split() if other != key]
    others.insert(visit.number(visit.form.get("place"), 1) - 1, key)
    request = pb.ReorderWorldsRequest(order=others, order_revision=revision)
    return saved(visit, await save_once_previewed(visit, "order", request))


async def switch(visit: Visit) -> web.Response | None:
    request = pb.SaveWorldRequest(**visit.typed("key", "revision"), settings=visit.typed("active"))
    return saved(visit, await save_once_previewed(visit, "world", request))


async def world_page(visit: Visit) -> web.Response:
    key, config = visit.request.match_info.get("key"), visit.runtime.config.current
    listed = await visit.call(pb.ListWorldsRequest())
    world = next((world for world in listed.worlds if world.key == key), None)
    if key and not world:
        raise Refused(Reason.REASON_UNKNOWN_WORLD, world=key)
    template = visit.form.get("template", visit.request.query.get("template", ""))
    starting = worlds.starting_settings(config, template) | {"template": template}
    values = _as_shown(visit, dict(world.settings) if world else starting)
    theirs: list[tuple[str, str, str]] = []
    if world and visit.reason == Reason.REASON_CONFLICT:
        # Their changes come into the form, and what was typed here stays on top of them.
        original, mine = _original(visit), _changed(visit)
        names = sorted(original.keys() | values.keys())
        each = ((name, original.get(name, ""), values.get(name, "")) for name in names)
        theirs = [(name, old, new) for name, old, new in each if old != new]
        visit.form = mine | visit.typed("action", "note")
    return visit.render(
        "world",
        world=world,
        values=values,
        original=visit.form.get("original") or json.dumps(values if world else {}),
        revision=visit.form.get("revision", world.revision if world else ""),
        inherited=_as_shown(
            visit, dict(world.inherited) if world else worlds.given_by(config, template)
        ),
        theirs=theirs,
        rarities=RARITIES,
        crafted=CRAFTED,
    )


async def save_world(visit: Visit) -> web.Response | None:
    request = pb.SaveWorldRequest(
        key=visit.request.match_info.get("key") or visit.form.get("key", "").strip().lower(),
        revision=visit.form.get("revision", ""),
        settings=_changed(visit),
        regenerate=True,
    )
    return saved(visit, await save_once_previewed(visit, "world", request), "/worlds")


async def regenerate(visit: Visit) -> web.Response:
    await visit.change(pb.RegenerateWorldRequest(key=visit.request.match_info["key"]))
    return visit.done("regenerated", "/worlds")


def _as_shown(visit: Visit, settings: dict[str, str]) -> dict[str, str]:
    return {
        name: amounts.readable(value, visit.language) if _NUMBERS.fullmatch(name) else value
        for name, value in settings.items()
    }


def _original(visit: Visit) -> dict[str, str]:
    try:
        return dict(json.loads(visit.form.get("original", "")))
    except (ValueError, TypeError):
        raise visit.refusal(Reason.REASON_MALFORMED, "error.expired-form") from None


def _changed(visit: Visit) -> dict[str, str]:
    """Only what was typed over, so that a conflict can keep both people's changes."""
    original = _original(visit)
    return {
        name: value
        for name, value in visit.form.items()
        if name not in _NOT_SETTINGS and (value != original.get(name, "") or not original)
    }


PAGES = [
    Page("/worlds", catalogue_page, {"move": move, "switch": switch}),
    Page("/new-world", world_page, {"world": save_world}),
    Page("/worlds/{key}", world_page, {"world": save_world, "regenerate": regenerate}),
]
