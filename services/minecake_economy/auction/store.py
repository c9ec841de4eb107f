"""This module reads and writes the listings table.

Whoever deletes a listing's row gets its item, so each listing has one outcome.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from minecake.infra.database import Connection
from minecake.players.sanctions import is_frozen
from minecake.v1 import auction_pb2 as pb

LOCK_OF_SELLERS = "SELECT FROM listings WHERE seller = ANY($1) ORDER BY id FOR UPDATE"

_ORDERS = {
    pb.LISTING_ORDER_UNSPECIFIED: "id DESC",
    pb.LISTING_ORDER_CHEAPEST: "currency, price::numeric / count, id",
    pb.LISTING_ORDER_DEAREST: "currency, price::numeric / count DESC, id",
    pb.LISTING_ORDER_ENDING: "end_ms, id",
}
_COLUMNS = (
    "id, seller, escrow, item, count, currency, price, end_ms,"
    " (SELECT name FROM players WHERE holder = l.seller) AS seller_name"
)


@dataclass(frozen=True)
class Listing:
    id: int
    seller: int
    escrow: int
    item: str
    count: int
    currency: str
    price: int
    """This is the price of the whole lot, in thousandths."""
    end_ms: int
    seller_name: str


async def count_of(tx: Connection, seller: int) -> int:
    return int(await tx.fetchval("SELECT count(*) FROM listings WHERE seller = $1", seller))


async def of_seller(tx: Connection, seller: int) -> list[Listing]:
    query = f"SELECT {_COLUMNS} FROM listings l WHERE seller = $1 ORDER BY id"
    return [Listing(**row) for row in await tx.fetch(query, seller)]


async def add(tx: Connection, listing: Listing) -> Listing:
    """Store a listing, and return it with its new id."""
    [row] = await tx.fetch(
        "INSERT INTO listings AS l (seller, escrow, item, count, currency, price, end_ms)"
        f" VALUES ($1, $2, $3, $4, $5, $6, $7) RETURNING {_COLUMNS}",
        listing.seller,
        listing.escrow,
        listing.item,
        listing.count,
        listing.currency,
        listing.price,
        listing.end_ms,
    )
    return Listing(**row)


async def get(tx: Connection, number: int) -> Listing | None:
    row = await tx.fetchrow(f"SELECT {_COLUMNS} FROM listings l WHERE id = $1", number)
    return Listing(**row) if row else None


async def take(tx: Connection, number: int) -> Listing | None:
    row = await tx.fetchrow(f"DELETE FROM listings l WHERE id = $1 RETURNING {_COLUMNS}", number)
    return Listing(**row) if row else None


async def take_unsold(tx: Connection, now_ms: int) -> Listing | None:
    query = (
        "SELECT id FROM listings WHERE end_ms <= $1 ORDER BY end_ms LIMIT 1 FOR UPDATE SKIP LOCKED"
    )
    number = await tx.fetchval(query, now_ms)
    return await take(tx, number) if number else None


async def end_all_but(
    tx: Connection, items: Sequence[str], currencies: Sequence[str], now_ms: int
) -> None:
    """End now every listing of another item, or in another currency."""
    await tx.execute(
        "UPDATE listings SET end_ms = $3 WHERE end_ms > $3"
        " AND NOT (split_part(item, '#', 1) = ANY($1) AND currency = ANY($2))",
        items,
        currencies,
        now_ms,
    )


async def search(
    tx: Connection,
    now_ms: int,
    items: Sequence[str] | None,
    seller: int | None,
    order: pb.ListingOrder,
    places: range,
) -> list[Listing]:
    rows = await tx.fetch(
        f"""
        SELECT {_COLUMNS} FROM listings l
        WHERE end_ms > $1 AND ($2::text[] IS NULL OR split_part(item, '#', 1) = ANY($2))
            AND coalesce(seller = $3, NOT {is_frozen("seller")})
        ORDER BY {_ORDERS.get(order, "id DESC")} OFFSET $4 LIMIT $5
        """,
        now_ms,
        items,
        seller,
        places.start,
        len(places),
    )
    return [Listing(**row) for row in rows]
