"""Gauges of what Postgres holds. Every replica gives the same, so take their maximum."""

import itertools
from collections import Counter

from prometheus_client import Gauge

from minecake import calendar
from minecake.game.endgame import BoostsSettings
from minecake.game.kinds import RARITIES
from minecake.game.spaces import MINES
from minecake.game.systems import is_on
from minecake.modifiers.rules import BOOST, gain_of
from minecake.runtime.core import Runtime
from minecake.runtime.database import Connection
from minecake.runtime.features import Feature
from minecake.runtime.work import Work
from minecake.terrain import epochs

EVERY_SECONDS = 10
HUB = "(hub)"
PARKED = "SELECT count(*) FROM parked_gains WHERE outcome IS NULL"
_BOOSTED = "player", "gang", "server"

_ONLINE = Gauge("minecake_players_online", "Sessions, by where they are", ["space"])
_PLAYERS = Gauge("minecake_players", "Everyone who has joined, by rank", ["number", "rank"])
_RATES = Gauge("minecake_configured_rate_ratio", "Of the running terrain", ["space", "block"])
_PARKED = Gauge("minecake_parked_gains", "Gains that wait for an operator")
_WAITING = Gauge("minecake_waiting_messages", "Messages that are due", ["queue"])
_LISTINGS = Gauge("minecake_listings", "Lots on sale in the auction house")
_FOUNDED = Gauge("minecake_founded", "Gangs, private mines and set pieces", ["kind"])
_RUNNING = Gauge("minecake_running", "1 while KOTH, an airdrop or a season runs", ["what"])
_BOOSTS = Gauge("minecake_boosts", "Boosts that run", ["holder", "gain"])


async def online_by_space(connection: Connection) -> dict[str, int]:
    rows = await connection.fetch(
        "SELECT CASE WHEN mine IS NULL THEN coalesce(space, $1) ELSE $2 END, count(*)"
        " FROM sessions s"
        " LEFT JOIN whereabouts w ON (w.holder, w.session) = (s.holder, s.id) GROUP BY 1",
        HUB,
        MINES,
    )
    return {row[0]: row[1] for row in rows}


async def take_census(work: Work) -> None:
    game, tx = work.game, work.tx
    online = await online_by_space(tx)
    by_rank: Counter[int] = Counter()
    for rank, count in await tx.fetch("SELECT rank, count(*) FROM players GROUP BY rank"):
        by_rank[game.rank(rank).number] += count
    terrain = await epochs.current(tx)
    boosts = await tx.fetch(
        "SELECT split_part(source, ':', 2), stat, count(*) FROM modifiers"
        f" WHERE end_ms > $1 AND starts_with(source, '{BOOST}') GROUP BY 1, 2",
        work.now_ms,
    )
    [(parked, listings, inbox, outbox)] = await tx.fetch(
        f"SELECT ({PARKED}), (SELECT count(*) FROM listings),"
        " (SELECT count(*) FROM inbox WHERE due_ms <= $1), (SELECT count(*) FROM outbox)",
        work.now_ms,
    )

    for gauge in (_ONLINE, _PLAYERS, _RATES, _BOOSTS):
        gauge.clear()  # of a world or a rank that is gone
    worlds = [world.key for world in game.active_worlds]
    for space in (HUB, MINES, *worlds):
        _ONLINE.labels(space).set(online.get(space, 0))
    for rank in game.ranks:
        _PLAYERS.labels(rank.number, rank.key).set(by_rank[rank.number])
    for space in terrain.keys() & worlds:
        for rarity, percent in zip(RARITIES, terrain[space].generation.rates, strict=True):
            _RATES.labels(space, rarity).set(float(percent) / 100)
    for holder, gain in itertools.product(_BOOSTED, work.config[BoostsSettings].types):
        _BOOSTS.labels(holder, gain).set(0)
    for holder, stat, count in boosts:
        _BOOSTS.labels(holder, gain_of(stat)).set(count)
    _LISTINGS.set(listings)
    _PARKED.set(parked)
    _WAITING.labels("inbox").set(inbox)
    _WAITING.labels("outbox").set(outbox)


async def count_the_social(work: Work) -> None:
    [(gangs, mines, pieces, koth, airdrop)] = await work.tx.fetch(
        """
        SELECT (SELECT count(*) FROM gangs), (SELECT count(*) FROM mines),
            (SELECT count(*) FROM equipment WHERE owner IS NULL),
            EXISTS (SELECT FROM koth_rounds WHERE NOT is_over),
            EXISTS (SELECT FROM airdrop_crates WHERE end_ms > $1)
        """,
        work.now_ms,
    )
    for kind, count in {"gangs": gangs, "mines": mines, "pieces": pieces}.items():
        _FOUNDED.labels(kind).set(count)
    periods = calendar.seasons(work.config, work.now_ms) if is_on(work.config, "seasons") else {}
    seasons = {key: period.is_running(work.now_ms) for key, period in periods.items()}
    _RUNNING.clear()
    for what, runs in {"koth": koth, "airdrop": airdrop, **seasons}.items():
        _RUNNING.labels(what).set(runs)


async def start(runtime: Runtime) -> None:
    runtime.work_every(EVERY_SECONDS, take_census)
    runtime.work_every(EVERY_SECONDS, count_the_social)


FEATURE = Feature(start=start)
