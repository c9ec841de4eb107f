import base64
from contextlib import AsyncExitStack

import pytest
import standardwebhooks
from aiohttp import web

from minecake.admin.v1 import integrations_pb2 as pb
from minecake.admin.v1.calendar_pb2 import PlanEntryRequest
from minecake.admin.v1.live_pb2 import StartEventRequest
from minecake.admin.v1.players_pb2 import ErasePlayerRequest
from minecake.catalogue.build import catalogue
from minecake.infra.environment import SetupError, read_environment
from minecake.infra.http import listening
from minecake_progression.leads import store as leads
from minecake_progression.leads.rules import Evidence
from minecake_social.webhooks import store
from minecake_social.webhooks.variables import WebhookVariables
from tests.harness import configs
from tests.harness.outside import Receiver, grant
from tests.harness.waiting import eventually, refused

SECRET = "whsec_" + base64.b64encode(b"a secret of twenty-four bytes").decode()
SITE = (
    "webhooks.yml",
    "webhooks:\n",
    "webhooks:\n  site: {format: json, language: en,"
    " events: [event, announcement, prestige, koth]}\n",
)
NASTY = "@everyone **x** <@1>"


@pytest.fixture
async def hooked(new_game):
    """Start a game whose webhook of this key goes to a receiver."""
    async with AsyncExitStack() as stack:

        async def start(key, *edits, **settings):
            receiver = Receiver()
            url = await stack.enter_async_context(listening(receiver.app, "127.0.0.1", 0))
            stack.callback(receiver.may_answer.set)
            others = {
                "MINECAKE_WEBHOOK_URLS": f"{key}={url}/t0ken?thread_id=7",
                "MINECAKE_WEBHOOK_SECRETS": f"site={SECRET}",
            }
            return await new_game(SITE, *edits, others=others, **settings), receiver

        yield start


async def state_of(game, key):
    await game.run_jobs("social")
    return {one.key: one for one in (await game.admin.call(pb.GetWebhooksRequest())).webhooks}[key]


async def announce(game, *texts):
    for text in texts:
        await game.admin.call(PlanEntryRequest(kind="announcement", text=text))
    await game.run_jobs("social", "social")


async def test_a_diabetic_and_the_days_cake_reach_discord_with_no_ping(hooked):
    game, discord = await hooked("players", configs.rates(diabetic="99.99999"))
    finder = await game.player(NASTY, world="miel")
    await finder.dig(1)
    [message] = await discord.bodies()
    name = r"\@\u200beveryone \*\*x\*\* \<\@\u200b1\>".replace(r"\u200b", "\u200b")
    assert message["content"].startswith(f"💎 **{name}** a trouvé : ")
    assert message["allowed_mentions"] == {"parse": []}
    assert dict(discord.requests[0][0].query) == {"thread_id": "7", "wait": "true"}

    recipe = catalogue(game.runtimes["admin"].config.current).items["cake"].recipe
    baker = await game.player("Bob", rank=8, holding=recipe)
    await baker.run("/craft cake")
    assert "🎂 **Bob** a préparé" in (await discord.bodies(2))[1]["content"]


async def test_json_is_signed_as_the_standards_own_library_expects(hooked):
    game, site = await hooked("site", ("prestige.yml", "blocks: 500 000", "blocks: 1"))
    await game.admin.call(StartEventRequest(world="miel", multiplier="2.5", minutes="10"))
    await site.bodies()
    alice = await game.player(rank=8, world="miel")
    await alice.dig(3)
    await alice.run("/prestige")
    await site.bodies(2)
    verify = standardwebhooks.Webhook(SECRET).verify
    event, prestige = (verify(body, headers) for _, headers, body in site.requests)
    assert (event["type"], prestige["type"]) == ("minecake.event", "minecake.prestige")
    assert event["data"] == {
        **{"world": "miel", "cause": "operator", "multiplier": "2.5", "seconds": 600},
        "text": "🎉 Honey: everything is worth × 2.5 for 10 min!",
    }
    assert (prestige["data"]["player"], prestige["data"]["level"]) == ("Alice", 1)


async def test_a_koth_win_names_its_gang(hooked):
    game, site = await hooked("site")
    async with game.runtimes["social"].work() as work:
        await work.play_public_moment("koth-won", by="Alice, Bob", what=work.names("gain.xp"))
    [won] = await site.bodies()
    assert (won["data"]["gang"], won["data"]["players"]) == ("XP", "Alice, Bob")


