"""These rules write a request in each format, and say what its answer means."""

import base64
import hmac
import json
import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from minecake.base.time_units import HOUR_MS, MINUTE_MS

DISCORD_LIMIT = 2000
"""Discord counts a message's length in units of UTF-16."""
_SUPPRESS_EMBEDS = 4
_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")


@dataclass(frozen=True)
class Message:
    """This is stored as JSON, in both formats, since a webhook may change its own meanwhile."""

    type: str
    timestamp: str
    data: Mapping[str, Any]
    markdown: str


class Verdict(NamedTuple):
    outcome: str
    """This is "sent", "rejected", "limited" or "failed". The last two are tried again."""
    wait_ms: int = 0
    error: str = ""


def as_text_in_discord(text: str) -> str:
    """Escape all that could format, link or mention. The invisible space splits `@everyone`."""
    return _PUNCTUATION.sub(r"\\\g<0>", text).replace("@", "@\N{ZERO WIDTH SPACE}")


def for_discord(messages: Sequence[Message]) -> tuple[int, bytes]:
    """Put as many of the first messages as fit into one, and return how many that is."""
    lines: list[str] = []
    for message in messages:
        line = message.markdown[: DISCORD_LIMIT // 2]
        if len("\n".join([*lines, line]).encode("utf-16-le")) > 2 * DISCORD_LIMIT:
            break
        lines.append(line)
    body = {
        "content": "\n".join(lines),
        "allowed_mentions": {"parse": []},
        "flags": _SUPPRESS_EMBEDS,
    }
    return len(lines), json.dumps(body).encode()


def as_json(message: Message) -> bytes:
    body = {"type": message.type, "timestamp": message.timestamp, "data": message.data}
    return json.dumps(body, ensure_ascii=False).encode()


def signed_headers(message_id: str, now_ms: int, body: bytes, key: bytes) -> dict[str, str]:
    """Sign an attempt by the Standard Webhooks specification. Retries keep the id."""
    seconds = str(now_ms // 1000)
    signature = hmac.digest(key, f"{message_id}.{seconds}.".encode() + body, "sha256")
    return {
        "webhook-id": message_id,
        "webhook-timestamp": seconds,
        "webhook-signature": f"v1,{base64.b64encode(signature).decode()}",
    }


def verdict(status: int, asked_seconds: float | None, failures: int) -> Verdict:
    """Judge an answer. `asked_seconds` is how long the receiver asked to be left alone."""
    asked_ms = math.ceil(min(asked_seconds, 6 * 3600) * 1000) if asked_seconds else 0
    error = f"HTTP {status}"
    if 200 <= status < 300:
        return Verdict("sent", asked_ms)
    if status == 429:
        return Verdict("limited", asked_ms or MINUTE_MS, error)
    if status in (400, 413, 422):  # it is about this message, which must not hold the others up
        return Verdict("rejected", 1000, error)
    if status in (401, 403, 404, 410):  # Discord bans an address that keeps getting these
        return Verdict("failed", HOUR_MS, error)
    return Verdict("failed", max(asked_ms, backoff_ms(failures)), error)


def backoff_ms(failures: int) -> int:
    """Return the wait after one more failure than this many in a row."""
    return min(2000 << min(failures, 20), 10 * MINUTE_MS)
