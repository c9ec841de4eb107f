"""The MiniMessage templates of each language. The shipped ones fill in for any that are absent."""

import functools
import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from pydantic import model_serializer, model_validator

from minecake.config.model import Config, did_you_mean
from minecake.config.problems import Problem
from minecake.config.values import Settings

SHIPPED = Path(__file__).parent / "shipped"
PLACEHOLDER = re.compile(r"\{([a-z_]+)\}")
_STILL_OFFERED = {"history.kind.auction": ["name"]}
"""Placeholders that a shipped text no longer uses, and that an owner's older copy still may."""


class Templates(Settings):
    by_key: dict[str, str]

    @model_validator(mode="before")
    @classmethod
    def _over_the_shipped(cls, tree: Mapping[str, Any]) -> dict[str, Any]:
        return {"by-key": shipped(cls.file) | dict(flattened(tree))}

    @model_serializer
    def _as_written(self) -> dict[str, str]:
        return self.by_key


class French(Templates):
    file = "texts/fr.yml"


class English(Templates):
    file = "texts/en.yml"


LANGUAGES: dict[str, type[Templates]] = {"fr": French, "en": English}
LOCALES = tuple(LANGUAGES)
DEFAULT_LOCALE = "fr"


def locale_for(client_locale: str) -> str:
    language = client_locale[:2].lower()
    return language if language in LANGUAGES else DEFAULT_LOCALE


@functools.cache
def shipped(file: str) -> dict[str, Any]:
    """Read a copy of its own: in a checkout, the default configuration is the owner's to edit.

    It is JSON because every service reads it as it starts, and YAML would take a second.
    """
    texts: dict[str, Any] = json.loads((SHIPPED / f"{Path(file).stem}.json").read_bytes())
    return texts


def placeholders_of(texts: Mapping[str, str]) -> dict[str, list[str]]:
    """List the placeholders that an owner may use in each of these shipped texts."""
    return {
        key: list(dict.fromkeys([*PLACEHOLDER.findall(text), *_STILL_OFFERED.get(key, ())]))
        for key, text in texts.items()
    }


@functools.cache
def placeholders() -> dict[str, list[str]]:
    return placeholders_of(shipped(French.file))


def templates_are_usable(config: Config) -> Iterator[Problem]:
    for language in LANGUAGES.values():
        for key, template in config[language].by_key.items():
            if cause := _fault(key, template, placeholders()):
                yield Problem(language.file, tuple(key.split(".")), cause)


def _fault(key: str, template: str, known: Mapping[str, list[str]]) -> str | None:
    if key not in known:
        return f"is not a text of the game{did_you_mean(key, known)}"
    offered = known[key]
    for name in PLACEHOLDER.findall(template):
        if name not in offered:
            return f"has no {{{name}}}; it can use: {', '.join(offered) or 'no placeholder'}"
    return None


def flattened(tree: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in tree.items():
        if isinstance(value, dict):
            yield from flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value
