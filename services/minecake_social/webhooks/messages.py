"""These subscribers write each event once for every webhook that asks for it."""

import re
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any

from minecake.base.clock import to_datetime
from minecake.base.phrases import Phrase, Value, duration
from minecake.base.values import Names
from minecake.config.texts import LANGUAGES
from minecake.internal.v1.inbox_pb2 import LeadRaised, Milestone, OrderBlocked
from minecake.modifiers.rules import gain_of
from minecake.modifiers.wording import gain_name
from minecake.runtime.subscriptions import Subscriber
from minecake.runtime.unit_of_work import UnitOfWork
from minecake.text.translations import fill
from minecake.text.translator import OperatorTranslator, plain
from minecake_social.webhooks import rules, store, variables
from minecake_social.webhooks.rules import Message
from minecake_social.webhooks.settings import WebhooksSettings

Data = Mapping[str, str | int]

_EVENTS = {
    "find": "diabetic",
    "cake-event": "cake",
    "koth-won": "koth",
    "operator-event": "event",
    "jar-event": "event",
    "server-boost": "boost",
    **{kind: kind for kind in ("prestige", "ascension", "vote-party", "announcement")},
}
_BOLD = re.compile("</?(?:bold|b)>")


async def queue_milestones(work: UnitOfWork, milestones: Sequence[Milestone]) -> None:
    for milestone in milestones:
        event = _EVENTS[milestone.kind]
        await _queue(work, event, milestone.at_ms, *_described(work, event, milestone))


async def queue_leads(work: UnitOfWork, leads: Sequence[LeadRaised]) -> None:
    for lead in leads:
        for player in await work.players.by_holders([lead.holder]):
            data = {"player": player.name, "uuid": str(player.uuid), "kind": lead.kind}
            kind = Phrase(f"lead.in-short.{lead.kind}")
            await _queue(work, "lead", lead.at_ms, {"name": player.name, "kind": kind}, data)


async def queue_blocked_orders(work: UnitOfWork, orders: Sequence[OrderBlocked]) -> None:
    for order in orders:
        data = {"source": order.source, "reference": order.reference, "problem": order.problem}
        await _queue(work, "blocked-order", order.at_ms, data, data)


def message_of(work: UnitOfWork, language: str, phrase: Phrase, at_ms: int, data: Data) -> Message:
    """Write a text as it is, and for Discord, where only the template's own bold has an effect."""
    translator = OperatorTranslator(work.config, language)
    template = plain(_BOLD.sub("**", work.config[LANGUAGES[language]].by_key[phrase.key]))

    def escaped(value: Value) -> str:
        return rules.as_text_in_discord(plain(translator.show(value)))

    return Message(
        type=f"minecake.{phrase.key.removeprefix('webhook.').replace('-', '_')}",
        timestamp=to_datetime(at_ms).isoformat(timespec="milliseconds"),
        data={**data, "text": plain(translator.show(phrase))},
        markdown=fill(template, phrase.values, escaped, language),
    )


async def _queue(
    work: UnitOfWork, event: str, at_ms: int, values: Mapping[str, Value], data: Data
) -> None:
    phrase = Phrase(f"webhook.{event}", **values)
    for key, webhook in work.config[WebhooksSettings].webhooks.items():
        if event in webhook.events and not variables.lack_of(
            work.runtime.environment, key, webhook
        ):
            await store.add(work, key, message_of(work, webhook.language, phrase, at_ms, data))


def _described(work: UnitOfWork, event: str, one: Milestone) -> tuple[dict[str, Value], Data]:
    """Return the values of a milestone's text, and its fields for programs."""
    world: Value = work.game.worlds.get(one.space, one.space) or Phrase("jar.everywhere")
    what = Names.model_construct(fr=one.what.get("fr", ""), en=one.what.get("en", ""))
    values: dict[str, Value] = {"name": one.player_name, "world": world, "what": what}
    values |= {"number": one.number, "time": duration(one.number * 1000, exact=True)}
    values["multiplier"] = Decimal(one.multiplier or 1)
    period: Data = {"multiplier": one.multiplier, "seconds": one.number}
    data: Data = {}
    match event:
        case "diabetic":
            item = f"{one.space}:diabetic"
            values["item"] = work.game.items.get(item, item)
            data = {"player": one.player_name, "world": one.space, "item": item}
        case "cake":
            data = {"player": one.player_name, **period}
        case "prestige" | "ascension":
            data = {"player": one.player_name, "level": one.number}
        case "koth":
            data = {"gang": what.fr, "players": one.player_name}
        case "event":
            data = {"world": one.space, "cause": one.kind.removesuffix("-event"), **period}
        case "boost":
            values["gain"] = gain_name(work.config, one.gain)
            data = {"player": one.player_name, "gain": gain_of(one.gain), **period}
        case "vote-party":
            data = {"votes": one.number}
    return values, data


SUBSCRIPTIONS: list[Subscriber[Any]] = [
    Subscriber(Milestone, queue_milestones, only=lambda milestone: milestone.kind in _EVENTS),
    Subscriber(LeadRaised, queue_leads),
    Subscriber(OrderBlocked, queue_blocked_orders),
]
