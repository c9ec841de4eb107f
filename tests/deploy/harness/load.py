"""Bots mine on a release, and keep their own account of what they should be paid."""

import asyncio
import json
from contextlib import asynccontextmanager

from minecake_tools.load.balances import ExpectedBalances
from minecake_tools.load.bots import Bots
from minecake_tools.load.scratch import load_config


def cheap_ranks(folder):
    """Return Helm's flags for a game where only the last rank has a price, and no gift is money."""
    trees = load_config(regrowth_seconds=1).trees
    trees["ranks.yml"]["ranks"][-1]["cookies"] = "1"
    flags = []
    for name in ("ranks", "tutorial", "quests", "podiums"):
        (folder / f"{name}.yml").write_text(json.dumps(trees[f"{name}.yml"], ensure_ascii=False))
        flags.append(f"--set-file 'config.files.{name}\\.yml={folder / name}.yml'")
    return " ".join(flags)


@asynccontextmanager
async def mining(node, players=12):
    """Yield mining bots and their expected balances. On exit, every batch is acknowledged."""
    async with node.gateway() as api:
        bots, books, stop = Bots(api, 0, players, seed=1), ExpectedBalances(), asyncio.Event()
        await bots.join()
        page = books.track_mining(bots)

        async def dig():
            while not stop.is_set():
                results = await bots.stream.swing(bots.next_batch())
                assert not results.refused
                page.add(results)
                await asyncio.sleep(0.1)

        digging = asyncio.create_task(dig())
        try:
            yield bots, books
        finally:
            stop.set()
            await digging
            await bots.stream.close()
