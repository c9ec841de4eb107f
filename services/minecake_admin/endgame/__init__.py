"""EndgameService. Progression sets enchants, and economy has the listings and the boosts."""

from minecake.admin.v1 import endgame_pb2 as pb
from minecake.runtime.operators import operator_route
from minecake.runtime.routes import write_route
from minecake_admin.endgame import grants, summary

ROUTES = [
    write_route(pb.GetEndgameRequest, summary.get_endgame),
    operator_route(pb.GrantRequest, grants.grant),
]
