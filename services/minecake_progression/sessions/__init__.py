"""Players join and leave. A player is their UUID, and is on one game server at a time."""

from minecake.runtime.features import Feature
from minecake.runtime.routes import player_route, transaction_route
from minecake.v1 import session_pb2 as pb
from minecake_progression.sessions import calls, upkeep

FEATURE = Feature(
    __name__,
    routes=[
        transaction_route(pb.JoinRequest, calls.join),
        player_route(pb.UpdateSessionRequest, calls.update_session, reads_holdings=False),
        player_route(pb.LeaveRequest, calls.leave, reads_holdings=False),
        player_route(pb.GetProfileRequest, calls.get_profile),
    ],
    start=upkeep.start,
)
