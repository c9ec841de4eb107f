"""Players look at, eat, drop and pick up their items."""

from minecake.config.texts import FormerPlaceholder
from minecake.runtime.commands import Command
from minecake.runtime.core import Runtime
from minecake.runtime.dealings import Escrow
from minecake.runtime.features import Feature
from minecake.runtime.routes import player_route, read_route
from minecake.v1 import inventory_pb2 as pb
from minecake_economy.inventory import admin, commands, eating, ground, store
from minecake_economy.inventory.settings import InventorySettings


async def start(runtime: Runtime) -> None:
    runtime.work_through(1, ground.return_one_unclaimed)


FEATURE = Feature(
    __name__,
    settings=[InventorySettings],
    routes=[
        player_route(pb.DropRequest, ground.drop),
        player_route(pb.PickUpRequest, ground.pick_up, reads_holdings=False),
        read_route(pb.ListDroppedRequest, ground.list_dropped),
        player_route(pb.EatRequest, eating.eat, reads_holdings=False),
    ],
    commands=[
        Command(
            "inventory",
            commands.INVENTORY,
            names=["inventory", "inventaire", "inv"],
            french="inventaire",
            mistaken_for=["sac", "objets", "items"],
        ),
        Command(
            "eat", commands.EAT, reads_holdings=False, names=["eat", "manger"], french="manger"
        ),
    ],
    provides=[
        *admin.VIEWS,
        Escrow(ground.ESCROW, store.LOCK_OF_OWNERS, ground.recall),
        FormerPlaceholder("wallet.item", "id"),
    ],
    start=start,
)
