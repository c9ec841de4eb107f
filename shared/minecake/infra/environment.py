"""The environment sets a service's process up. Each field is read from MINECAKE_<ITS NAME>."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Literal

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    IPvAnyNetwork,
    PositiveInt,
    ValidationError,
)

DEFAULT_FOLDER = Path(__file__).parent.parent / "config" / "default"
_PREFIX = "MINECAKE_"

Port = Annotated[int, Field(ge=0, le=65535)]
_LIST = BeforeValidator(lambda v: v.replace(",", " ").split() if isinstance(v, str) else v)
Keys = Annotated[tuple[Annotated[str, Field(min_length=16)], ...], _LIST]
Networks = Annotated[tuple[IPvAnyNetwork, ...], _LIST]


class Environment(BaseModel):
    model_config = ConfigDict(frozen=True)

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


class SetupError(Exception):
    """The process cannot run as it was set up, and trying again would not help."""


def read_environment(variables: Mapping[str, str]) -> Environment:
    names = {field: _PREFIX + field.upper() for field in Environment.model_fields}
    try:
        return Environment.model_validate(
            {field: variables[name] for field, name in names.items() if name in variables}
        )
    except ValidationError as error:
        causes = (f"{names[str(e['loc'][0])]}: {e['msg']}" for e in error.errors())
        raise SetupError("\n".join(causes)) from None
