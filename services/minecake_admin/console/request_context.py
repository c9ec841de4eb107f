"""A request's context holds who sent it, what they typed, and what is wrong with it."""

import base64
import binascii
import functools
import hmac
import re
import secrets
import uuid
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import jinja2
from aiohttp import web
from google.protobuf.message import Message
from google.protobuf.message_factory import GetMessageClass
from yarl import URL

from minecake.base.api import MAX_UPLOAD_BYTES
from minecake.base.refusal import Reason, RemoteRefusal
from minecake.catalogue.build import catalogue
from minecake.config.texts import LOCALES, locale_for
from minecake.runtime import connect
from minecake.runtime.core import Runtime
from minecake.text.translator import plain
from minecake.v1.refusal_pb2 import Fault, Refusal
from minecake_admin import dispatch
from minecake_admin.access.callers import Caller
from minecake_admin.console.formatter import Formatter

_SESSION_COOKIE, _LANGUAGE_COOKIE = "minecake_session", "minecake_language"
_CARRIED = "carried:"
_YEAR_SECONDS = 365 * 24 * 3600
_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters["attrs"] = lambda message, *names: [getattr(message, name) for name in names]
_TEMPLATES.filters["twice"] = lambda value: (value, value)
_TEMPLATES.tests["startswith"] = str.startswith


FormAction = Callable[["RequestContext"], Awaitable[web.Response | None]]


@functools.cache
def _template_at(path: Path) -> jinja2.Template:
    return _TEMPLATES.from_string(path.read_text(encoding="utf-8"))


@dataclass(frozen=True)
class Page:
    path: str
    show: Callable[["RequestContext"], Awaitable[web.Response]]
    actions: Mapping[str, FormAction] = field(default_factory=dict)
    """Each form's name maps to its action. If that returns None, the page is shown again."""
    is_public: bool = False
    cards: str = ""
    """The page also carries out the forms of the cards that features add under this name."""


