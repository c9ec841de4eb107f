"""An API key has scopes, and may be limited by source, asset and amount.

The admin service creates keys. Whichever service moves the value checks the limits.
"""

import hashlib
import re
from dataclasses import dataclass
from decimal import Decimal

import asyncpg
from google.protobuf import json_format

from minecake.admin.v1.access_pb2 import KeyLimits
from minecake.base.amounts import MILLI
from minecake.base.refusal import Reason, Refused
from minecake.base.time_units import DAY_MS
from minecake.infra.database import Connection
from minecake.ledger import assets
from minecake.runtime.unit_of_work import UnitOfWork

PREFIX = "mck_"
LIMITED_PREFIX = "mcl_"
"""Release 0.1.0 knows of no limits, and so must not recognise a key that has some."""
PACKAGE = "package"
"""Operators write `package:<key>` where they would name an asset. It is stored with a slash."""

_SELECT = "SELECT name, scopes, limits FROM api_keys WHERE NOT revoked"


@dataclass(frozen=True)
class ApiKey:
    name: str
    scopes: tuple[str, ...]
    limits: KeyLimits

    def check_source(self, source: str) -> None:
        if self.limits.sources and source not in self.limits.sources:
            raise _past_limit("source", allowed=list(self.limits.sources)).about("source")

    def check_amount(self, asset: str, amount: int) -> None:
        """Refuse an asset that the key may not move, or too much of it for one call."""
        if self.limits.assets and as_typed(asset) not in self.limits.assets:
            raise _past_limit("asset", allowed=list(self.limits.assets)).about("asset")
        if self.limits.max_amount and _whole(asset, amount) > Decimal(self.limits.max_amount):
            raise _past_limit("amount", most=Decimal(self.limits.max_amount)).about("amount")

    async def use_allowance(self, work: UnitOfWork, asset: str, amount: int) -> None:
        """Count what the key gives towards its day's limit, and refuse once that is passed."""
        if not self.limits.max_daily:
            return
        today = await work.tx.fetchval(
            "INSERT INTO key_usage AS u (name, asset, day, amount) VALUES ($1, $2, $3, $4)"
            " ON CONFLICT (name, asset) DO UPDATE SET day = greatest(u.day, $3),"
            " amount = $4 + CASE WHEN u.day < $3 THEN 0 ELSE u.amount END RETURNING amount",
            self.name,
            asset,
            work.now_ms // DAY_MS,
            _whole(asset, amount),
        )
        if today > Decimal(self.limits.max_daily):
            raise _past_limit("daily", most=Decimal(self.limits.max_daily)).about("amount")


def digest_of(secret: bytes) -> bytes:
    """Hash a key or a session's token. Both are too random to need a slow hash."""
    return hashlib.sha256(secret).digest()


def as_typed(asset: str) -> str:
    """Write an asset or a package as operators name it."""
    kind, key = assets.split(asset)
    return key if kind in assets.CAPS else f"{kind}:{key}"


def package_named(typed: str) -> str:
    """Return the key in `package:<key>`, or nothing for any other text."""
    found = re.fullmatch(f"{PACKAGE}: ?([a-z][a-z0-9_]{{0,31}})", typed.strip().lower())
    return found[1] if found else ""


async def with_secret(connection: Connection, secret: bytes) -> ApiKey | None:
    row = await connection.fetchrow(f"{_SELECT} AND digest = $1", digest_of(secret))
    return _key(row) if row else None


async def of_operator(connection: Connection, operator: str) -> ApiKey:
    """Return the key behind a name of the log. Accounts and the root keys have no limits."""
    kind, _, name = operator.partition(":")
    if kind != "key" or name == "(root)":
        return ApiKey(operator, (), KeyLimits())
    if row := await connection.fetchrow(f"{_SELECT} AND name = $1", name):
        return _key(row)
    raise Refused(Reason.REASON_UNAUTHENTICATED)


def limits_from(stored: str) -> KeyLimits:
    return json_format.Parse(stored, KeyLimits())


def _key(row: asyncpg.Record) -> ApiKey:
    return ApiKey(row["name"], tuple(row["scopes"]), limits_from(row["limits"]))


def _whole(asset: str, amount: int) -> Decimal:
    return Decimal(amount) / (MILLI if assets.split(asset)[0] == "currency" else 1)


def _past_limit(which: str, **values: list[str] | Decimal) -> Refused:
    return Refused(Reason.REASON_FORBIDDEN, f"operator.key-limit.{which}", **values)
