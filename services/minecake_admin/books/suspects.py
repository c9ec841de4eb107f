"""A suspect's income or luck is far beyond what their rank allows. This is a lead, not proof."""

from minecake.admin.v1.books_pb2 import Suspect
from minecake.base.amounts import MILLI
from minecake.ledger import assets
from minecake.modifiers import store
from minecake.modifiers.perks import in_force, parse
from minecake.modifiers.rules import DOUBLE, SALE, totals
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_admin.forecast import rules
from minecake_admin.forecast.pace import paces
from minecake_progression.prestige.settings import PrestigeSettings

LISTED = 50
INCOME_TIMES = 5
"""A suspect earns over this many times what mining flat out with their own perks would pay.

An event or a boost doubles or triples that pay, and crafting all of it about doubles it again.
"""
LUCK_TIMES = 3
LUCK_DEVIATIONS = 6
_TIMEOUT_SECONDS = 60

_RICH = f"""
    SELECT holder, uuid::text, name, p.rank, 'cookies' AS what, got, expected
    FROM (
        SELECT holder, count(DISTINCT hour_ms) AS hours,
            sum(made + received) FILTER (WHERE asset = '{assets.COOKIES}')::float8 / {MILLI} AS got
        FROM hourly_earnings
        WHERE hour_ms >= $1 AND asset IN ('{assets.COOKIES}', '{assets.BLOCKS}')
        GROUP BY holder
    ) earned JOIN players p USING (holder), LATERAL (
        SELECT hours * ($2::float8[])[least(p.rank, cardinality($2::float8[]))]
            * (1 + $3::float8 * (prestige + $4 * ascension)) AS expected
    ) most
    WHERE got > {INCOME_TIMES} * expected
"""
# All their blocks count as if mined in that world, so honest luck is never underrated.
_LUCKY = f"""
    SELECT holder, uuid::text, name, p.rank, item AS what, got, expected
    FROM (
        SELECT holder, asset, sum(made)::float8 AS got FROM hourly_earnings
        WHERE hour_ms >= $1 AND asset = ANY($5) GROUP BY holder, asset
    ) found
    JOIN (
        SELECT holder, sum(made)::float8 AS blocks FROM hourly_earnings
        WHERE hour_ms >= $1 AND asset = '{assets.BLOCKS}' GROUP BY holder
    ) dug USING (holder)
    JOIN unnest($5::text[], $6::text[], $7::float8[]) AS odds (counter, item, chance)
        ON counter = asset COLLATE "default"
    JOIN players p USING (holder), LATERAL (
        SELECT blocks * chance * (1 + ($8::float8[])[least(p.rank, cardinality($8::float8[]))])
            AS expected
    ) fair
    WHERE got > {LUCK_TIMES} * expected + {LUCK_DEVIATIONS} * sqrt(expected + 1)
"""


async def since(work: UnitOfWork, since_ms: int) -> list[Suspect]:
    game = work.game
    by_world = paces(work.config)
    prestige = work.config[PrestigeSettings]
    best_hours = [
        max(pace[rank.key].cookies_per_hour for pace in by_world.values() if rank.key in pace)
        for rank in game.ranks
    ]
    chances = {id_: c for world in game.active_worlds for id_, c in rules.chances(world).items()}
    rows = await work.tx.fetch(
        "SELECT holder, uuid, name, rank, what, got, expected"
        f" FROM ({_RICH} UNION ALL {_LUCKY}) suspects"
        f" ORDER BY got / greatest(expected, 1e-9) DESC LIMIT {20 * LISTED}",
        since_ms,
        best_hours,
        float(prestige.sale_bonus) / 100,
        prestige.ascension_levels,
        list(map(assets.found, chances)),
        list(chances),
        list(chances.values()),
        list(map(rules.double, game.ranks)),
        timeout=_TIMEOUT_SECONDS,
    )
    perks = await store.perks_of(work.tx, work.config.registry, [row["holder"] for row in rows])
    suspects = []
    for row in map(dict, rows):
        own = totals(in_force(work.config, parse(perks.get(row.pop("holder"), "")), ()))
        if row["what"] == "cookies":
            row["expected"] *= float(own[SALE] * own[DOUBLE])
            if row["got"] <= INCOME_TIMES * row["expected"]:
                continue
        suspects.append(Suspect(**{**row, "rank": game.rank(row["rank"]).number}))
    return suspects[:LISTED]
