"""These are the routes of LiveService, except for events, which social starts and stops."""

from minecake.admin.v1 import live_pb2 as pb
from minecake.runtime.routes import read_route
from minecake_admin.live import overview, slices

ROUTES = [
    read_route(pb.GetOverviewRequest, overview.get_overview),
    read_route(pb.GetSliceRequest, slices.get_slice),
]
