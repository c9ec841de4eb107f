"""A request's context holds who sent it, what they typed, and what is wrong with it."""

import base64
import binascii
import hashlib
import hmac
import re
import secrets
import uuid
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from aiohttp import web
from google.protobuf import descriptor_pool
from google.protobuf.message import Message
from google.protobuf.message_factory import GetMessageClass
from yarl import URL

from minecake.base.api import MAX_UPLOAD_BYTES
from minecake.base.refusal import Reason, RemoteRefusal
from minecake.catalogue.build import catalogue
from minecake.config.texts import LOCALES, locale_for
from minecake.internal.v1.console_pb2 import SentForm
from minecake.runtime import connect
from minecake.runtime.core import Runtime
from minecake.text.translator import plain
from minecake.v1.refusal_pb2 import Fault, Refusal
from minecake_admin import dispatch
from minecake_admin.access.callers import Caller
from minecake_admin.console.formatter import Formatter
from minecake_admin.console.templating import TEMPLATES, template_at

_SESSION_COOKIE, _BROWSER_COOKIE = "minecake_session", "minecake_browser"
_LANGUAGE_COOKIE = "minecake_language"
_CARRIED = "carried:"
_PASSWORDS = "password", "current"
_FOR_ONE_VISIT = "done", "form", "lang"
_LAST_PAGE = 1_000_000
_YEAR_SECONDS = 365 * 24 * 3600

