"""This module serves Connect's unary calls: POST /package.Service/Method, in JSON or binary."""

import asyncio
import base64
import contextlib
import hmac
import re
import zlib
from collections.abc import Awaitable, Callable, Sequence
from typing import TypeVar

from aiohttp import web
from google.protobuf import json_format
from google.protobuf.message import DecodeError, Message
from google.protobuf.message_factory import GetMessageClass

from minecake.base.api import BINARY, JSON, methods_of, path_of
from minecake.base.refusal import Reason, Refused, malformed, too_large
from minecake.runtime.core import Runtime
from minecake.v1.refusal_pb2 import Refusal

M = TypeVar("M", bound=Message)

Dispatch = Callable[[Message], Awaitable[bytes]]

_INVALID, _NOT_FOUND = ("invalid_argument", 400), ("not_found", 404)
_CODES = {
    **{reason: _NOT_FOUND for name, reason in Reason.items() if name.startswith("REASON_UNKNOWN_")},
    Reason.REASON_UNAVAILABLE: ("unavailable", 503),
    Reason.REASON_UNAUTHENTICATED: ("unauthenticated", 401),
    Reason.REASON_FORBIDDEN: ("permission_denied", 403),
    Reason.REASON_BANNED: ("permission_denied", 403),
    Reason.REASON_TOO_LARGE: ("resource_exhausted", 429),
    Reason.REASON_TOO_FAST: ("resource_exhausted", 429),
    Reason.REASON_UNKNOWN_METHOD: ("unimplemented", 501),
    Reason.REASON_ID_REUSED: ("already_exists", 409),
    Reason.REASON_CONFLICT: ("aborted", 409),
    Reason.REASON_MALFORMED: _INVALID,
    Reason.REASON_BAD_USAGE: _INVALID,
    Reason.REASON_INVALID_AMOUNT: _INVALID,
    Reason.REASON_AMBIGUOUS_AMOUNT: _INVALID,
    Reason.REASON_INVALID_CONFIG: _INVALID,
    Reason.REASON_INVALID_NAME: _INVALID,
    Reason.REASON_INVALID_COMPOSITION: _INVALID,
}
_RULE_OF_THE_GAME = ("failed_precondition", 400)
_ENCODINGS = "identity", "gzip", "deflate"


def decode(kind: type[M], content: bytes | str, *, as_json: bool) -> M:
    """Parse a message. A misspelt JSON field is refused: ignoring `"cuont": 1` would sell all."""
    try:
        if as_json or isinstance(content, str):
            return json_format.Parse(content or "{}", kind())
        return kind.FromString(content)
    except (DecodeError, json_format.ParseError, UnicodeError, RecursionError) as error:
        cause = str(error).splitlines()[0]
        raise malformed(f"this is not a {kind.DESCRIPTOR.name}: {cause}") from error


def key_of(request: web.Request) -> bytes:
    scheme, _, key = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer":
        raise Refused(Reason.REASON_UNAUTHENTICATED, "refusal.missing-key")
    return key.strip().encode(errors="replace")


def is_among(given: bytes, keys: Sequence[str]) -> bool:
    return any(hmac.compare_digest(given, known.encode()) for known in keys)


def authenticate(request: web.Request, keys: Sequence[str]) -> bytes:
    """Return the request's key, which must be one of these."""
    if not is_among(key := key_of(request), keys):
        raise Refused(Reason.REASON_UNAUTHENTICATED)
    return key


def status_of(reason: Reason) -> int:
    return _CODES.get(reason, _RULE_OF_THE_GAME)[1]


def error_response(
    refusal: Refusal, code_and_status: tuple[str, int] | None = None
) -> web.Response:
    """Answer with a refusal, under its reason's code unless the protocol asks for another."""
    code, status = code_and_status or _CODES.get(refusal.reason, _RULE_OF_THE_GAME)
    detail = {
        "type": Refusal.DESCRIPTOR.full_name,
        "value": base64.b64encode(refusal.SerializeToString()).decode().rstrip("="),
        "debug": json_format.MessageToDict(refusal),
    }
    body = {"code": code, "message": refusal.message, "details": [detail]}
    return web.json_response(body, status=status)


