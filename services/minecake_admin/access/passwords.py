"""Passwords are hashed with Argon2id, off the event loop."""

import asyncio
import functools
import secrets
import unicodedata
from concurrent.futures import ThreadPoolExecutor

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from minecake.base.refusal import Reason, Refused

SHORTEST, LONGEST = 10, 200

# OWASP's figures. One thread keeps a flood of logins to one core and 19 MiB.
_HASHER = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
_THREAD = ThreadPoolExecutor(1)


async def hashed(password: str) -> str:
    if not SHORTEST <= len(password) <= LONGEST:
        key = "operator.bad-password"
        refused = Refused(Reason.REASON_MALFORMED, key, shortest=SHORTEST, longest=LONGEST)
        raise refused.about("password")
    return await asyncio.wrap_future(_THREAD.submit(_HASHER.hash, _normalized(password)))


async def matches(known_hash: str | None, password: str) -> bool:
    """Check a password.

    It takes as long with no hash, so timing does not tell which names exist.
    """

    def verify() -> bool:
        try:
            return _HASHER.verify(known_hash or _dummy_hash(), _normalized(password))
        except VerificationError:
            return False

    return await asyncio.wrap_future(_THREAD.submit(verify))


def _normalized(password: str) -> bytes:
    return unicodedata.normalize("NFC", password[: LONGEST + 1]).encode(errors="replace")


@functools.cache
def _dummy_hash() -> str:
    return _HASHER.hash(secrets.token_hex())
