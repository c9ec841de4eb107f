"""This module finds who holds something that a new configuration no longer has."""

import contextlib
from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from google.protobuf.message import DecodeError

from minecake.admin.v1.catalogue_pb2 import Consequence
from minecake.base.columns import unpack
from minecake.catalogue.build import catalogue
from minecake.config.model import Config
from minecake.infra.database import Connection, kept_alive
from minecake.internal.v1.swings_pb2 import Gains
from minecake.runtime.config_review import Existing, Possession, existing_assets
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_admin.catalogue import people, ranks
from minecake_admin.catalogue.sentences import Value, consequence


class Unsettled(NamedTuple):
    """A player has mined this, and it may not be in Postgres yet."""

    batch: str
    holder: int
    asset: str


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


def _possessions(config: Config) -> list[Possession]:
    held = Possession(existing_assets, _HELD + _UNSETTLED, consequence="held")
    provided = sorted(
        config.registry.all(Possession), key=lambda one: one.existing is not existing_assets
    )
    return [held, *provided]


def removes_anything(before: Config, after: Config) -> bool:
    return any(_reduced(possession.existing, before, after) for possession in _possessions(after))


async def unsettled(work: UnitOfWork, before: Config, after: Config) -> set[Unsettled]:
    """Read the gains buffer for what is mined and kept of the assets that cease to exist."""
    found: set[Unsettled] = set()
    if gone := _reduced(existing_assets, before, after):
        async with kept_alive(work.tx):
            async for stored in work.runtime.gains.read_all():
                with contextlib.suppress(DecodeError, ValueError, IndexError):  # economy parks it
                    found.update(_kept(Gains.FromString(stored.content), gone))
    return found


async def stranded(
    connection: Connection, before: Config, after: Config, mined: Collection[Unsettled]
) -> list[Consequence]:
    found = await _ranks(connection, before, after)
    for possession in _possessions(after):
        if not (reduced := _reduced(possession.existing, before, after)):
            continue
        kind = possession.consequence
        arguments: list[object] = [list(reduced), [highest for _, highest in reduced.values()]]
        if kind == "held":
            arguments += [[one[column] for one in mined] for column in range(3)]
        above = (
            f"SELECT holder, key FROM ({possession.query}) q"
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
