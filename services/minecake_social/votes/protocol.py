"""This module reads NuVotifier's protocol v2.

The listener greets with a challenge. The site answers with two bytes of magic, two of length, and
JSON that holds a payload and its HMAC. The payload repeats the challenge, so it cannot be replayed.
"""

import base64
import hmac
import json
import struct
from collections.abc import Callable

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from minecake.players.reading import MAX_NAME_LENGTH
from minecake_social.listeners.outcomes import printable
from minecake_social.votes.rules import Vote

HEADER = struct.Struct(">HH")
MAGIC = 0x733A
MAX_BYTES = 4096


class Rejected(Exception):
    def __init__(self, outcome: str, service: str = "") -> None:
        super().__init__(outcome)
        self.outcome = outcome
        self.service = service


class _Envelope(BaseModel):
    payload: str
    signature: str


class _Payload(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True)

    service: str = Field(alias="serviceName", min_length=1)
    username: str = Field(min_length=1)
    challenge: str
    timestamp: str | None = None


def greeting(challenge: str) -> bytes:
    return f"VOTIFIER 2 {challenge}\n".encode()


def length_in(header: bytes) -> int:
    magic, length = HEADER.unpack(header)
    if magic != MAGIC:
        raise Rejected("old-protocol")
    if length > MAX_BYTES:
        raise Rejected("too-large")
    return int(length)


def vote_in(message: bytes, challenge: str, token_of: Callable[[str], str | None]) -> Vote:
    """Return the vote of a message that its site has signed for this connection."""
    try:
        envelope = _Envelope.model_validate_json(message)
        payload = _Payload.model_validate_json(envelope.payload)
    except ValidationError:
        raise Rejected("malformed") from None
    service = printable(payload.service, 64).lower()
    token = token_of(service)
    given = envelope.signature.strip().encode()
    if token is None or not hmac.compare_digest(given, signature_of(envelope.payload, token)):
        raise Rejected("wrong-signature", service)
    if payload.challenge != challenge:
        raise Rejected("replay", service)
    stamp = printable(payload.timestamp or "", 32)
    return Vote(service, printable(payload.username, MAX_NAME_LENGTH + 1), stamp.lstrip("0"))


def signature_of(payload: str, token: str) -> bytes:
    return base64.b64encode(hmac.digest(token.encode(), payload.encode(), "sha256"))


def answer(outcome: str) -> bytes:
    """A repeat is answered like the first, or the site would go on sending it."""
    if outcome in ("accepted", "repeat"):
        return b'{"status": "ok"}\r\n'
    return json.dumps({"status": "error", "cause": "MineCake", "error": outcome}).encode() + b"\r\n"
