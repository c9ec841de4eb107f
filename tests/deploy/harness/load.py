"""Miners on a release, with their own books."""

import asyncio
import json
from contextlib import asynccontextmanager

from minecake_tools.load.books import Books
from minecake_tools.load.crew import Crew
from minecake_tools.load.scratch import load_config


def cheap_ranks(folder):
    """Helm's flags for a game where only the last rank has a price: one Cookie."""
    ranks = load_config(regrowth_seconds=1).trees["ranks.yml"]
    ranks["ranks"][-1]["cookies"] = "1"
    (folder / "ranks.yml").write_text(json.dumps(ranks, ensure_ascii=False))
    return f"--set-file 'config.files.ranks\\.yml={folder / 'ranks.yml'}'"


@asynccontextmanager
async def mining(node, players=12):
    """Yields the crew, and the books of its swings. Afterwards, every batch is acknowledged."""
    async with node.gateway() as api:
        crew, books, stop = Crew(api, 0, players, seed=1), Books(), asyncio.Event()
        await crew.join()
        page = books.page_for(crew)

        async def dig():
            while not stop.is_set():
                results = await crew.stream.swing(crew.next_batch())
                assert not results.refused
                page.add(results)
                await asyncio.sleep(0.1)

        digging = asyncio.create_task(dig())
        try:
            yield crew, books
        finally:
            stop.set()
            await digging
            await crew.stream.close()
