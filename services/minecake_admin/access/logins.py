"""Operators log in to the console. Attempts and sessions are in Postgres, which replicas share.

A browser where an operator has logged in keeps a proof of it. Its attempts for that name are then
counted apart, so that strangers' failures, from whatever address, cannot lock the operator out.
"""

import hmac
import secrets
from collections.abc import Sequence
from typing import NamedTuple

from minecake.base.api import ROLES
from minecake.base.refusal import Reason, Refused
from minecake.infra.database import lock
from minecake.runtime.api_keys import digest_of
from minecake.runtime.core import Runtime
from minecake_admin.access import passwords
from minecake_admin.access.callers import Caller

SESSION_SECONDS = 12 * 3600
WINDOW_MINUTES = 15
ATTEMPTS_FOR_A_NAME = 5
ATTEMPTS_FROM_AN_ADDRESS = 50


class Origin(NamedTuple):
    address: str
    proofs: Sequence[str]
    """The browser got these at its earlier logins."""


async def log_in(
    runtime: Runtime, typed_name: str, password: str, origin: Origin
) -> tuple[str, str]:
    """Check the password. Return a new session's token, and a proof for the browser to keep."""
    name, proof = await check_password(runtime, typed_name, password, origin)
    token = secrets.token_urlsafe(32)
    async with runtime.work() as work:
        now_ms = work.now_ms
        await work.tx.execute("DELETE FROM operator_sessions WHERE end_ms <= $1", now_ms)
        await work.tx.execute(
            "WITH o AS (UPDATE operators SET last_login_ms = $3 WHERE name = $2 RETURNING name)"
            " INSERT INTO operator_sessions (digest, operator, end_ms) SELECT $1, name, $4 FROM o",
            digest_of(token.encode()),
            name,
            now_ms,
            now_ms + SESSION_SECONDS * 1000,
        )
    return token, proof


async def check_password(
    runtime: Runtime, typed_name: str, password: str, origin: Origin
) -> tuple[str, str]:
    """Check a password, and return the operator's name and the proof that it was given.

    An attempt counts before it is checked, so that none slips past the limit.
    """
    name = ascii(typed_name.strip().lower()[:64])[1:-1]
    async with runtime.work() as work:
        known = await work.tx.fetchval("SELECT password_hash FROM operators WHERE name = $1", name)
        proof = _proof_of(known or secrets.token_hex())
        is_proven = any(hmac.compare_digest(proof, given) for given in origin.proofs)
        counted_as = f"PROVEN {proof[:16]}" if is_proven else name  # typed names are lowered
        await lock(work.tx, "logins")
        since_ms = work.now_ms - WINDOW_MINUTES * 60_000
        await work.tx.execute("DELETE FROM login_attempts WHERE at_ms <= $1", since_ms)
        [(for_name, from_address)] = await work.tx.fetch(
            "SELECT count(*) FILTER (WHERE name = $1), count(*) FILTER (WHERE address = $2)"
            " FROM login_attempts",
            counted_as,
            origin.address,
        )
        is_address_blocked = from_address >= ATTEMPTS_FROM_AN_ADDRESS and not is_proven
        if for_name >= ATTEMPTS_FOR_A_NAME or is_address_blocked:
            key = "operator.too-many-logins"
            raise Refused(Reason.REASON_TOO_MANY, key, minutes=WINDOW_MINUTES)
        count = "INSERT INTO login_attempts (name, address, at_ms) VALUES ($1, $2, $3)"
        await work.tx.execute(count, counted_as, origin.address, work.now_ms)
    if not await passwords.matches(known, password):
        raise Refused(Reason.REASON_UNAUTHENTICATED, "operator.wrong-login")
    async with runtime.database.connection() as connection:
        await connection.execute("DELETE FROM login_attempts WHERE name = $1", counted_as)
    return name, proof


def _proof_of(password_hash: str) -> str:
    """The hash's secret salt stops a proof from being forged, or used to test passwords."""
    return hmac.digest(password_hash.encode(), b"has logged in", "sha256").hex()


async def operator_with(runtime: Runtime, token: bytes) -> Caller | None:
    """Return the operator whose session has this token, with their role as it is now."""
    async with runtime.database.connection() as connection:
        row = await connection.fetchrow(
            "SELECT name, role FROM operator_sessions JOIN operators ON name = operator"
            " WHERE digest = $1 AND end_ms > $2",
            digest_of(token),
            runtime.clock.now_ms(),
        )
    return Caller(row["name"], ROLES[row["role"]]) if row else None


async def log_out(runtime: Runtime, token: bytes) -> None:
    async with runtime.database.connection() as connection:
        end = "DELETE FROM operator_sessions WHERE digest = $1"
        await connection.execute(end, digest_of(token))


async def has_operators(runtime: Runtime) -> bool:
    async with runtime.database.connection() as connection:
        return bool(await connection.fetchval("SELECT EXISTS (SELECT FROM operators)"))
