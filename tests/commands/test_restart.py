import contextlib
import signal
import sys

import psutil
import pytest

from minecake.base.clock import Clock
from minecake.catalogue.kinds import Block
from minecake_tools.client.api import Api
from tests.harness import configs
from tests.harness.proxy import DEEP, Proxy, loot_of
from tests.harness.shell import are_gone
from tests.harness.waiting import eventually

SPOTS = [(0, DEEP, z) for z in range(4)]


@contextlib.asynccontextmanager
async def miner(shell):
    async with Api(shell.gateway, shell.json("env")["MINECAKE_KEY"]) as api:
        proxy = Proxy(api, "survival-1", Clock())
        alice = await proxy.join("Alice")
        await alice.enter()
        yield alice
        await proxy.close()


@pytest.mark.parametrize("ending", ["stopped", "killed"])
async def test_balances_holes_and_pending_regrowth_outlive_a_restart(shell, tmp_path, ending):
    config = configs.write(
        tmp_path / "config", configs.edited(configs.ALL_COMMON, *configs.NO_GUIDANCE)
    )
    shell.up("--config", config)
    async with miner(shell) as alice:
        await alice.dig(2)
        await alice.run("/sell")
        await alice.dig(1, z=2)  # acknowledged, and not yet in Postgres
        processes = shell.processes()
        if ending == "killed":
            shell.stack.send_signal(signal.SIGSTOP)
            for process in processes:
                with contextlib.suppress(psutil.NoSuchProcess):
                    process.kill()
            shell.down(signal.SIGKILL)
    if ending == "stopped":
        assert shell.down() == 0
        assert are_gone(processes)
    await eventually(lambda: are_gone(processes))

    shell.up("--config", config)
    async with miner(shell) as alice:
        assert (await alice.cookies(), await alice.items()) == ("2", {"miel:common": 1})
        terrain = alice.terrain()
        assert [await terrain.block(*spot) for spot in SPOTS] == [Block.AIR] * 3 + [Block.COMMON]

        # With a shorter delay, the holes from before the restart are late, and regrow at once.
        sooner = configs.edited(
            configs.ALL_COMMON, ("worlds.yml", "1800", "1"), *configs.NO_GUIDANCE
        )
        shell.run("config", "apply", configs.write(config, sooner))

        async def regrown():
            return Block.AIR not in [await terrain.block(*spot) for spot in SPOTS]

        await eventually(regrown)
        assert (alice.space.epoch, loot_of(await alice.dig(4))["miel:common"]) == (1, 4)
    shell.run("audit")


async def test_up_regenerates_restarts_what_dies_and_leaves_nothing_even_if_killed(shell, tmp_path):
    shell.up("--demo")
    shown = "".join(
        iter(shell.stack.stdout.readline, "MineCake is running. In another terminal, try:\n")
    )
    assert "80/80" in shown
    assert "Sold for" in shown
    assert shell.down(signal.SIGINT) == 0

    shell.up("--config", configs.write(tmp_path / "config", configs.edited(configs.ALL_COMMON)))
    [mining] = [p for p in shell.processes() if p.cmdline()[-2:] == ["serve", "mining"]]
    mining.kill()
    async with miner(shell) as alice:
        assert (alice.space.epoch, loot_of(await alice.dig(20))["miel:common"]) == (2, 20)

    processes = shell.processes()
    shell.down(signal.SIGKILL)
    if sys.platform != "linux":  # only Linux can tie a process's end to its parent's
        for process in processes:
            process.terminate()
    await eventually(lambda: are_gone(processes))
