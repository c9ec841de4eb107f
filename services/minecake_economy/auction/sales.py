"""Past sales say what an item usually costs, which tells a fair trade from a disguised gift."""

from fractions import Fraction

from minecake.ledger import assets
from minecake.runtime.dealings import UnitPrices
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_economy.auction.store import Listing

LATEST = 20_000
LEAST_SELLERS = 3
"""With fewer, a couple of friends could set the usual price."""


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