async def test_staff_hear_once_of_a_new_lead_and_of_a_blocked_order(hooked):
    game, discord = await hooked("staff")
    await game.player()
    for swings in (1, 2):
        async with game.runtimes["progression"].work() as work:
            evidence = Evidence(0, {"count": swings, "swings": 9}, 0, 1, [1])
            await leads.save(work, await game.holder("Alice"), "implausible", evidence)
    await discord.bodies()
    await grant(game, "package:none", reference="a_b_c", pending=True)
    await game.apply(SITE, ("sell.yml", "\n", "\n\n"), ("auction.yml", "tax: 5", "tax: 6"))
    await eventually(lambda: len(discord.requests) > 1)
    assert (await state_of(game, "staff")).waiting == 0
    lead, order = (body["content"] for body in await discord.bodies())
    assert lead == "🔎 Nouvelle piste sur **Alice** : coups invraisemblables."
    assert order.startswith(r"⚠️ L'achat **a\_b\_c** (shop)")


async def test_retries_keep_their_id_and_their_order_and_wait_as_long_as_asked(hooked):
    game, site = await hooked("site", at="2040-01-05T10:00Z")
    site.answers += [
        web.json_response({"retry_after": 90.5}, status=429, headers={"Retry-After": "1"}),
        web.Response(status=500),
        web.Response(status=302, headers={"Location": "/elsewhere"}),
    ]
    await announce(game, "one", "two")
    counts = []
    for seconds in (0, 90, 1, 1, 1, 3, 1):
        game.clock.skip(seconds)
        await game.run_jobs("social")
        counts.append(len(site.requests))
    assert counts == [1, 1, 2, 2, 3, 3, 5]
    assert [body["data"]["text"] for body in await site.bodies()] == ["📣 one"] * 4 + ["📣 two"]
    assert len({headers["webhook-id"] for _, headers, _ in site.requests}) == 2
    assert {url.path for url, _, _ in site.requests} == {"/t0ken"}
    assert (await state_of(game, "site")).state == "ready"


async def test_the_queue_of_a_receiver_that_is_gone_is_bounded(hooked, monkeypatch):
    monkeypatch.setattr(store, "MOST_WAITING", 3)
    game, site = await hooked("site", at="2040-01-05T10:00Z")
    site.answers += [web.Response(status=404) for _ in range(2)]
    await announce(game, *"abcde")
    game.clock.skip(3599)
    gone = await state_of(game, "site")
    assert (gone.state, gone.waiting, gone.dropped, len(site.requests)) == ("failing", 3, 2, 1)
    assert gone.last_error == "HTTP 404"
    game.clock.skip(24 * 3600)
    assert (await state_of(game, "site")).dropped == 5
    site.answers.clear()
    await game.admin.call(pb.TestWebhookRequest(webhook="site"))
    await eventually(lambda: b"minecake.test" in site.requests[-1][2])
    await refused("NOT_POSSIBLE", game.admin.call(pb.TestWebhookRequest(webhook="staff")))


async def test_play_goes_on_while_a_receiver_hangs_and_a_restart_loses_nothing(hooked):
    game, discord = await hooked("players", configs.rates(diabetic="99.99999"))
    discord.may_answer.clear()
    alice, bob = [await game.player(name, world="miel") for name in ("Alice", "Bob")]
    await alice.dig(1)
    await discord.bodies()
    await bob.dig(1, x=9)
    await alice.dig(1, x=20)
    assert "Honey" in await alice.says("/jar")

    async def are_all_queued():
        return await game.sql("SELECT count(*) FROM webhook_messages") == [(3,)]

    await eventually(are_all_queued)
    await game.admin.call(ErasePlayerRequest(player="Bob"))
    await game.stop("social")
    discord.may_answer.set()
    game.clock.skip(20)
    await game.start("social")
    again = (await discord.bodies(2))[1]["content"]
    assert [line.split()[1] for line in again.splitlines()] == ["**Alice**"] * 2


@pytest.mark.parametrize(
    ("name", "value"),
    [("URLS", "https://a.example/t0ken"), ("URLS", "a=ftp://t0ken"), ("SECRETS", "a=t0ken")],
)
def test_a_wrong_variable_is_named_but_never_shown(name, value):
    servers = {f"MINECAKE_{server}_URL": "" for server in ("NATS", "REDIS", "POSTGRES")}
    environment = read_environment(servers | {f"MINECAKE_WEBHOOK_{name}": value})
    with pytest.raises(SetupError, match=f"^MINECAKE_WEBHOOK_{name}: ") as raised:
        environment.of_feature(WebhookVariables)
    assert "t0ken" not in str(raised.value) + repr(environment)
