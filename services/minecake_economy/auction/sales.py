"""Past sales tell players what an item costs, and moderators a fair trade from a gift."""

from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction

from minecake.infra.pruning import KEPT_MS
from minecake.ledger import assets
from minecake.runtime.dealings import UnitPrices
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_economy.auction.store import Listing

LATEST = 20_000
LEAST_SELLERS = 3
"""With fewer, a couple of friends could set the usual price."""
RECENT = 20


@dataclass(frozen=True)
class Sale:
    at_ms: int
    count: int
    currency: str
    price: int


async def record(work: UnitOfWork, listing: Listing, buyer: int) -> None:
    await work.tx.execute(
        "INSERT INTO auction_sales (at_ms, seller, buyer, item, count, currency, price)"
        " VALUES ($1, $2, $3, split_part($4, '#', 1), $5, $6, $7)",
        work.now_ms,
        listing.seller,
        buyer,
        listing.item,
        listing.count,
        listing.currency,
        listing.price,
    )


async def recent(work: UnitOfWork, items: Collection[str]) -> dict[str, list[Sale]]:
    """Return the last sales of each item or design, newest first."""
    rows = await work.tx.fetch(
        f"""
        SELECT wanted, at_ms, count, currency, price
        FROM unnest($1::text[]) wanted, unnest($2::text[]) money, LATERAL (
            SELECT id, at_ms, count, currency, price FROM auction_sales
            WHERE (item, currency) = (wanted, money) ORDER BY id DESC LIMIT {RECENT}
        ) latest WHERE at_ms > $3 ORDER BY id DESC
        """,
        set(items),
        list(work.game.currencies),
        work.now_ms - KEPT_MS,
    )
    found: dict[str, list[Sale]] = {item: [] for item in items}
    for item, *sale in rows:
        found[item].append(Sale(*sale))
    return {item: own[:RECENT] for item, own in found.items()}


async def usual_prices(work: UnitOfWork, apart_from: int) -> UnitPrices:
    """Return the median price of one of each item, in the latest sales."""
    rows = await work.tx.fetch(
        f"""
        SELECT item, currency, percentile_disc(0.5) WITHIN GROUP (ORDER BY price::numeric / count)
        FROM (
            SELECT item, currency, price, count, seller FROM auction_sales
            WHERE $1 NOT IN (seller, buyer) ORDER BY id DESC LIMIT {LATEST}
        ) latest GROUP BY item, currency HAVING count(DISTINCT seller) >= {LEAST_SELLERS}
        """,
        apart_from,
    )
    return {
        (_asset(work, item), assets.currency(currency)): Fraction(median)
        for item, currency, median in rows
    }


def _asset(work: UnitOfWork, item: str) -> str:
    return assets.unique(item) if item in work.game.pieces else assets.item(item)
