"""Settings are made of these types, each of which reads a value as people write it."""

import re
import unicodedata
from collections.abc import Callable
from decimal import Decimal
from typing import Annotated, Any, ClassVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainSerializer,
    model_validator,
)

from minecake.base import amounts
from minecake.base.explanations import Explainer, Invalid
from minecake.v1 import reply_pb2

explain = Explainer(__file__)


class Model(BaseModel):
    """A model is immutable, has kebab-case keys, and refuses keys that it does not know."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", alias_generator=lambda name: name.replace("_", "-")
    )


class Settings(Model):
    """Each subclass describes the content of one file."""

    file: ClassVar[str]
    stand_in: ClassVar[str] = ""
    """This YAML stands in for the file in a configuration that is older than its feature. It must
    change nothing for players, and refer to nothing but Cookies, which every game has."""


def _reads(read: Callable[[str], object]) -> BeforeValidator:
    def validate(value: object) -> object:
        try:
            return read(value) if isinstance(value, str) else value
        except amounts.AmountError as error:
            readings = dict(zip(("small", "large"), error.readings, strict=False))
            raise Invalid(explain(f"amount-{error.cause}", typed=error.text, **readings)) from None

    return BeforeValidator(validate)


def _matches(pattern: str, wanted: str) -> AfterValidator:
    def check(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise Invalid(explain(f"not-{wanted}", typed=text[:40]))
        return text

    return AfterValidator(check)


def _whole(text: str) -> int:
    return amounts.to_units(text, amounts.parse_number(text), 1)


def _money(text: str) -> int:
    return amounts.to_units(text, amounts.parse_number(text), amounts.MILLI)


def _small(text: str) -> Decimal:
    return amounts.parse_number(text.lstrip("x\u00d7"), small=True)


def _printable(text: str) -> str:
    if "\ufffd" in text or re.search(r"^\?+$|\?\w|Ã[\x80-¿‰]", text):
        raise Invalid(explain("lost-characters", typed=text))
    return unicodedata.normalize("NFC", " ".join(text.split()))


_AS_DECIMAL = PlainSerializer(lambda number: f"{number.normalize():f}", when_used="json")

Whole = Annotated[int, _reads(_whole)]
Count = Annotated[Whole, Field(ge=1, le=10**9)]
Money = Annotated[
    int, _reads(_money), Field(ge=0), PlainSerializer(amounts.exact, when_used="json")
]
"""Money is written in Cookies and held in thousandths."""
Number = Annotated[Decimal, _reads(_small), Field(gt=0, le=1000), _AS_DECIMAL]
Percent = Annotated[
    Decimal, _reads(lambda text: _small(text.rstrip("% "))), Field(ge=0, le=100), _AS_DECIMAL
]
Switch = Annotated[bool, _reads(lambda text: {"oui": "yes", "non": "no"}.get(text.lower(), text))]
Colour = Annotated[str, _matches("#[0-9A-Fa-f]{6}", "a-colour"), AfterValidator(str.upper)]
Key = Annotated[str, _matches("[a-z][a-z0-9_]{0,31}", "a-key")]
GameId = Annotated[str, _matches("([a-z0-9_.-]+:)?[a-z0-9_./-]+", "an-id")]
Link = Annotated[str, _matches(r"https?://[^\s'\"<>\\§]{1,250}", "a-link")]
PERMISSION = r"[a-z0-9_-]{1,32}(\.[a-z0-9_-]{1,32}){1,5}"
Permission = Annotated[str, AfterValidator(str.lower), _matches(PERMISSION, "a-permission")]
Label = Annotated[str, AfterValidator(_printable), Field(min_length=1, max_length=64)]


class Names(Model):
    """This holds a name in each language. A plain text serves for both."""

    fr: Label
    en: Label

    @model_validator(mode="before")
    @classmethod
    def _one_for_both(cls, value: Any) -> Any:
        return {"fr": value, "en": value} if isinstance(value, str) else value

    @classmethod
    def as_typed(cls, text: str) -> "Names":
        """Wrap a player's own text, to which the rules for configuration files do not apply."""
        return cls.model_construct(fr=text, en=text)

    def by_locale(self) -> dict[str, str]:
        return {"fr": self.fr, "en": self.en}


class Look(Model):
    """A look says how a block or an item is drawn. A plain id is a vanilla one."""

    nexo: GameId | None = None
    vanilla: GameId

    @model_validator(mode="before")
    @classmethod
    def _vanilla_alone(cls, value: Any) -> Any:
        return {"vanilla": value} if isinstance(value, str) else value


def namespaced(game_id: str) -> str:
    return game_id if ":" in game_id else f"minecraft:{game_id}"


def look_message(look: Look) -> reply_pb2.Look:
    return reply_pb2.Look(nexo=look.nexo, vanilla=namespaced(look.vanilla))


MENU_SLOTS = 45
"""A catalogue has at most this many entries, so that it fits one menu."""


Level = Annotated[Count, Field(le=100_000)]


def numbered(name: Names, numeral: str) -> Names:
    """Add a numeral to a name without validation, so that even the longest name gets one."""
    return Names.model_construct(fr=f"{name.fr} {numeral}", en=f"{name.en} {numeral}")


def part_of(part: Names, whole: Names) -> Names:
    return Names.model_construct(fr=f"{part.fr} ({whole.fr})", en=f"{part.en} ({whole.en})")


class ItemEntry(Model):
    name: Names
    item: Look


class Coloured(ItemEntry):
    colour: Colour
