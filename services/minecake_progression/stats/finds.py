"""Each resource that a player finds also adds, to each rarity, the chance that it had to be that.

So what is expected follows the rates of the day, and doubled drops count on both sides alike.
"""

from collections import defaultdict
from collections.abc import Sequence

from minecake.base.deeds import Deed
from minecake.catalogue.kinds import RARITIES
from minecake.catalogue.model import World
from minecake.infra.database import Connection
from minecake.runtime.unit_of_work import UnitOfWork

_PLACES = {str(rarity): place for place, rarity in enumerate(RARITIES)}


def _elements(pattern: str) -> str:
    return f"ARRAY[{', '.join(pattern.format(n=place + 1) for place in _PLACES.values())}]"


# A private mine has odds of its own, so what someone finds while they are in one is left out.
_ADD = f"""
    INSERT INTO finds AS f (holder, world, found, expected)
    SELECT holder, $1, {_elements("n{n}")}, {_elements("(n1 + n2 + n3 + n4 + n5) * shares[{n}]")}
    FROM unnest($3::bigint[], $4::float8[], $5::float8[], $6::float8[], $7::float8[], $8::float8[])
        AS new (holder, n1, n2, n3, n4, n5)
    JOIN players USING (holder), (SELECT $2::float8[] AS shares) odds
    WHERE NOT EXISTS (SELECT FROM whereabouts w WHERE w.holder = new.holder AND mine IS NOT NULL)
    ON CONFLICT (holder, world) DO UPDATE SET
        found = {_elements("f.found[{n}] + excluded.found[{n}]")},
        expected = {_elements("f.expected[{n}] + excluded.expected[{n}]")}
"""


async def count_finds(work: UnitOfWork, finds: Sequence[Deed]) -> None:
    by_world: dict[str, dict[int, list[int]]] = defaultdict(dict)
    for find in finds:
        key, _, rarity = find.of.partition(":")
        by_world[key].setdefault(find.holder, [0] * len(RARITIES))[_PLACES[rarity]] += find.amount
    for key, counts in by_world.items():
        if (world := work.game.worlds.get(key)) and (shares := _shares(world)):
            columns = zip(*counts.values(), strict=True)
            await work.tx.execute(_ADD, key, shares, list(counts), *columns)


async def of(connection: Connection, holder: int) -> dict[str, list[tuple[int, float]]]:
    """Return what was found and expected of each rarity, by world."""
    rows = await connection.fetch(
        "SELECT world, found, expected FROM finds WHERE holder = $1", holder
    )
    return {
        world: list(zip(map(round, found), expected, strict=True))
        for world, found, expected in rows
    }


def _shares(world: World) -> list[float]:
    rates = world.rates.effective()
    total = sum(rates.values())
    return [float(rates[rarity] / total) for rarity in RARITIES] if total else []
