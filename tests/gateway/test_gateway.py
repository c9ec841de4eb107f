import asyncio
import base64
import gzip
import io
import json
import signal
import zlib

import aiohttp
import pytest
from google.protobuf.message_factory import GetMessageClass
from prometheus_client import REGISTRY

from minecake.base.api import methods_of
from minecake.infra import subjects
from minecake.v1.refusal_pb2 import Reason, Refusal
from minecake.v1.sell_pb2 import SellRequest
from minecake.v1.stream_pb2 import BackendFrame, Hello, ProxyFrame, Subscription
from minecake_gateway.frame_writer import FrameWriter
from minecake_tools.services import SERVICES
from tests.harness.game import ADMIN_KEY, PROXY_KEY
from tests.harness.waiting import eventually, refused

MANIFEST = "/minecake.v1.ManifestService/GetManifest"
SELL = "/minecake.v1.SellService/Sell"
JSON, BINARY = "application/json", "application/proto"


@pytest.fixture
async def http():
    async with aiohttp.ClientSession() as session:
        yield session


async def error_of(http, url, body=b"{}", key=PROXY_KEY, content_type=JSON, method="POST", more=()):
    headers = {"Content-Type": content_type} | ({"Authorization": f"Bearer {key}"} if key else {})
    headers.update(more)
    async with http.request(method, url, data=io.BytesIO(body), headers=headers) as response:
        error = await response.json()
    [detail] = error["details"]
    refusal = Refusal.FromString(base64.b64decode(detail["value"] + "=="))
    assert (detail["type"], error["message"]) == ("minecake.v1.Refusal", refusal.message)
    assert refusal.text
    return response.status, error["code"], Reason.Name(refusal.reason).removeprefix("REASON_")


def test_every_public_method_has_one_service_that_answers_it():
    served = [route.subject for service in SERVICES.values() for route in service.routes()]
    methods = [
        m for m in methods_of("minecake.v1") if m.containing_service.name != "CommandService"
    ]
    wanted = [subjects.call(GetMessageClass(method.input_type)) for method in methods]
    assert sorted(s for s in served if s.startswith("call.minecake.v1.")) == sorted(wanted)


async def test_each_door_opens_to_its_own_key_alone(game, http):
    gateway, admin = game.proxy.api.url, game.admin.url
    audit = admin + "/minecake.admin.v1.BooksService/Audit"
    denied = 401, "unauthenticated", "UNAUTHENTICATED"
    for key in (None, "wrong", "clé", ADMIN_KEY):
        assert await error_of(http, gateway + MANIFEST, key=key) == denied
        assert await error_of(http, gateway + "/v1/stream", key=key, method="GET") == denied
    assert await error_of(http, audit, key=PROXY_KEY) == denied
    assert (await error_of(http, audit.replace(admin, gateway)))[2] == "UNKNOWN_METHOD"


async def test_malformed_and_oversized_requests_change_nothing(game, http):
    alice = await game.player(holding={"miel:common": 5})
    url = game.proxy.api.url + SELL
    sale = {"requestId": "r", "session": str(alice.session), "item": "miel:common"}
    invalid = 400, "invalid_argument", "MALFORMED"
    for body in (
        b"{",
        b"[1]",
        b"null",
        b"\xff\xfe",
        b"[" * 50_000,
        json.dumps(sale | {"cuont": 1}).encode(),
        json.dumps(sale | {"count": "one"}).encode(),
        json.dumps(sale | {"item": "\ud800"}).encode(),
        json.dumps(sale | {"requestId": ""}).encode(),
    ):
        assert await error_of(http, url, body) == invalid, body[:50]
    assert await error_of(http, url, b"\xff\xff\xff", content_type=BINARY) == invalid
    as_text = await error_of(http, url, json.dumps(sale).encode(), content_type="text/plain")
    assert as_text == (415, "invalid_argument", "MALFORMED")
    assert await error_of(http, url, b" " * 70_000) == (429, "resource_exhausted", "TOO_LARGE")
    assert await error_of(http, url + "All") == (501, "unimplemented", "UNKNOWN_METHOD")
    assert await error_of(http, game.proxy.api.url + "/v1/stream", method="GET") == invalid
    assert await alice.items() == {"miel:common": 5}


async def test_a_body_may_be_compressed_in_the_encodings_that_a_refusal_lists(game, http):
    url, api = game.proxy.api.url + MANIFEST, game.proxy.api
    for encoding, body in [
        ("gzip", gzip.compress(b"{}")),
        ("deflate", zlib.compress(b"{}")),
        ("deflate", zlib.compress(b"{}", wbits=-15)),
        ("gzip", b""),
    ]:
        headers = {"Content-Type": JSON, "Content-Encoding": encoding}
        async with api.http.post(url, data=body, headers=headers) as response:
            assert "manifest" in await response.json()
    for encoding, body, expected in [
        ("br", b"{}", (501, "unimplemented", "MALFORMED")),
        ("rot13", b"{}", (501, "unimplemented", "MALFORMED")),
        ("gzip", gzip.compress(b"{}")[:-4], (400, "invalid_argument", "MALFORMED")),
        ("gzip", gzip.compress(b" " * 10**7), (429, "resource_exhausted", "TOO_LARGE")),
    ]:
        assert await error_of(http, url, body, more={"Content-Encoding": encoding}) == expected