def handler(
    runtime: Runtime,
    package: str,
    max_bytes: int,
    admit: Callable[[web.Request], Awaitable[Dispatch]],
) -> Callable[[web.Request], Awaitable[web.Response]]:
    """Return a handler for every method of a protobuf package. `admit` checks the caller's key."""
    methods = {path_of(method): method for method in methods_of(package)}

    def refuse(refused: Refused, code: str, status: int, headers: dict[str, str]) -> web.Response:
        response = error_response(runtime.explain("calling", refused), (code, status))
        response.headers.update(headers)
        return response

    async def call(request: web.Request) -> web.Response:
        dispatch = await admit(request)
        method = methods.get(request.path)
        if method is None or request.method != "POST":
            raise Refused(Reason.REASON_UNKNOWN_METHOD, call=f"{request.method} {request.path}")
        if request.content_type not in (JSON, BINARY):
            wrong_type = malformed(f"Content-Type must be {JSON} or {BINARY}")
            return refuse(wrong_type, "invalid_argument", 415, {"Accept-Post": f"{JSON}, {BINARY}"})
        if _encoding_of(request) not in _ENCODINGS:
            accepted = ", ".join(_ENCODINGS)
            wrong_encoding = malformed(f"Content-Encoding must be one of {accepted}")
            return refuse(wrong_encoding, "unimplemented", 501, {"Accept-Encoding": accepted})
        as_json = request.content_type == JSON
        body = await _body(request, max_bytes)
        answer = await dispatch(decode(GetMessageClass(method.input_type), body, as_json=as_json))
        if as_json:
            message = GetMessageClass(method.output_type).FromString(answer)
            answer = json_format.MessageToJson(message, indent=None, ensure_ascii=False).encode()
        return web.Response(body=answer, content_type=request.content_type)

    async def handle(request: web.Request) -> web.Response:
        timeout = None
        try:
            async with asyncio.timeout(_timeout_seconds(request)) as timeout:
                return await call(request)
        except Exception as error:
            if timeout and timeout.expired():  # the call may still be done
                return refuse(Refused(Reason.REASON_UNAVAILABLE), "deadline_exceeded", 504, {})
            return error_response(runtime.explain("calling", error))

    return handle


def _timeout_seconds(request: web.Request) -> float | None:
    if (milliseconds := request.headers.get("Connect-Timeout-Ms")) is None:
        return None
    if not re.fullmatch("[0-9]{1,10}", milliseconds):
        raise malformed("Connect-Timeout-Ms must be a whole number of at most 10 digits")
    return int(milliseconds) / 1000


def _encoding_of(request: web.Request) -> str:
    return request.headers.get("Content-Encoding", "").lower() or "identity"


async def _body(request: web.Request, max_bytes: int) -> bytes:
    oversized = too_large(f"a request has at most {max_bytes} bytes")
    if (request.content_length or 0) > max_bytes:
        raise oversized
    try:
        body = await request.read()
    except web.HTTPRequestEntityTooLarge:
        raise oversized from None
    except web.RequestPayloadError as error:
        raise malformed("the body cannot be read") from error
    if body and _encoding_of(request) != "identity":
        body = _decompressed(body, max_bytes + 1)
    if len(body) > max_bytes:
        raise oversized
    return body


def _decompressed(body: bytes, most_bytes: int) -> bytes:
    """Return no more than the start of a body that is in gzip, or in deflate with any header."""
    for header in (32 + zlib.MAX_WBITS, -zlib.MAX_WBITS):  # gzip's or zlib's, then none
        decompressor = zlib.decompressobj(header)
        with contextlib.suppress(zlib.error):
            content = decompressor.decompress(body, most_bytes)
            if len(content) == most_bytes or (decompressor.eof and not decompressor.unused_data):
                return content
    raise malformed("the body cannot be decompressed")
