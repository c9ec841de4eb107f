"""These are the routes of PlayerService. Progression has those that set ranks and erase."""

from minecake.admin.v1 import players_pb2 as pb
from minecake.runtime import freezes
from minecake.runtime.operators import operator_route
from minecake.runtime.routes import read_route, transaction_route
from minecake_admin.players import adjustments, export, queries, undoing
from minecake_admin.players.importing import calls as importing

ROUTES = [
    transaction_route(pb.SearchPlayersRequest, queries.search),
    read_route(pb.ShowPlayerRequest, queries.show),
    transaction_route(pb.GetPlayerHistoryRequest, queries.get_history),
    operator_route(pb.GiveRequest, adjustments.give),
    operator_route(pb.TakeRequest, adjustments.take, reads_holdings=True),
    operator_route(pb.FreezeRequest, freezes.freeze),
    operator_route(pb.UndoRequest, undoing.undo, reads_holdings=True),
    operator_route(pb.ExportPlayerRequest, export.export_player, reads_holdings=True),
    importing.ROUTE,
]
