import pytest

from minecake.admin.v1 import integrations_pb2 as pb
from minecake.admin.v1.players_pb2 import UndoRequest
from minecake.base.server_commands import line_for
from minecake.config.problems import ConfigError
from minecake.text.translator import plain
from tests.harness import configs
from tests.harness.outside import confirm, grant, package, run_commands, take_commands
from tests.harness.waiting import refused

KIT = package('kit: {name: Kit, console: ["kit {name}", "/say &6<b>%server_name% {name}"]}')
FLIGHT = (
    "crates.yml",
    "      - {gives: tokens",
    '      - {name: Flight, console: "fly {name}", weight: 1 000 000 000}\n      - {gives: tokens',
)


def for_rank(key, commands):
    return "ranks.yml", f"  - key: {key}\n", f"  - key: {key}\n    console: {commands}\n"


async def kept(game):
    return list((await game.admin.call(pb.ListServerCommandsRequest())).commands)


async def test_each_rank_that_is_climbed_runs_its_commands(new_game):
    game = await new_game(for_rank("biscuit", '["a {name}", b]'), for_rank("muffin", "c"))
    alice = await game.player(holding={"cookies": 17_500, "miel:piece1": 1, "miel:piece2": 1})
    await alice.run("/rankup max")
    await game.proxy.wait_for("server_commands_waiting")
    assert await run_commands(game.proxy) == ["a Alice", "b", "c"]
    assert await kept(game) == []


async def test_a_crate_may_give_commands_alone_and_is_then_not_undone(new_game):
    game = await new_game(FLIGHT)
    alice = await game.player(rank=3, holding={"key:vote": 2})
    assert plain((await alice.run("/crate vote")).menu.slots[0].name) == "Flight"
    assert await alice.says("/crate vote open 2") == "Vote Crate: 2 × Flight"
    assert await run_commands(game.proxy) == ["fly Alice"] * 2
    opening = (await game.history("Alice")).transactions[0].id
    await refused("NOT_POSSIBLE", game.admin.call(UndoRequest(player="Alice", transaction=opening)))


async def test_a_command_stays_with_the_server_that_took_it_until_it_is_confirmed(new_game):
    game = await new_game(KIT)
    other = await game.connect("survival-2")
    await (await game.player()).leave()
    await grant(game, "package:kit")
    assert await take_commands(game.proxy) == []

    await game.player()
    assert await take_commands(other) == []
    first, second = taken = await take_commands(game.proxy)
    assert second.line == "say &6<b>%server_name% Alice"
    await game.player(proxy=other)
    await game.stop("progression")
    await game.start("progression")
    assert (await take_commands(other), await take_commands(game.proxy)) == ([], taken)

    for _ in range(2):
        await confirm(game.proxy, done=[first.id], failed={second.id: "Unknown\0command"})
    [failed] = await kept(game)
    assert (failed.state, failed.error) == ("failed", "Unknown command")
    assert await take_commands(game.proxy) == []
    await game.admin.call(pb.RetryServerCommandRequest(id=failed.id))
    [again] = await take_commands(other)
    assert (again.line, again.id != second.id) == (second.line, True)
    await game.admin.call(pb.DiscardServerCommandRequest(id=failed.id))
    await refused("GONE", game.admin.call(pb.DiscardServerCommandRequest(id=failed.id)))
    await refused("MALFORMED", confirm(other, done=["1"]))


@pytest.mark.parametrize(
    ("name", "filled"),
    [
        (".Bed Rock", ".Bed_Rock"),
        ("@a", "UUID"),
        ("*", "UUID"),
        ("a;op b", "UUID"),
        ("{uuid}", "UUID"),
    ],
)
def test_a_name_never_becomes_more_than_a_name(name, filled):
    assert line_for('give {name} x{"a":1}', name, "UUID") == f'give {filled} x{{"a":1}}'


@pytest.mark.parametrize(
    ("commands", "code"),
    [
        ('["give {player} x"]', "command-placeholder"),
        ('["give %player% x"]', "command-placeholder"),
        ('["a\\nop b"]', "command-of-several-lines"),
        ('["/"]', "empty-command"),
    ],
)
def test_a_command_that_would_not_work_is_refused(commands, code):
    with pytest.raises(ConfigError) as raised:
        configs.load(for_rank("biscuit", commands))
    assert [problem.explanation.code for problem in raised.value.problems] == [code]
