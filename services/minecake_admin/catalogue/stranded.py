"""Finds who has something that a new configuration no longer does."""

import contextlib
from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from google.protobuf.message import DecodeError

from minecake.admin.v1.catalogue_pb2 import Consequence
from minecake.columns import unpack
from minecake.config.model import Config
from minecake.game import endgame
from minecake.game.catalogue import catalogue
from minecake.game.gear import GearSettings, GearType, designs
from minecake.game.together import GangsSettings, MinesSettings
from minecake.internal.v1.swings_pb2 import Gains
from minecake.ledger import assets
from minecake.runtime.database import Connection, idling
from minecake.runtime.work import Work
from minecake_admin.catalogue import people, ranks
from minecake_admin.catalogue.sentences import Value, consequence, joined, say

Existing = Iterator[tuple[str, Value, int]]
"""Each thing's key, its name and its highest level."""


class Possession(NamedTuple):
    kind: str
    """Of the consequence."""
    existing: Callable[[Config], Existing]
    query: str
    """Of every `holder`, `key` and `level`."""


class Unsettled(NamedTuple):
    """Something that a player has mined, and that may not be in Postgres yet."""

    batch: str
    holder: int
    asset: str


def _assets(config: Config) -> Existing:
    game = catalogue(config)
    for key, currency in game.currencies.items():
        yield assets.currency(key), _with_id(currency.name, key), 1
    for item in game.items.values():
        yield assets.item(item.id), _with_id(item.name, item.id), 1
    for key, name in game.pieces.items():
        yield assets.unique(key), _with_id(name, key), 1


def _perks(config: Config) -> Existing:
    enchants, pets = config[endgame.EnchantsSettings], config[endgame.PetsSettings]
    yield "book", enchants.book.name, enchants.book.max
    for key, enchant in enchants.enchants.items():
        yield f"enchant {key}", enchant.name, enchant.max
    for key, pet in pets.pets.items():
        yield f"pet {key}", pet.name, pets.max_level
    for key, skin in config[endgame.SkinsSettings].skins.items():
        yield f"skin {key}", skin.name, 1
    yield "gang", say("list.gang"), config[GangsSettings].max_level
    yield "mine", say("list.mine"), len(config[MinesSettings].sides)


def _gear(config: Config) -> Existing:
    for design_key, design in designs(config).items():
        if isinstance(design, GearType):
            yield design_key, design.name, len(config[GearSettings].tiers)
        for key, enchant in design.enchants.items():
            name = say("list.of", part=enchant.name, whole=design.name)
            yield f"{design_key} enchant {key}", name, enchant.max
        for key, awakening in design.awakenings.items():
            name = say("list.of", part=awakening.name, whole=design.name)
            yield f"{design_key} awakening {key}", name, 1


def _worlds(config: Config) -> Existing:
    for key, world in catalogue(config).worlds.items():
        yield key, _with_id(world.entry.name, key), 1


_HELD = """
    SELECT holder, asset AS key, 1 AS level FROM balances WHERE asset = ANY($1)
    UNION ALL SELECT holder, split_part(asset, '#', 1), 1 FROM balances WHERE asset LIKE 'unique/%'
"""
_UNSETTLED = """
    UNION ALL SELECT u.holder, u.asset, 1
    FROM unnest($3::text[], $4::bigint[], $5::text[]) AS u (batch, holder, asset)
    LEFT JOIN gain_batches b ON b.id = u.batch LEFT JOIN settled_marks m USING (holder)
    WHERE (b.ordinal <= m.ordinal) IS NOT true
"""
_LISTED = """
    SELECT seller AS holder, 1 AS level, unnest(ARRAY[
        'currency/' || currency,
        CASE WHEN item LIKE '%#%' THEN 'unique/' || split_part(item, '#', 1)
            ELSE 'item/' || item END
    ]) AS key FROM listings
"""
_DROPPED = "SELECT owner AS holder, 'item/' || item AS key, 1 AS level FROM dropped_stacks"
_PERKS = """
    SELECT holder, 'book' AS key, count AS level FROM efficiency_books
    UNION ALL SELECT holder, 'enchant ' || key, level FROM enchants
    UNION ALL SELECT holder, 'pet ' || key, level FROM pets
    UNION ALL SELECT holder, 'skin ' || key, 1 FROM skins
    UNION ALL SELECT holder, 'gang', level FROM gangs
    UNION ALL SELECT owner, 'mine', level FROM mines
"""
_GEAR = """
    SELECT coalesce(e.owner, l.seller, b.holder) AS holder, design || part AS key, level
    FROM equipment e
    LEFT JOIN listings l ON l.item = design || '#' || number
    LEFT JOIN balances b ON b.asset = 'unique/' || design || '#' || number
    CROSS JOIN LATERAL (
        SELECT '' AS part, tier AS level
        UNION ALL SELECT ' enchant ' || key, value::integer FROM jsonb_each_text(levels)
        UNION ALL SELECT ' awakening ' || unnest(awakenings || draw), 1
    ) parts
"""
_POSSESSIONS = (
    Possession("held", _assets, _HELD + _UNSETTLED),
    Possession("listed", _assets, _LISTED),
    Possession("dropped", _assets, _DROPPED),
    Possession("owned", _perks, _PERKS),
    Possession("owned", _gear, _GEAR),
    Possession("mine-lost", _worlds, "SELECT owner AS holder, world AS key, 1 AS level FROM mines"),
)


