"""These models read what the game needs of Tebex's webhooks, and nothing about the buyer."""

import hashlib
import hmac
from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, model_validator

Reference = Annotated[str, Field(pattern="^[!-~]{1,128}$")]

COMPLETE = 1
"""This is the status of a payment that stands."""


class _Lenient(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, sent: Any) -> Any:
        """PHP writes an empty object as a list."""
        if isinstance(sent, dict):
            return {name: value for name, value in sent.items() if value not in (None, [])}
        return sent


class Webhook(_Lenient):
    id: Reference
    type: str
    subject: Any = None


class Username(_Lenient):
    id: str | None = None
    """For a Minecraft store, this is a UUID with no dashes."""
    username: str | None = None


class Product(_Lenient):
    id: Annotated[str, Field(pattern="^[0-9]{1,18}$")]
    quantity: Annotated[int, Field(ge=1, le=10**9)] = 1
    username: Username | None = None
    """It differs from the customer's for a gift."""


class Customer(_Lenient):
    username: Username | None = None


class Status(_Lenient):
    id: int = COMPLETE


class Transaction(_Lenient):
    transaction_id: Reference


class Payment(Transaction):
    status: Status = Status()
    customer: Customer = Customer()
    products: Annotated[list[Product], Field(min_length=1, max_length=200)]


def signature_of(body: bytes, secret: str) -> str:
    """Sign as Tebex does: the HMAC is of the body's hash in hexadecimal, not of the body."""
    hashed = hashlib.sha256(body).hexdigest()
    return hmac.new(secret.encode(), hashed.encode(), "sha256").hexdigest()


def is_signed(body: bytes, signature: str, secrets: Sequence[str]) -> bool:
    given = signature.strip().lower().encode(errors="replace")
    return any(hmac.compare_digest(given, signature_of(body, one).encode()) for one in secrets)
