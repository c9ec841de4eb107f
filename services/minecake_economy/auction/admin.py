"""Operators see the listings, and what an erasure or a change of settings would do to them."""

from pathlib import Path

from prometheus_client import Gauge

from minecake.admin.v1.endgame_pb2 import (
    GetEndgameRequest,
    GetEndgameResponse,
    RemoveListingRequest,
)
from minecake.base import amounts
from minecake.base.phrases import Phrase
from minecake.base.refusal import reading
from minecake.players.reading import Player
from minecake.runtime.cards import Action, Card
from minecake.runtime.config_review import Possession, existing_assets
from minecake.runtime.operator_lists import PAGE
from minecake.runtime.operator_views import Erasure, ReportPart, counted
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_economy.auction import store
from minecake_economy.auction.calls import lot

_LISTINGS = Gauge("minecake_listings", "Lots on sale in the auction house")
_LISTED_ASSETS = """
    SELECT seller AS holder, 1 AS level, unnest(ARRAY[
        'currency/' || currency,
        CASE WHEN item LIKE '%#%' THEN 'unique/' || split_part(item, '#', 1)
            ELSE 'item/' || item END
    ]) AS key FROM listings
"""


async def _report(
    work: UnitOfWork, request: GetEndgameRequest, response: GetEndgameResponse
) -> None:
    with reading("seller"):
        seller = (await work.players.find(request.seller)).holder if request.seller else None
    rows = await work.tx.fetch(
        f"""
        SELECT id, uuid::text, name, item, count, currency, price, end_ms
        FROM listings JOIN players ON holder = seller
        WHERE id < $1 AND ($2::bigint IS NULL OR seller = $2) ORDER BY id DESC LIMIT {PAGE + 1}
        """,
        request.before or 2**63 - 1,
        seller,
    )
    for row in rows[:PAGE]:
        response.listings.add(**{**row, "price": amounts.exact(row["price"])})
    response.has_more = len(rows) > PAGE


async def _foretell(work: UnitOfWork, player: Player) -> list[Phrase]:
    return [
        Phrase("erasure.listing", what=lot(work, listing))
        for listing in await store.of_seller(work.tx, player.holder)
    ]


async def _forget(work: UnitOfWork, player: Player) -> None:
    for listing in await store.of_seller(work.tx, player.holder):
        await store.take(work.tx, listing.id)


_CARD = Card(
    "systems",
    Path(__file__).with_name("card.html"),
    [Action("remove", RemoveListingRequest, ["id"], "listing-removed")],
    row=2,
)

VIEWS = [
    _CARD,
    Erasure(_forget, _foretell),
    ReportPart(GetEndgameRequest, _report),
    counted(_LISTINGS, "SELECT count(*) FROM listings"),
    Possession(existing_assets, _LISTED_ASSETS, consequence="listed"),
]
