"""These are the settings of webhooks.yml."""

from typing import Annotated, Literal

from pydantic import Field

from minecake.base.values import Key, Model, Settings

EventName = Literal[
    "diabetic",
    "cake",
    "prestige",
    "ascension",
    "koth",
    "event",
    "boost",
    "vote-party",
    "announcement",
    "lead",
    "blocked-order",
]


class Webhook(Model):
    format: Literal["discord", "json"]
    language: Literal["fr", "en"] = "fr"
    events: tuple[EventName, ...]


class WebhooksSettings(Settings):
    file = "webhooks.yml"
    stand_in = "{webhooks: {}}"

    webhooks: Annotated[dict[Key, Webhook], Field(max_length=20)]
