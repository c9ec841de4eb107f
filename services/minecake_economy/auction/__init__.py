"""The auction house. A listed item waits in its seller's escrow, and leaves it once."""

from minecake.admin.v1.endgame_pb2 import RemoveListingRequest
from minecake.runtime.commands import Command
from minecake.runtime.core import Runtime
from minecake.runtime.features import Feature
from minecake.runtime.operators import operator_route
from minecake.runtime.routes import player_route
from minecake.v1 import auction_pb2 as pb
from minecake_economy.auction import calls, commands, returns
from minecake_economy.auction.settings import AuctionSettings


async def start(runtime: Runtime) -> None:
    runtime.every(0.5, returns.ObsoleteListings(runtime).end_obsolete_listings)
    runtime.work_through(2, returns.return_one_unsold)


FEATURE = Feature(
    routes=[
        player_route(
            pb.SearchListingsRequest, calls.search, reads_holdings=False, system="auction"
        ),
        player_route(pb.CreateListingRequest, calls.create, system="auction"),
        player_route(pb.BuyListingRequest, calls.buy, system="auction"),
        player_route(
            pb.CancelListingRequest, returns.cancel, reads_holdings=False, system="auction"
        ),
        operator_route(RemoveListingRequest, returns.remove),
    ],
    commands=[Command("auction", commands.auction, commands.complete)],
    settings=[AuctionSettings],
    start=start,
)
