import asyncio

import pytest

from minecake.internal.v1.bus_pb2 import Heartbeat
from minecake.text.translator import plain
from minecake.v1.session_pb2 import JoinRequest, LeaveRequest
from minecake_progression.sessions.upkeep import SessionExpiry
from minecake_tools.play.player import offline_uuid
from tests.harness.proxy import refusals_of
from tests.harness.waiting import refused, successes


async def test_a_new_player_is_a_miette_in_the_hub_and_is_greeted_in_french(game):
    alice = await game.proxy.join("Alice", locale="")
    profile = alice.joined.profile
    assert (profile.rank, profile.level, profile.space) == (1, 1, "")
    assert plain(alice.joined.reply.texts[0]).startswith("Bienvenue")
    assert "Cookies : ꏢ 0\n" in await alice.says("/solde")


async def test_a_second_join_ends_the_first_session_and_tells_its_server(game):
    first = await game.player(world="miel", holding={"cookies": 10})
    await game.player("Bob")
    await game.start("gateway 2")
    second = await (await game.connect("survival-2", "gateway 2")).join("Alice")
    await second.run("/pay Bob 4")

    await refused("STALE_SESSION", first.run("/pay Bob 10"))
    await refused("STALE_SESSION", first.leave())
    assert refusals_of(await game.proxy.send(first.at(0))) == {0: "STALE_SESSION"}
    assert await second.cookies() == "6"
    notices = await game.proxy.wait_for("notice", 3)
    [kick] = [n for n in notices if n.reply.actions]
    assert (kick.session, bool(kick.reply.actions[0].kick.text)) == (first.session, True)


async def test_of_many_joins_at_once_one_session_is_left(game):
    sessions = await asyncio.gather(*(game.proxy.join("Alice") for _ in range(8)))
    assert len(await successes(*(session.profile() for session in sessions))) == 1


async def test_a_repeat_gets_its_first_answer_even_from_an_ended_session(game):
    join = JoinRequest(request_id="j", server="s", uuid=offline_uuid("Alice"), name="Alice")
    joined = await game.proxy.api.call(join)
    leave = LeaveRequest(request_id="l", session=joined.session)
    left = await game.proxy.api.call(leave)
    game.clock.skip(24 * 3600)
    await game.stop("progression")
    await game.start("progression")  # which prunes old request ids
    assert await game.proxy.api.call(join) == joined
    assert await game.proxy.api.call(leave) == left
    assert await game.sql("SELECT id FROM sessions") == []


async def test_a_name_changes_hands_and_each_keeps_their_account(game):
    original = await game.player("Alice", holding={"cookies": 7})
    payer = await game.player("Bob", holding={"cookies": 100})
    renamed = await game.proxy.join("Alicia", uuid=original.joined.profile.uuid)
    await refused("UNKNOWN_PLAYER", payer.run("/pay Alice 1"))
    newcomer = await game.proxy.join("ALICE", uuid=offline_uuid("someone else"))
    await payer.run("/pay alice 20")
    await payer.run("/pay Alicia 1")
    assert (await renamed.cookies(), await newcomer.cookies()) == ("8", "20")


async def test_a_name_goes_to_its_last_taker_while_its_old_owner_is_away(game):
    await (await game.player("Alice")).leave()
    newcomer = await game.proxy.join("Alice", uuid=offline_uuid("someone else"))
    await game.give("Alice", "cookies", 3)
    await game.give(offline_uuid("Alice"), "cookies", 50)
    assert await newcomer.cookies() == "3"


@pytest.mark.parametrize("name", [".Steve", "*Xbox Kid 42"])
async def test_bedrock_players_play_like_anyone(rich_game, name):
    player = await rich_game.proxy.join(name, uuid="00000000-0000-0000-0009-01f64f65c7c3")
    await player.enter()
    await player.dig(3)
    await player.run("/sell")
    payer = await rich_game.player("Bob", holding={"cookies": 1})
    [completed] = await payer.complete(f"/pay {name[:3]}")
    await payer.run(f"/pay {completed} 1")
    assert await player.cookies() == "4"


async def test_a_bad_join_changes_nothing(game):
    good = {"server": "s", "uuid": offline_uuid("Alice"), "name": "Alice"}
    for field, value in [
        ("uuid", "Alice"),
        ("name", ""),
        ("name", "x" * 33),
        ("name", "a\0b"),
        ("server", "two words"),
        ("request_id", "x" * 129),
    ]:
        refusal = await refused(
            "MALFORMED", game.proxy.api.call(JoinRequest(**good | {field: value}))
        )
        assert field in refusal.message
    assert await game.sql("SELECT id FROM holders") == []


async def test_only_a_silent_servers_sessions_expire_and_never_after_our_own_outage(game):
    alice = await game.player("Alice")
    silent = await game.connect("silent")
    bob = await game.player("Bob", proxy=silent)
    await silent.close()
    expiry, heartbeat = (
        SessionExpiry(game.runtimes["progression"]),
        Heartbeat(servers=["survival-1"]),
    )

    await expiry.on_heartbeat(heartbeat.SerializeToString())
    game.clock.skip(3600)
    await expiry.on_heartbeat(heartbeat.SerializeToString())
    assert len(await game.sql("SELECT id FROM sessions")) == 2

    for _ in range(11):
        game.clock.skip(30)
        await expiry.on_heartbeat(heartbeat.SerializeToString())
    await refused("STALE_SESSION", bob.profile())
    assert (await alice.profile()).name == "Alice"
