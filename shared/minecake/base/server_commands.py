"""A reward may be commands for the game server's console, in which a player is named."""

import re
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from minecake.base.explanations import Explainer, Invalid

explain = Explainer(__file__)

_PLACEHOLDER = re.compile(r"\{(name|uuid)\}")
_OTHER_PLACEHOLDER = re.compile(
    r"\{(?!(?:name|uuid)\})\w+\}|[%<](?:player|player_name|username)[%>]"
)
_HARMLESS_NAME = re.compile(r"[.*]?[A-Za-z0-9_]+")
"""Floodgate puts a dot or a star before a Bedrock name."""


def _checked(template: str) -> str:
    if not template.isprintable():
        raise Invalid(explain("command-of-several-lines"))
    if found := _OTHER_PLACEHOLDER.search(template):
        raise Invalid(explain("command-placeholder", found=found[0]))
    if not (line := template.strip().removeprefix("/")):
        raise Invalid(explain("empty-command"))
    return line


ServerCommands = Annotated[
    tuple[Annotated[str, Field(max_length=1000), AfterValidator(_checked)], ...],
    BeforeValidator(lambda value: [value] if isinstance(value, str) else value),
    Field(max_length=20),
]
"""The key of such a setting starts with `console`, which lets it hold other plugins' markup."""


def line_for(template: str, name: str, uuid: str) -> str:
    """Fill a command in. The UUID stands in for a name that a console could read as more."""
    name = name.replace(" ", "_")
    values = {"name": name if _HARMLESS_NAME.fullmatch(name) else uuid, "uuid": uuid}
    return _PLACEHOLDER.sub(lambda placeholder: values[placeholder[1]], template)
