"""Show the cards that features add to a page, and carry out their forms."""

import functools
import itertools
from collections.abc import Mapping
from pathlib import Path

from aiohttp import web

from minecake.base.registry import Registry
from minecake.runtime.cards import Action, Card
from minecake_admin.console.request_context import FormAction, RequestContext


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
    return {
        action.name: functools.partial(_carry_out, action)
        for card in _cards(registry, page)
        for action in card.actions
    }


def _cards(registry: Registry, page: str) -> list[Card]:
    return [card for card in registry.all(Card) if card.page == page]


async def _values(context: RequestContext, card: Card) -> Mapping[str, object]:
    if not card.values:
        return {}
    async with context.runtime.work() as work:
        return await card.values(work)


async def _carry_out(action: Action, context: RequestContext) -> web.Response:
    """Make a form's request.

    A field in the page's address, such as its player, comes from there.
    """
    fields = {}
    for name, typed in context.typed(*action.fields).items():
        field = action.request.DESCRIPTOR.fields_by_name[name]
        is_text = field.type == field.TYPE_STRING
        fields[name] = (
            context.request.match_info.get(name, typed) if is_text else context.number(typed)
        )
    await context.change(action.request(**fields))
    return context.done(action.done)