async def test_a_call_that_outlasts_its_timeout_has_an_unknown_outcome(game, http):
    alice = await game.player(holding={"miel:common": 5})
    url = game.proxy.api.url + SELL
    sale = SellRequest(request_id="r", session=alice.session)
    hopeless = SellRequest(request_id="s", session=alice.session, item="nothing")

    async def error_within(milliseconds, request):
        timeout = {"Connect-Timeout-Ms": milliseconds}
        body = request.SerializeToString()
        return await error_of(http, url, body, content_type=BINARY, more=timeout)

    assert await error_within("soon", sale) == (400, "invalid_argument", "MALFORMED")
    async with game.runtimes["admin"].database.transaction() as tx:
        await tx.execute("SELECT FROM sessions FOR UPDATE")
        for request in (sale, hopeless):
            assert await error_within("50", request) == (504, "deadline_exceeded", "UNAVAILABLE")
    assert (await game.proxy.api.call(sale)).total == "5"
    assert (await error_within("9999999999", hopeless))[2] == "UNKNOWN_ITEM"
    assert await alice.cookies() == "5"


async def test_an_oversized_batch_or_subscription_gets_the_answer_that_it_waits_for(game):
    alice = await game.player(world="miel")
    await refused("TOO_LARGE", game.proxy.send(*[alice.at(0)] * 9000))
    await refused("TOO_LARGE", game.proxy.subscribe("miel", [(1000, 1000)] * 40_000))
    async with game.proxy.api.http.ws_connect(game.proxy.api.url + "/v1/stream") as socket:
        await socket.send_json({"hello": {"server": "s"}})
        await socket.send_json({"swings": {"x": [1] * 100_000, "sequence": 7}})
        while "failure" not in (frame := await socket.receive_json(timeout=30)):
            pass
    assert frame["failure"]["sequence"] == "7"
    assert frame["failure"]["refusal"]["reason"] == "REASON_TOO_LARGE"


async def test_a_reconnect_while_postgres_is_away_counts_as_an_outage(game):
    def failures(kind):
        labels = {"doing": "ask_for_screens", "kind": kind}
        return REGISTRY.get_sample_value("minecake_failures_total", labels) or 0

    outages, bugs = failures("outage"), failures("bug")
    await game.servers["postgres"].child.stop(signal.SIGQUIT)
    await game.connect("survival-2")
    await eventually(lambda: failures("outage") + failures("bug") > outages + bugs)
    await game.servers["postgres"].child.start()
    assert failures("bug") == bugs


async def test_a_bad_frame_gets_a_refusal_and_the_stream_goes_on(game):
    async with game.proxy.api.http.ws_connect(game.proxy.api.url + "/v1/stream") as socket:

        async def answer_to(frame):
            await socket.send_bytes(
                frame if isinstance(frame, bytes) else frame.SerializeToString()
            )
            answer = BackendFrame.FromString(await socket.receive_bytes())
            return (
                Reason.Name(answer.refusal.reason)
                if answer.refusal.text
                else answer.WhichOneof("frame")
            )

        subscribe = ProxyFrame(subscribe=Subscription(space="miel"))
        for frame, expected in [
            (subscribe, "REASON_MALFORMED"),
            (ProxyFrame(hello=Hello(server="")), "REASON_MALFORMED"),
            (ProxyFrame(hello=Hello(server="s", stream_id="mine")), "REASON_MALFORMED"),
            (ProxyFrame(hello=Hello(server="s")), "welcome"),
            (ProxyFrame(hello=Hello(server="s")), "REASON_MALFORMED"),
            (b"\xff\xff\xff", "REASON_MALFORMED"),
            (b"", "REASON_MALFORMED"),
            (bytes(300_000), "REASON_TOO_LARGE"),
            (subscribe, "subscribed"),
        ]:
            assert await answer_to(frame) == expected


async def test_a_stream_that_says_hello_in_json_is_answered_in_json(rich_game):
    alice, api = await rich_game.player(world="miel"), rich_game.proxy.api
    async with api.http.ws_connect(api.url + "/v1/stream") as socket:
        await socket.send_json({"hello": {"server": "by-hand"}})
        swings = {
            "sequence": 1,
            "timeMs": (await socket.receive_json())["welcome"]["timeMs"],
            "spaces": [{"id": "miel", "epoch": 1}],
            "session": [str(alice.session)],
        }
        columns = ("space", "x", "y", "z", "eyeX", "eyeY", "eyeZ", "yaw", "pitch")
        await socket.send_json({"swings": swings | {column: [0] for column in columns}})
        while "results" not in (frame := await socket.receive_json()):
            pass
    assert frame["results"]["loot"][0]["item"] == "miel:common"


async def test_a_stopping_gateway_tells_its_streams_to_reconnect(game):
    async with game.proxy.api.http.ws_connect(game.proxy.api.url + "/v1/stream") as socket:
        await socket.send_json({"hello": {"server": "s"}})
        await socket.receive_json()
        closing, _ = await asyncio.gather(socket.receive(), game.stop("gateway"))
    assert closing.data == aiohttp.WSCloseCode.GOING_AWAY


async def test_a_stopping_gateway_opens_no_stream_over_a_connection_kept_alive(game, monkeypatch):
    is_closing, may_close, close = asyncio.Event(), asyncio.Event(), FrameWriter.close

    async def close_slowly(*arguments):
        is_closing.set()
        await may_close.wait()
        await close(*arguments)

    monkeypatch.setattr(FrameWriter, "close", close_slowly)
    await game.proxy.connect()
    await game.player()
    stopping = asyncio.create_task(game.stop("gateway"))
    await is_closing.wait()
    try:
        with pytest.raises(aiohttp.WSServerHandshakeError, match="503"):
            await game.proxy.api.http.ws_connect(game.proxy.api.url + "/v1/stream")
    finally:
        may_close.set()
        await stopping