class RequestContext:
    def __init__(self, runtime: Runtime, request: web.Request) -> None:
        self.runtime = runtime
        self.request = request
        self.operator: Caller | None = None
        self.form: dict[str, str] = {}
        self.files: dict[str, bytes] = {}
        """Uploads are kept by file name. A form can carry them to its next step."""
        self.result: Any = None
        """An action leaves here what its page is to show."""
        self.alert = ""
        self.causes: list[str] = []
        self.faults: dict[str, str] = {}
        """Each refused field's name maps to the cause."""
        self.reason = Reason.REASON_UNSPECIFIED
        cookie = request.cookies.get(_SESSION_COOKIE, "")
        self.token = cookie if re.fullmatch(r"[\w-]{43}", cookie, re.ASCII) else _new_token()
        """Before a login, the token opens nothing and only ties the login form to this browser."""
        wishes = request.query.get("lang"), request.cookies.get(_LANGUAGE_COOKIE)
        chosen = next((wish for wish in wishes if wish in LOCALES), None)
        self.language = chosen or locale_for(request.headers.get("Accept-Language", ""))
        self.formatter = Formatter(self.language, runtime.config.current)

    @property
    def action(self) -> str:
        return self.form.get("action", "")

    @property
    def csrf(self) -> str:
        return hmac.new(self.token.encode(), b"csrf", "sha256").hexdigest()

    def may(self, scope: str) -> bool:
        return self.operator is not None and scope in self.operator.scopes

    def check(self, scope: str) -> None:
        (self.operator or Caller("", ())).check(scope)

    async def read_form(self) -> None:
        try:
            for name, value in (await self.request.post()).items():
                if isinstance(value, web.FileField):
                    with value.file:
                        self.files[value.filename] = value.file.read()
                elif isinstance(value, str) and name.startswith(_CARRIED):
                    self.files.setdefault(name.removeprefix(_CARRIED), base64.b64decode(value))
                elif isinstance(value, str):
                    self.form[name] = f"{self.form[name]} {value}" if name in self.form else value
        except web.HTTPRequestEntityTooLarge:
            raise self.refusal(Reason.REASON_TOO_LARGE, "error.too-large") from None
        except (ValueError, binascii.Error):
            raise self.refusal(Reason.REASON_MALFORMED, "error.expired-form") from None
        if sum(map(len, self.files.values())) > MAX_UPLOAD_BYTES:
            raise self.refusal(Reason.REASON_TOO_LARGE, "error.too-large")

    def carried_files(self) -> dict[str, str]:
        return {_CARRIED + name: base64.b64encode(c).decode() for name, c in self.files.items()}

    def typed(self, *names: str) -> dict[str, Any]:
        return {name: self.form.get(name, "") for name in names}

    def number(self, typed: str | None, default: int = 0) -> int:
        """Read a whole number from one of the console's own links or hidden fields."""
        return int(typed) if typed and re.fullmatch("[0-9]{1,18}", typed) else default

    def next_request_id(self, action: str) -> str:
        """Give a form a new request id, or keep its last one if that outcome is unknown."""
        is_unknown = self.action == action and self.reason == Reason.REASON_UNAVAILABLE
        return self.form.get("request_id", "") if is_unknown else str(uuid.uuid4())

    async def call(self, request: Message) -> Any:
        answer = await dispatch.dispatch(self.runtime, self.operator or Caller("", ()), request)
        method = dispatch.METHODS[request.DESCRIPTOR.full_name]
        return GetMessageClass(method.output_type).FromString(answer)

    async def change(self, request: Any) -> Any:
        """Make a call that changes something, with the form's note as its reason."""
        self.check(dispatch.scope_for(request))
        request.note = self.form.get("note", "").strip()
        if not request.note:
            raise self.refusal(Reason.REASON_MALFORMED, "error.no-note", "note")
        if hasattr(request, "request_id"):
            request.request_id = self.form.get("request_id", "")
        return await self.call(request)

    def refusal(self, reason: Reason, key: str, at: str = "") -> RemoteRefusal:
        """Build a refusal from one of the console's own texts."""
        text = self.formatter.say(key)
        faults = [Fault(field=at)] if at else []
        return RemoteRefusal(Refusal(reason=reason, text=text, message=text, faults=faults))

    def refuse(self, error: Exception) -> None:
        refusal = self.runtime.explain("in the console", error)
        self.reason = refusal.reason
        english = refusal.message.partition("\n")[0]
        self.alert = plain(refusal.text) if self.language == "fr" else english
        for fault in refusal.faults:
            cause = self.formatter.cause(fault.cause) if fault.cause else self.alert
            if fault.field:
                self.faults.setdefault(fault.field, cause)
            else:
                self.causes.append(cause)

    def done(self, key: str, path: str = "") -> web.Response:
        return redirect(path or self.request.rel_url.raw_path, done=key)

    def render(self, template: str, **values: object) -> web.Response:
        page = _TEMPLATES.get_template(f"{template}.html").render(
            context=self,
            fmt=self.formatter,
            t=self.formatter.say,
            game=catalogue(self.runtime.config.current),
            query=self.request.query,
            template_at=_template_at,
            **values,
        )
        status = connect.status_of(self.reason) if self.reason else 200
        return web.Response(text=page, content_type="text/html", status=status)

    def set_cookies(self, response: web.Response) -> None:
        request = self.request
        is_secure = request.secure or request.headers.get("X-Forwarded-Proto") == "https"
        if self.token != request.cookies.get(_SESSION_COOKIE):
            response.set_cookie(
                _SESSION_COOKIE, self.token, httponly=True, samesite="Lax", secure=is_secure
            )
        if request.query.get("lang") == self.language:
            response.set_cookie(
                _LANGUAGE_COOKIE, self.language, max_age=_YEAR_SECONDS, samesite="Lax"
            )


def redirect(path: str, **query: str) -> web.Response:
    location = URL(path, encoded=True).with_query(query)
    return web.Response(status=303, headers={"Location": str(location)})


def download(name: str, content: bytes, content_type: str) -> web.Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return web.Response(body=content, content_type=content_type, headers=headers)


def _new_token() -> str:
    return secrets.token_urlsafe(32)
