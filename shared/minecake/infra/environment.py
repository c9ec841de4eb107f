"""The environment sets a service's process up. Each field is read from MINECAKE_<ITS NAME>."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Literal, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    IPvAnyNetwork,
    PositiveInt,
    ValidationError,
)
from pydantic_core import PydanticCustomError

DEFAULT_FOLDER = Path(__file__).parent.parent / "config" / "default"
_PREFIX = "MINECAKE_"

Port = Annotated[int, Field(ge=0, le=65535)]
_LIST = BeforeValidator(lambda v: v.replace(",", " ").split() if isinstance(v, str) else v)
Keys = Annotated[tuple[Annotated[str, Field(min_length=16)], ...], _LIST]
Networks = Annotated[tuple[IPvAnyNetwork, ...], _LIST]


def _pairs(text: str) -> dict[str, str]:
    pairs = [pair.partition("=") for pair in text.replace(",", " ").split()]
    if not all(re.fullmatch("[a-z][a-z0-9_]*", name) and value for name, _, value in pairs):
        raise PydanticCustomError(
            "pairs", "write NAME=VALUE, such as default=… or players=…, in lower case"
        )
    return {name: value for name, _, value in pairs}


BY_NAME = BeforeValidator(_pairs)
"""This reads a mapping, written `one=…,other=…`."""


class Variables(BaseModel):
    """A feature describes its own variables in a subclass, such as secrets that no file holds."""

    model_config = ConfigDict(frozen=True)


V = TypeVar("V", bound=Variables)


class Environment(Variables):
    nats_url: str
    redis_url: str
    postgres_url: str
    nats_tls: Path | None = None
    redis_tls: Path | None = None
    postgres_tls: Path | None = None
    namespace: Annotated[str, Field(pattern="^[a-z][a-z0-9_]*$")] = "minecake"
    host: str = "127.0.0.1"
    port: Port = 0
    ops_port: Port = 0
    proxy_keys: Keys = ()
    admin_keys: Keys = ()
    session_calls_in_flight: PositiveInt = 64
    session_calls_per_second: PositiveInt = 50
    key_calls_in_flight: PositiveInt = 4000
    key_calls_per_second: PositiveInt = 2000
    key_frames_per_second: PositiveInt = 5000
    trusted_proxies: Networks = ()
    config: Path = DEFAULT_FOLDER
    gains_max_bytes: Annotated[int, Field(ge=64 * 1024)] = 1024**3
    gains_replicas: Annotated[int, Field(ge=1, le=5)] = 1
    settle_seconds: Annotated[float, Field(gt=0, le=60)] = 5
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"
    others: Mapping[str, str] = Field(default_factory=dict, repr=False)
    """These are the remaining MINECAKE_* variables, by their whole names."""

    def of_feature(self, variables: type[V]) -> V:
        return _read(variables, self.others)


class SetupError(Exception):
    """The process cannot run as it was set up, and trying again would not help."""


def read_environment(variables: Mapping[str, str]) -> Environment:
    own = names_of(Environment).values()
    others = {n: text for n, text in variables.items() if n.startswith(_PREFIX) and n not in own}
    return _read(Environment, variables).model_copy(update={"others": others})


def names_of(model: type[Variables]) -> dict[str, str]:
    """Return the name of each field's variable."""
    return {field: _PREFIX + field.upper() for field in model.model_fields if field != "others"}


def _read(model: type[V], variables: Mapping[str, str]) -> V:
    names = names_of(model)
    try:
        return model.model_validate(
            {field: variables[name] for field, name in names.items() if name in variables}
        )
    except ValidationError as error:
        causes = (f"{names[str(e['loc'][0])]}: {e['msg']}" for e in error.errors())
        raise SetupError("\n".join(causes)) from None
