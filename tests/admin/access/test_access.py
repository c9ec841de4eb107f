import asyncio
import re
from ipaddress import ip_network

import pytest
from aiohttp.test_utils import make_mocked_request
from google.protobuf.message_factory import GetMessageClass

from minecake.admin.v1 import access_pb2 as pb
from minecake.admin.v1.books_pb2 import ExportCsvRequest, GetLogRequest
from minecake.admin.v1.players_pb2 import GiveRequest
from minecake.base.api import SCOPES
from minecake.base.refusal import Reason, RemoteRefusal
from minecake_admin import dispatch
from minecake_admin.access import logins
from minecake_admin.console.origins import origin_of
from minecake_admin.console.pages import PAGES
from minecake_tools.client.api import Api
from tests.harness.console import Browser
from tests.harness.game import PASSWORD, PROXY_KEY
from tests.harness.waiting import refused

REQUESTS = [GetMessageClass(method.input_type) for method in dispatch.METHODS.values()]


@pytest.fixture
async def new_browser(game):
    made = []

    def open_one(replica="admin"):
        made.append(Browser(game.runtimes[replica].url))
        return made[-1]

    yield open_one
    for browser in made:
        await browser.http.close()


async def reasons(api, requests):
    async def reason(request):
        try:
            await api.call(request())
        except RemoteRefusal as error:
            return error.refusal.reason

    return {request.DESCRIPTOR.name: await reason(request) for request in requests}


async def test_a_key_opens_only_its_scopes(game):
    url = game.runtimes["admin"].url
    needs = {request.DESCRIPTOR.name: dispatch.scope_for(request()) for request in REQUESTS}
    assert set(needs.values()) == set(SCOPES) - {"vault"}  # which is for the gateway
    assert [
        needs[f"{name}Request"] for name in ("Give", "ErasePlayer", "SaveWorld", "CreateKey")
    ] == ["players", "data", "config", "access"]
    for scope in SCOPES:
        key = (await game.admin.call(pb.CreateKeyRequest(name=scope, scopes=[scope]))).key
        async with Api(url, key) as api:
            answers = await reasons(api, REQUESTS)
            if scope == "read":
                await refused("FORBIDDEN", api.call(ExportCsvRequest(table=" Players")))
        allowed = {name for name, reason in answers.items() if reason != Reason.REASON_FORBIDDEN}
        assert allowed == {name for name, needed in needs.items() if needed == scope}


async def test_the_proxys_key_opens_nothing(game):
    url = game.admin.url
    async with Api(url, PROXY_KEY) as proxy:
        assert set((await reasons(proxy, REQUESTS)).values()) == {Reason.REASON_UNAUTHENTICATED}


async def test_a_key_acts_under_its_name_until_it_is_revoked(game):
    url = game.admin.url
    await game.player()
    key = (await game.admin.call(pb.CreateKeyRequest(name="Shop", scopes=["players"]))).key
    async with Api(url, key) as shop:
        await shop.call(GiveRequest(player="Alice", asset="cookies", amount="1"))
        await game.admin.call(pb.RevokeKeyRequest(name="shop"))
        await refused("UNAUTHENTICATED", shop.call(GiveRequest()))
    assert (await game.admin.call(GetLogRequest())).entries[1].operator == "key:shop"


async def test_one_admin_stays_when_all_step_down_at_once(game):
    for name in ("ana", "ben"):
        await game.account(name, "admin")
    requests = (
        pb.SaveOperatorRequest(name="ana", role="viewer"),
        pb.RemoveOperatorRequest(name="ben"),
    )
    answers = await asyncio.gather(*map(game.admin.call, requests), return_exceptions=True)
    [error] = [answer for answer in answers if isinstance(answer, RemoteRefusal)]
    assert "is the last admin" in error.refusal.message
    assert await game.sql("SELECT count(*) FROM operators WHERE role = 'admin'") == [(1,)]


async def test_a_key_with_a_seed_can_be_asked_for_again(game):
    def create(seed):
        return game.admin.call(pb.CreateKeyRequest(name="shop", scopes=["read"], seed=seed))

    assert await create("a" * 32) == await create("a" * 32)
    await refused("NOT_POSSIBLE", create("b" * 32))
    await refused("MALFORMED", create("short"))
    assert len((await game.admin.call(GetLogRequest())).entries) == 1


async def test_no_key_or_password_is_stored_in_clear(game):
    key = (await game.admin.call(pb.CreateKeyRequest(name="Shop", scopes=["players"]))).key
    await game.account("ana", "admin")
    stored = str(
        await game.sql(
            "SELECT o::text FROM operators o UNION SELECT k::text FROM api_keys k"
            " UNION SELECT l::text FROM operator_log l"
        )
    )
    assert "$argon2id$" in stored
    assert key not in stored
    assert "brûlée" not in stored


async def test_no_page_opens_without_a_login_and_there_is_no_default_one(game, new_browser):
    browser = new_browser()
    for page in PAGES:
        path = re.sub(r"\{.*\}", "log", page.path)
        assert (await browser.get(path))[0] == "/login"
    assert "minecake admin operator add" in (await browser.get("/"))[2]
    assert (await browser.log_in("admin", "admin"))[1] == 401


