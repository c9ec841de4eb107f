"""Game servers take the console commands that their players have earned, and confirm them."""

from minecake.runtime.features import Every, Feature
from minecake.runtime.routes import transaction_route
from minecake.v1 import server_command_pb2 as pb
from minecake_progression.server_commands import admin, calls

FEATURE = Feature(
    __name__,
    routes=[
        transaction_route(pb.TakeServerCommandsRequest, calls.take),
        transaction_route(pb.ConfirmServerCommandsRequest, calls.confirm),
        *admin.ROUTES,
    ],
    jobs=[Every(2, calls.remind_game_servers)],
    provides=admin.VIEWS,
)
