import asyncio
import base64
import hmac
import json
import struct

import pytest
from votifier2.exceptions import VotifierError

from minecake.admin.v1.integrations_pb2 import GetVotesRequest
from minecake.admin.v1.players_pb2 import ErasePlayerRequest
from minecake.v1.placeholder_pb2 import GetPlaceholdersRequest
from minecake_social.votes import listener
from minecake_tools.stack.ports import free_port
from tests.harness.outside import SITES, VOTE_TOKEN, VoteSite, orders, outcomes
from tests.harness.waiting import eventually

OWN_TOKEN = "the-token-of-the-other-site"


@pytest.fixture
def open_polls(new_game):
    async def start(*edits):
        port = free_port()
        others = {
            "MINECAKE_VOTIFIER_TOKENS": f"default={VOTE_TOKEN}, top={OWN_TOKEN}",
            "MINECAKE_VOTIFIER_PORT": str(port),
        }
        game = await new_game(*edits or [SITES], at="2040-01-05T10:00Z", others=others)
        return game, VoteSite(game, port)

    return start


async def cookies_of(game, name="Alice"):
    await game.run_jobs("social")
    await orders(game)
    return (await game.show(name)).balances["cookies"]


async def exchange(port, message_for):
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(message_for((await reader.readline()).split()[2].decode()))
    answer = json.loads(await reader.readline())
    writer.close()
    return answer.get("error", answer["status"])


def signed(challenge, **fields):
    vote = {"serviceName": "liste.example", "username": "Alice", "challenge": challenge}
    payload = json.dumps(vote | fields)
    signature = base64.b64encode(hmac.digest(VOTE_TOKEN.encode(), payload.encode(), "sha256"))
    return framed(json.dumps({"payload": payload, "signature": signature.decode()}).encode())


def framed(message):
    return struct.pack(">HH", 0x733A, len(message)) + message


async def test_a_vote_is_rewarded_once_and_vote_says_when_the_next_can_be(open_polls):
    game, site = await open_polls()
    alice = await game.player()
    assert "✔ Liste: https://liste.example/a" in await alice.says("/vote")
    first_stamp = game.clock.now_ms()
    await site.vote("alice")
    game.clock.skip(20 * 60)
    await site.vote("Alice")  # a resend, with a new time
    assert await cookies_of(game) == "250"
    assert (await alice.says("/vote")).splitlines()[1:] == [
        "⌛ Liste: again in 1 h 10 min",
        "✔ Top: https://top.example",
        "Your streak: 1 day.",
        "Next reward for a streak: 6 more days of voting.",
        "Vote party: 1 / 100",
    ]
    game.clock.skip(70 * 60)
    await site.vote("Alice", stamp=first_stamp)  # a late resend, with its first time
    await site.vote("Alice")
    await site.vote("Alice", "Top", OWN_TOKEN)
    assert await cookies_of(game) == "500"
    assert "vip" in (await game.show("Alice")).grades
    assert await outcomes(game, "votifier") == {"accepted": 3, "repeat": 2}


async def test_a_vote_waits_for_its_player_and_for_its_site(open_polls):
    game, site = await open_polls(("votes.yml", "minutes: 30", "minutes: 31"))
    await site.vote("Léa")

    async def causes():
        await game.run_jobs("social")
        return [(v.service, v.cause) for v in (await game.admin.call(GetVotesRequest())).waiting]

    assert await causes() == [("liste.example", "unknown-site")]
    await game.apply(SITES)
    assert await causes() == [("liste.example", "unknown-player")]
    await site.vote("Léa", "elsewhere")
    await game.player("Léa")
    assert await cookies_of(game, "Léa") == "250"
    await game.admin.call(ErasePlayerRequest(player="Léa"))
    assert await game.sql("SELECT name FROM votes") == []


async def test_a_streak_follows_the_games_days_and_pays_each_time_it_is_reached(open_polls):
    game, site = await open_polls(SITES, ("votes.yml", "{7: vote_week}", "{2: vote_week}"))
    alice = await game.player()
    earned = []
    for instant in ("05T22:30", "05T23:30", "06T12:00", "07T12:00", "08T12:00", "10T12:00"):
        game.clock.skip_to(f"2040-01-{instant}Z")  # Paris is an hour ahead
        await site.vote("Alice")
        earned.append(int(await cookies_of(game)) - sum(earned))
    assert earned == [250, 2250, 250, 250, 2250, 250]
    game.clock.skip(24 * 3600)
    assert "Your streak: 1 day. Vote today to keep it!" in await alice.says("/vote")


async def test_a_party_rewards_everyone_who_is_online(open_polls):
    game, site = await open_polls(SITES, ("votes.yml", "votes: 100", "votes: 2"))
    _, bob, carol = [await game.player(name) for name in ("Alice", "Bob", "Carol")]
    await carol.leave()
    for name in ("Nobody", "Alice", "Carol"):
        await site.vote(name)
    await bob.wait_for("vote-party")
    paid = [await cookies_of(game, name) for name in ("Alice", "Bob", "Carol")]
    assert paid == ["750", "500", "250"]
    shared = await game.proxy.api.call(GetPlaceholdersRequest(prefixes=["vote"]))
    assert shared.values == {"vote_party_votes": "0", "vote_party_goal": "2"}


async def test_what_is_not_a_signed_vote_changes_nothing_and_is_shown(open_polls):
    game, site = await open_polls()
    await game.player()
    with pytest.raises(VotifierError, match="wrong-signature"):
        await site.vote("Alice", token="a-token-that-nobody-gave")
    with pytest.raises(VotifierError, match="wrong-signature"):
        await site.vote("Alice", "Top")  # that site has a token of its own
    refused = {
        "replay": lambda challenge: signed("that of an earlier connection"),
        "old-protocol": lambda challenge: bytes(range(256)),
        "too-large": lambda challenge: struct.pack(">HH", 0x733A, 60_000),
        "malformed": lambda challenge: framed(b"\xff[["),
    }
    assert [await exchange(site.port, message) for message in refused.values()] == list(refused)
    assert await cookies_of(game) == "0"
    assert await outcomes(game, "votifier") == {"wrong-signature": 2, **dict.fromkeys(refused, 1)}
    assert await exchange(site.port, lambda c: signed(c, username="A\0" * 99)) == "ok"


async def test_silent_connections_keep_no_vote_out(open_polls, monkeypatch):
    monkeypatch.setattr(listener, "MOST_CONNECTIONS", 3)
    game, site = await open_polls()
    silent = [await asyncio.open_connection("127.0.0.1", site.port) for _ in range(5)]
    assert await exchange(site.port, signed) == "ok"
    await game.stop("social")
    assert [(await reader.read())[:8] for reader, _ in silent] == [b"VOTIFIER"] * 5
    for _, writer in silent:
        writer.close()


async def test_a_vote_that_comes_while_postgres_is_away_is_kept(open_polls, monkeypatch):
    game, site = await open_polls()
    alice = await game.player()

    def away():
        raise ConnectionError("Postgres is away")

    with monkeypatch.context() as patch:
        patch.setattr(game.runtimes["social"].database, "transaction", away)
        for _ in range(2):
            game.clock.skip(90 * 60)
            with pytest.raises(VotifierError, match="busy"):
                await site.vote("Alice")
    await eventually(lambda: "Thanks for voting on Liste! Your streak: 1 day." in alice.notices())
    await game.run_jobs("social")
    await site.vote("Alice")
    assert await cookies_of(game) == "500"
