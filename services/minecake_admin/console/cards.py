"""Show the cards and the pages that features add, and carry out their forms."""

import functools
import itertools
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from aiohttp import web
from google.protobuf.message import Message

from minecake.base.refusal import Refused, RemoteRefusal
from minecake.base.registry import Registry
from minecake.runtime.cards import Action, Card, ConsolePage
from minecake_admin.console.request_context import FormAction, Page, RequestContext


async def card_rows(
    context: RequestContext, page: str
) -> list[list[tuple[Path, Mapping[str, object]]]]:
    """Return each row's cards, as templates with their own values."""
    cards = sorted(_cards(context.runtime.config.registry, page), key=lambda c: (c.row, c.column))
    return [
        [(card.template, await _values(context, card)) for card in row]
        for _, row in itertools.groupby(cards, key=lambda card: card.row)
    ]


def actions_of(registry: Registry, page: str) -> dict[str, FormAction]:
    return _by_name(action for card in _cards(registry, page) for action in card.actions)


def pages_of_features(registry: Registry) -> list[Page]:
    return [
        Page(page.path, functools.partial(_show, page), _by_name(page.actions))
        for page in registry.all(ConsolePage)
    ]


def _cards(registry: Registry, page: str) -> list[Card]:
    return [card for card in registry.all(Card) if card.page == page]


def _by_name(actions: Iterable[Action]) -> dict[str, FormAction]:
    return {action.name: functools.partial(_carry_out, action) for action in actions}


async def _values(context: RequestContext, card: Card) -> Mapping[str, object]:
    values: dict[str, object] = {}
    if card.report:
        values["report"] = await _ask(context, card.report)
    if card.values:
        async with context.runtime.work() as work:
            values |= await card.values(work)
    return values


async def _show(page: ConsolePage, context: RequestContext) -> web.Response:
    try:
        report = await _ask(context, page.request)
    except (Refused, RemoteRefusal) as refusal:
        report = None
        context.refuse(refusal)
    more = page.values(report) if page.values and report is not None else {}
    return context.render(page.template, report=report, section=page.section, **more)


async def _ask(context: RequestContext, kind: type[Message]) -> Any:
    query = context.request.query
    names = [field.name for field in kind.DESCRIPTOR.fields]
    return await context.call(_request(context, kind, names, lambda name: query.getall(name, [])))


async def _carry_out(action: Action, context: RequestContext) -> web.Response:
    def typed(name: str) -> list[str]:
        text = context.form.get(name, "")
        return (
            text.split() if action.request.DESCRIPTOR.fields_by_name[name].is_repeated else [text]
        )

    await context.change(_request(context, action.request, action.fields, typed))
    return context.done(action.done, action.then)


def _request(
    context: RequestContext,
    kind: type[Message],
    names: Sequence[str],
    typed: Callable[[str], list[str]],
) -> Message:
    """Make a request from texts. A field in the page's path, such as a player, is read there."""
    fields: dict[str, object] = {}
    for name in names:
        field = kind.DESCRIPTOR.fields_by_name[name]
        text = context.request.match_info.get(name) or next(iter(typed(name)), "")
        if field.is_repeated:
            fields[name] = typed(name)
        elif field.type == field.TYPE_STRING:
            fields[name] = text
        elif field.type == field.TYPE_BOOL:
            fields[name] = text == "true"
        else:
            fields[name] = context.page if name == "page" else context.number(text.strip(" #"))
    return kind(**fields)
