"""The auction house holds each listed item in its seller's escrow, which it leaves only once."""

from minecake.admin.v1.endgame_pb2 import RemoveListingRequest
from minecake.config.systems import System
from minecake.config.texts import FormerPlaceholder
from minecake.runtime.commands import Command
from minecake.runtime.core import Runtime
from minecake.runtime.dealings import Escrow, Fee, UsualPrices
from minecake.runtime.features import Feature, prune_when_over
from minecake.runtime.operators import operator_route
from minecake.runtime.routes import player_route
from minecake.v1 import auction_pb2 as pb
from minecake_economy.auction import admin, calls, commands, prices, returns, sales, store
from minecake_economy.auction.settings import AuctionSettings


async def start(runtime: Runtime) -> None:
    runtime.every(0.5, returns.ObsoleteListings(runtime).end_obsolete_listings)
    runtime.work_through(2, returns.return_one_unsold)


FEATURE = Feature(
    __name__,
    needs=["gear"],
    switch=System("auction"),
    settings=[AuctionSettings],
    routes=[
        player_route(pb.SearchListingsRequest, calls.search, reads_holdings=False),
        player_route(pb.CreateListingRequest, calls.create),
        player_route(pb.BuyListingRequest, calls.buy),
        player_route(pb.CancelListingRequest, returns.cancel, reads_holdings=False),
        player_route(pb.GetRecentSalesRequest, prices.get_recent_sales, reads_holdings=False),
        operator_route(RemoveListingRequest, returns.remove),
    ],
    commands=[
        Command(
            "auction",
            commands.FORMS,
            names=["ah", "hdv", "auction"],
            french="hdv",
            mistaken_for=["enchères", "hôtel", "marché", "market"],
        )
    ],
    jobs=[prune_when_over("auction_sales", "at_ms")],
    provides=[
        *admin.VIEWS,
        Escrow(calls.ESCROW, store.LOCK_OF_SELLERS, returns.recall),
        Fee("tax"),
        calls.LISTINGS,
        UsualPrices(sales.usual_prices),
        FormerPlaceholder("history.kind.auction", "name"),
    ],
    start=start,
)