FormAction = Callable[["RequestContext"], Awaitable[web.Response | None]]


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
        self.fingerprint = ""
        """Two copies of one form have the same."""
        self.form_age_ms = 0
        self.result: Any = None
        """An action leaves here the message that its page is to show."""
        self.refused: Refusal | None = None
        self.alert = ""
        self.causes: list[str] = []
        self.faults: dict[str, str] = {}
        """Each refused field's name maps to the cause."""
        self.offered: set[str] = set()
        """Drawing a page lists here what each of its forms has `seen`."""
        self.token = _token_in(request, _SESSION_COOKIE)
        """Before a login, the token opens nothing and only ties the login form to this browser."""
        self.browser = _token_in(request, _BROWSER_COOKIE)
        """This opens nothing either, and outlives logins, so that a form can wait for one."""
        wishes = request.query.get("lang"), request.cookies.get(_LANGUAGE_COOKIE)
        chosen = next((wish for wish in wishes if wish in LOCALES), None)
        self.language = chosen or locale_for(request.headers.get("Accept-Language", ""))
        self.formatter = Formatter(self.language, runtime.config.current)

    @property
    def action(self) -> str:
        return self.form.get("action", "")

    @property
    def csrf(self) -> str:
        return self.secret_for("csrf")

    @property
    def is_secure(self) -> bool:
        return self.request.secure or self.request.headers.get("X-Forwarded-Proto") == "https"

    @property
    def reason(self) -> Reason:
        return self.refused.reason if self.refused else Reason.REASON_UNSPECIFIED

    @property
    def page(self) -> int:
        """Return the page of a list that the address asks for, from 1."""
        return max(1, min(self.number(self.request.query.get("page")), _LAST_PAGE))

    @property
    def shown_form(self) -> str:
        """Return the fingerprint of the sent form that this page's address names, if any."""
        named = self.request.query.get("form", "")
        return named if re.fullmatch("[0-9a-f]{32}", named) else ""

    @property
    def is_outdated(self) -> bool:
        """Tell whether the form was refused because its page no longer showed the truth."""
        return "seen" in self.form and self.reason == Reason.REASON_CONFLICT

    def secret_for(self, purpose: str) -> str:
        """Derive a secret that only this session can derive again."""
        return hmac.new(self.token.encode(), purpose.encode(), "sha256").hexdigest()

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
        sent = self.request.path, self.form, self.files
        self.fingerprint = self.secret_for(ascii(sent))[:32]

    def sent_form(self) -> SentForm:
        fields = {name: typed for name, typed in self.form.items() if name not in _PASSWORDS}
        sent = SentForm(fields=fields, files=self.files, refusal=self.refused)
        if self.result is not None:
            sent.result_type = self.result.DESCRIPTOR.full_name
            sent.result = self.result.SerializeToString()
        return sent

    def restore(self, sent: SentForm, age_ms: int) -> None:
        self.form = dict(sent.fields)
        self.files = dict(sent.files)
        self.form_age_ms = age_ms
        if sent.result_type:
            kind = descriptor_pool.Default().FindMessageTypeByName(sent.result_type)
            self.result = GetMessageClass(kind).FromString(sent.result)
        if sent.HasField("refusal"):
            self.refuse(RemoteRefusal(sent.refusal))

    def form_id(self, action: str, about: Mapping[str, object]) -> str:
        """Name one row's form. The row that was sent has its action's own name."""
        is_sent = self.action == action and all(
            self.form.get(name) == str(value) for name, value in about.items()
        )
        return action if is_sent else "-".join([action, *map(str, about.values())])

    def seen(self, action: str, about: Mapping[str, object], showing: object) -> str:
        """Digest what a form is about and what its page shows of that.

        A form that comes back to be corrected keeps its first digest, as it keeps its values.
        """
        digest = hashlib.sha256(ascii((action, about, showing)).encode()).hexdigest()[:32]
        self.offered.add(digest)
        is_sent = self.action == action == self.form_id(action, about)
        return self.form.get("seen", digest) if is_sent and not self.is_outdated else digest

    def carried_files(self) -> dict[str, str]:
        return {_CARRIED + name: base64.b64encode(c).decode() for name, c in self.files.items()}

    def typed(self, *names: str) -> dict[str, Any]:
        return {name: self.form.get(name, "") for name in names}

    def chosen(self, *ways: str) -> str:
        """Return which of a form's buttons was pressed. None of them is a default."""
        if (way := self.form.get("way", "")) not in ways:
            raise self.refusal(Reason.REASON_BAD_USAGE, "error.unchosen")
        return way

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
        french, english = (Formatter(one, self.runtime.config.current).say(key) for one in LOCALES)
        faults = [Fault(field=at)] if at else []
        return RemoteRefusal(Refusal(reason=reason, text=french, message=english, faults=faults))

    def refuse(self, error: Exception) -> None:
        refusal = self.refused = self.runtime.explain("in the console", error)
        english = refusal.message.partition("\n")[0]
        self.alert = plain(refusal.text) if self.language == "fr" else english
        if self.formatter.knows(own := f"reason.{Reason.Name(refusal.reason)}"):
            self.alert = self.formatter.say(own)
        for fault in refusal.faults:
            cause = fault.texts.get(self.language) or fault.cause
            if fault.field:
                self.faults.setdefault(fault.field, cause or self.alert)
            elif cause:
                self.causes.append(cause)

    def link(self, **changes: object) -> str:
        """Return this page's address with some of its query changed. None removes a part."""
        url = self.request.rel_url
        kept = [part for part in url.query.items() if part[0] not in (*_FOR_ONE_VISIT, *changes)]
        changed = [(name, str(value)) for name, value in changes.items() if value is not None]
        return str(url.with_query(kept + changed))

    def done(self, key: str, path: str = "") -> web.Response:
        return redirect(path, done=key) if path else redirect(self.link(done=key))

    def render(self, template: str | Path, **values: object) -> web.Response:
        """Render one of the console's own templates by its name, or a feature's by its path."""
        is_own = isinstance(template, str)
        page = (
            TEMPLATES.get_template(f"{template}.html") if is_own else template_at(template)
        ).render(
            context=self,
            fmt=self.formatter,
            t=self.formatter.say,
            game=catalogue(self.runtime.config.current),
            query=self.request.query,
            **values,
        )
        status = connect.status_of(self.reason) if self.reason else 200
        return web.Response(text=page, content_type="text/html", status=status)

    def set_cookies(self, response: web.Response) -> None:
        request = self.request
        for name, token in ((_SESSION_COOKIE, self.token), (_BROWSER_COOKIE, self.browser)):
            if token != request.cookies.get(name):
                response.set_cookie(
                    name, token, httponly=True, samesite="Lax", secure=self.is_secure
                )
        if request.query.get("lang") == self.language:
            response.set_cookie(
                _LANGUAGE_COOKIE, self.language, max_age=_YEAR_SECONDS, samesite="Lax"
            )


def redirect(path: str, /, **query: str) -> web.Response:
    location = URL(path, encoded=True).update_query(query)
    return web.Response(status=303, headers={"Location": str(location)})


def download(name: str, content: bytes, content_type: str) -> web.Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return web.Response(body=content, content_type=content_type, headers=headers)


def _token_in(request: web.Request, cookie: str) -> str:
    """Return a cookie's token, or a new one."""
    token = request.cookies.get(cookie, "")
    return token if re.fullmatch(r"[\w-]{43}", token, re.ASCII) else secrets.token_urlsafe(32)