def removes_anything(before: Config, after: Config) -> bool:
    return any(_reduced(possession.existing, before, after) for possession in _POSSESSIONS)


async def unsettled(work: Work, before: Config, after: Config) -> set[Unsettled]:
    """Read the gains buffer for what is mined and kept of the assets that cease to exist."""
    found: set[Unsettled] = set()
    if gone := _reduced(_assets, before, after):
        async with idling(work.tx):
            async for stored in work.runtime.gains.read_all():
                with contextlib.suppress(DecodeError, ValueError, IndexError):  # economy parks it
                    found.update(_kept(Gains.FromString(stored.content), gone))
    return found


async def stranded(
    connection: Connection, before: Config, after: Config, mined: Collection[Unsettled]
) -> list[Consequence]:
    found = await _ranks(connection, before, after)
    for kind, existing, query in _POSSESSIONS:
        if not (reduced := _reduced(existing, before, after)):
            continue
        arguments: list[object] = [list(reduced), [highest for _, highest in reduced.values()]]
        if kind == "held":
            arguments += [[one[column] for one in mined] for column in range(3)]
        above = (
            f"SELECT holder, key FROM ({query}) q"
            " JOIN unnest($1::text[], $2::integer[]) AS left_ (key, highest) USING (key)"
            " WHERE level > highest"
        )
        for key, who in (await people.by_key(connection, above, *arguments)).items():
            what, highest = reduced[key]
            said = "capped" if highest else kind
            found.append(consequence(said, strands=True, what=what, level=highest, who=who))
    return found


async def _ranks(connection: Connection, before: Config, after: Config) -> list[Consequence]:
    old, new = ranks.keys_of(before), ranks.keys_of(after)
    if not (removed := [key for key in old if key not in new]):
        return []
    query = (
        "SELECT holder, key FROM players,"
        " LATERAL (SELECT ($1::text[])[least(rank, cardinality($1))] AS key) k WHERE key = ANY($2)"
    )
    holders = await people.by_key(connection, query, old, removed)
    successors = map(catalogue(after).rank, ranks.new_numbers(old, new))
    return [
        consequence("rank-lost", strands=True, what=rank.name, other=other.name, who=who)
        for rank, other in zip(catalogue(before).ranks, successors, strict=True)
        if (who := holders.get(rank.key))
    ]


def _reduced(
    existing: Callable[[Config], Existing], before: Config, after: Config
) -> dict[str, tuple[Value, int]]:
    """Find what is removed or loses levels, with its name and the highest level that is left."""
    left = {key: highest for key, _, highest in existing(after)}
    return {
        key: (name, left.get(key, 0))
        for key, name, highest in existing(before)
        if left.get(key, 0) < highest
    }


def _kept(gains: Gains, wanted: Collection[str]) -> Iterator[Unsettled]:
    for column in gains.columns:
        if column.asset in wanted:
            holders = unpack(column.holders)
            kept = holders[unpack(column.proceeds) == 0] if column.proceeds else holders
            yield from (Unsettled(gains.batch_id, holder, column.asset) for holder in kept.tolist())


def _with_id(name: Value, key: str) -> Value:
    return joined("{name} ({key})", name=name, key=key)
