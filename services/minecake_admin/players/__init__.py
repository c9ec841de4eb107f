"""PlayerService. Progression sets ranks and erases."""

from minecake.admin.v1 import players_pb2 as pb
from minecake.runtime.operators import operator_route
from minecake.runtime.routes import read_route, write_route
from minecake_admin.players import changing, export, importing, looking

ROUTES = [
    write_route(pb.SearchPlayersRequest, looking.search),
    read_route(pb.ShowPlayerRequest, looking.show),
    write_route(pb.GetPlayerHistoryRequest, looking.get_history),
    operator_route(pb.GiveRequest, changing.give),
    operator_route(pb.TakeRequest, changing.take, reads_holdings=True),
    operator_route(pb.FreezeRequest, changing.freeze),
    operator_route(pb.UndoRequest, changing.undo, reads_holdings=True),
    operator_route(pb.ExportPlayerRequest, export.export_player, reads_holdings=True),
    importing.ROUTE,
]