async def test_a_login_ignores_the_names_case_and_never_redirects_to_another_site(
    game, new_browser
):
    browser = new_browser()
    await game.account("Ana", "admin")
    decomposed = "cre\u0300me bru\u0302le\u0301e 42"
    assert (await browser.log_in(" ANA", decomposed, "/login?next=//example.com"))[:2] == ("/", 200)


async def test_a_session_ends_after_twelve_hours_or_on_logging_out(game, new_browser):
    browser = new_browser()
    await game.account("ana", "admin")
    await browser.log_in("ana")
    game.clock.skip(12 * 3600)
    assert (await browser.get("/log"))[0] == "/login"
    assert (await browser.log_in("ana", path="/login?next=/log"))[0] == "/log"
    await browser.post("/account", "logout")
    assert (await browser.get("/"))[0] == "/login"


async def test_login_attempts_are_limited_across_replicas(game, new_browser):
    await game.start("admin 2")
    await game.account("ana", "viewer")
    browsers = [new_browser(), new_browser("admin 2")]
    statuses = [(await browsers[n % 2].log_in("ana", f"guess {n}"))[1] for n in range(5)]
    assert statuses == [401] * 5
    assert "Too many attempts" in (await browsers[0].log_in("ana"))[2]
    game.clock.skip(15 * 60)
    assert (await browsers[0].log_in("ana"))[0] == "/"


async def test_strangers_at_the_same_address_lock_out_no_browser_that_has_logged_in(
    game, new_browser, monkeypatch
):
    monkeypatch.setattr(logins, "ATTEMPTS_FOR_A_NAME", 2)
    monkeypatch.setattr(logins, "ATTEMPTS_FROM_AN_ADDRESS", 3)
    await game.account("ana", "admin")
    await game.account("bob", "viewer")
    hers, stranger = new_browser(), new_browser()
    await hers.log_in("ana")
    await hers.post("/account", "logout")
    for name in ("ana", "ana", "nobody"):
        assert (await stranger.log_in(name, "a guess"))[1] == 401
    assert (await hers.log_in("ana"))[0] == "/"
    assert "Too many attempts" in (await stranger.log_in("ana"))[2]
    assert "Too many attempts" in (await hers.log_in("bob"))[2]
    assert [(await hers.log_in("ana", f"guess {n}"))[1] for n in range(2)] == [401] * 2
    assert "Too many attempts" in (await hers.log_in("ana"))[2]


@pytest.mark.parametrize(
    ("peer", "forwarded", "address"),
    [
        ("10.0.0.1", "198.51.100.7", "198.51.100.7"),
        ("10.0.0.1", "203.0.113.9, 198.51.100.7, 10.0.0.2", "198.51.100.7"),
        ("10.0.0.1", "unknown", "10.0.0.1"),
        ("198.51.100.7", "203.0.113.9", "198.51.100.7"),
    ],
)
def test_only_a_trusted_proxy_may_say_where_a_login_comes_from(peer, forwarded, address):
    request = make_mocked_request("POST", "/login", {"X-Forwarded-For": forwarded})
    assert origin_of(request.clone(remote=peer), (ip_network("10.0.0.0/8"),)).address == address


async def test_a_form_from_elsewhere_does_nothing(game, new_browser):
    alice = await game.player()
    browser = new_browser()
    await game.account("ana", "moderator")
    await browser.log_in("ana")
    gift = {"way": "give", "asset": "cookies", "amount": "5", "note": "x", "request_id": "once"}
    foreign = {"Sec-Fetch-Site": "cross-site"}
    assert (await browser.post("/players/Alice", "move", **gift, csrf="0" * 64))[1] == 403
    assert (await browser.post("/players/Alice", "move", **gift, headers=foreign))[1] == 403
    assert await alice.cookies() == "0"
    assert (await browser.post("/players/Alice", "move", **gift | {"way": ""}))[1] == 400
    assert await alice.cookies() == "0"
    for _ in range(2):  # a double click
        assert (await browser.post("/players/Alice", "move", **gift))[1] == 200
    assert await alice.cookies() == "5"


async def test_a_role_or_a_password_changes_at_once(game, new_browser):
    await game.account("owner", "admin")
    await game.account("ana", "admin")
    browser, other = new_browser(), new_browser()
    await browser.log_in("ana")
    await other.log_in("ana")
    assert (await browser.get("/access"))[1] == 200
    await game.admin.call(pb.SaveOperatorRequest(name="ana", role="viewer"))
    assert (await browser.get("/access"))[1] == 403

    new = {"password": "a much better one"}
    assert (await browser.post("/account", "password", current="wrong", **new))[1] == 401
    assert (await browser.post("/account", "password", current=PASSWORD, password=""))[1] == 400
    await browser.post("/account", "password", current=PASSWORD, **new)
    assert (await other.get("/"))[0] == "/login"
    assert (await other.log_in("ana", new["password"]))[0] == "/"
    await game.admin.call(pb.RemoveOperatorRequest(name="ana"))
    assert (await other.get("/"))[0] == "/login"
