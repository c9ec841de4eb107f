from minecake.text.translator import plain
from minecake.v1.manifest_pb2 import GetManifestRequest
from minecake.v1.session_pb2 import JoinRequest, PermissionList, UpdateSessionRequest
from minecake_tools.play.player import offline_uuid
from tests.harness import configs
from tests.harness.outside import grant, news_of, orders, package, revoke, run_commands
from tests.harness.proxy import Player
from tests.harness.waiting import refused

DAY = 24 * 3600
WITH_COMMANDS = (
    "grades.yml",
    "    limits: {",
    "    console: /lp user {uuid} parent add vip\n"
    '    console-at-end: ["unvip {name}"]\n    limits: {',
)
MVP = (
    "grades.yml",
    "listings: 10}\n",
    'listings: 10}\n  mvp: {name: MVP, colour: "#FF0000", permission: Group.MVP,'
    " bonuses: {cookies: 50}}\n",
)


async def test_a_grade_pays_in_mining_adds_up_and_ends(new_game):
    game = await new_game(configs.ALL_COMMON, WITH_COMMANDS, at="2040-01-05T10:00Z")
    alice = await game.player(world="miel")
    await grant(game, "package:vip")
    await alice.dig(10)
    await alice.run("/sell")
    assert await alice.cookies() == "11"
    game.clock.skip(30 * DAY)
    await grant(game, "package:vip", reference="2")
    assert "VIP ✔ You have it for 32 d more." in await alice.says("/vip")
    assert "VIP grade" in await alice.says("/multi")
    assert await run_commands(game.proxy) == [f"lp user {offline_uuid('Alice')} parent add vip"]

    await alice.leave()
    game.clock.skip(32 * DAY)
    await game.run_jobs("social")
    alice = await game.player()
    assert news_of(alice)[1:] == ["Your VIP grade has ended."]
    assert "VIP" not in await alice.says("/multi")
    assert await run_commands(game.proxy) == ["unvip Alice"]


async def test_a_refund_takes_only_its_own_time_away(new_game):
    game = await new_game(package("life: {name: Life, grade: vip}"), at="2040-01-05T10:00Z")
    await game.player()
    await grant(game, "package:vip")
    await grant(game, "package:life", reference="2")
    assert (await game.show("Alice")).grades == {"vip": 0}
    await revoke(game, "2")
    assert (await game.show("Alice")).grades == {"vip": game.clock.now_ms() + 31 * DAY * 1000}
    await revoke(game)
    assert (await game.show("Alice")).grades == {}


async def test_permissions_give_multipliers_and_limits(new_game):
    game = await new_game(MVP, ("auction.yml", "player: 5", "player: 1"))
    manifest = (await game.proxy.api.call(GetManifestRequest())).manifest
    assert manifest.grade_permissions == ["group.mvp", "minecake.grade.vip"]
    join = JoinRequest(server="survival-1", uuid=offline_uuid("Alice"), name="Alice", locale="en")
    join.permissions.extend([*manifest.grade_permissions, "vip", "a b:c.d"])
    alice = Player(game.proxy, await game.proxy.api.call(join))
    await game.give("Alice", "cake", 3)

    def values(shown):
        return dict(zip(shown.names, shown.values, strict=True))

    shown = values(await alice.shown("placeholders"))
    assert (shown["grade"], shown["multiplier"]) == ("MVP", "1.5")  # the best, not both
    for _ in range(2):
        await alice.run("/ah sell cake 1 for 5")

    await alice.call(UpdateSessionRequest, granted=PermissionList(permissions=["vip"]))
    await alice.shown("placeholders", lambda shown: values(shown)["multiplier"] == "1")
    refusal = await refused("TOO_MANY", alice.run("/ah sell cake 1 for 5"))
    assert plain(refusal.text) == "You already have 1 listing."


async def test_a_paid_grade_waits_while_grades_are_off(new_game):
    game = await new_game(("systems.yml", "grades: on", "grades: off"))
    await game.player()
    assert (await grant(game, "package:vip", pending=True)).line.problem == "grades-off"
    await game.apply()
    assert [line.state for line in await orders(game)] == ["delivered"]
