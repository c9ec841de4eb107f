"""A webhook's URL is a secret, and decides what the backend connects to, so no file holds it."""

import base64
from typing import Annotated

from pydantic import BeforeValidator, Field, HttpUrl
from pydantic_core import PydanticCustomError

from minecake.infra.environment import BY_NAME, Environment, Variables
from minecake_social.webhooks.settings import Webhook


def _key_in(secret: str) -> bytes:
    try:
        key = base64.b64decode(secret.removeprefix("whsec_").rstrip("=") + "==")
    except ValueError:
        key = b""
    if not 24 <= len(key) <= 64:
        raise PydanticCustomError("secret", "a secret is whsec_ and 24 to 64 bytes in base 64")
    return key


class WebhookVariables(Variables):
    webhook_urls: Annotated[dict[str, HttpUrl], BY_NAME] = Field(default_factory=dict)
    webhook_secrets: Annotated[dict[str, Annotated[bytes, BeforeValidator(_key_in)]], BY_NAME] = (
        Field(default_factory=dict)
    )


def lack_of(environment: Environment, key: str, webhook: Webhook) -> str:
    """Say what keeps a webhook from being used, or return nothing."""
    variables = environment.of_feature(WebhookVariables)
    if key not in variables.webhook_urls:
        return "no-url"
    return "no-secret" if webhook.format == "json" and key not in variables.webhook_secrets else ""
