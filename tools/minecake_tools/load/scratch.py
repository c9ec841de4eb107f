"""Run a stack in a temporary folder, with a game that is set up for load."""

import copy
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import aiohttp
import asyncpg
from prometheus_client.parser import text_string_to_metric_families

from minecake.config.files import parse, read_folder
from minecake.config.model import Config
from minecake.infra.environment import DEFAULT_FOLDER
from minecake_tools.services import SCHEMA
from minecake_tools.stack import direct
from minecake_tools.stack.home import Home
from minecake_tools.stack.local import LocalStack, Shape

ENDLESS_ENCHANT = "endless"
PRIZE = "caramel:piece3"
"""Nobody can craft this, so the books that a load keeps can leave it out."""
VIALS = "vial:cookies1", "vial:tokens1", "vial:xp1"


def load_config(
    regrowth_seconds: int, swings_per_second: int | None = None, folder: Path = DEFAULT_FOLDER
) -> Config:
    """Load a game where all that a top player has is free, so that a few calls make one."""
    trees = {
        name: copy.deepcopy(parse(name, content).tree)
        for name, content in read_folder(folder).items()
    }
    trees["worlds.yml"]["regrowth-seconds"] = str(regrowth_seconds)
    for rank in trees["ranks.yml"]["ranks"]:
        rank.update(cookies="0", items={})
    _make_perks_free(trees)
    _make_social_play_free(trees)
    for file in trees.keys() & {"tutorial.yml", "quests.yml"}:
        _give_only_the_prize(trees[file])
    if "podiums.yml" in trees:
        trees["podiums.yml"]["prizes"] = {"day": {"blocks": {"players": [{PRIZE: "1"}]}}}
    if swings_per_second:
        trees["tools.yml"]["swings"]["per-second"] = str(swings_per_second)
    return Config(trees, SCHEMA.registry)


def _give_only_the_prize(tree: dict[str, Any]) -> None:
    for key, value in tree.items():
        if key == "gives":
            tree[key] = {PRIZE: "1"}
        elif isinstance(value, dict):
            _give_only_the_prize(value)


def _make_perks_free(trees: dict[str, dict[str, Any]]) -> None:
    """Make enchants, vials and pets free, and add an enchant that can be bought again and again."""
    enchants = trees["enchants.yml"]
    free = {"currency": "cookies", "base": "0", "step": "0"}
    enchants["levels-per-pickaxe-level"] = "100000"
    for enchant in enchants["enchants"].values():
        enchant["cost"] = free | {"currency": enchant["cost"]["currency"]}
    endless = {"max": "100000", "percent": "0.001", "cost": free | {"base": "0.25"}}
    enchants["enchants"][ENDLESS_ENCHANT] = enchants["enchants"]["xp"] | endless
    for item in (*VIALS, *(f"pet:{key}" for key in trees["pets.yml"]["pets"])):
        trees["shop.yml"]["offers"][item] = {"price": "0", "currency": "cookies"}


def _make_social_play_free(trees: dict[str, dict[str, Any]]) -> None:
    """Make gangs and mines free, one season last all year, and airdrops small and open to all."""
    for file in ("gangs.yml", "mines.yml"):
        trees[file]["cost"]["amount"] = trees[file]["level-cost"]["base"] = "0"
    trees["seasons.yml"]["seasons"]["halloween"] |= {"from": "1 January", "to": "31 December"}
    trees["airdrops.yml"] |= {"min-crates": "1", "max-crates": "1"}
    trees["airdrops.yml"].pop("min-blocks", None)
    trees["gangs.yml"].pop("officer-daily-percent", None)


@asynccontextmanager
async def scratch_stack(
    config: Config, shape: Shape, disk: Path | None = None
) -> AsyncIterator[LocalStack]:
    with tempfile.TemporaryDirectory(prefix="minecake-", dir=disk) as folder:
        stack = LocalStack(Home(Path(folder)), 0, shape)
        async with stack.running(lambda runtime: direct.seed(runtime, config)):
            yield stack


async def metric(stack: LocalStack, replica: str, name: str) -> list[float]:
    """Return the value of each of a metric's series."""
    url = f"{stack.addresses.ops[replica]}/metrics?name[]={name}"
    async with aiohttp.request("GET", url, headers={"Accept-Encoding": "identity"}) as response:
        lines = [line for line in (await response.text()).splitlines() if line.startswith(name)]
    families = text_string_to_metric_families("\n".join(lines))
    return [sample.value for f in families for sample in f.samples if sample.name == name]


async def query(postgres_url: str, sql: str, *arguments: object) -> list[tuple[Any, ...]]:
    connection = await asyncpg.connect(postgres_url)
    try:
        return [tuple(row) for row in await connection.fetch(sql, *arguments)]
    finally:
        await connection.close()
