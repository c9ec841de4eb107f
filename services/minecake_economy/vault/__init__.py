"""The game server's other plugins debit and credit players, such as through Vault."""

from pathlib import Path

from minecake.runtime.cards import Card
from minecake.runtime.features import Feature
from minecake.runtime.operator_views import Undoable
from minecake.v1 import vault_pb2 as pb
from minecake_economy.vault import admin, calls

FEATURE = Feature(
    __name__,
    routes=[
        calls.settled_route(pb.GetBalanceRequest, calls.get_balance),
        calls.settled_route(pb.DebitRequest, calls.debit),
        calls.settled_route(pb.CreditRequest, calls.credit),
    ],
    provides=[
        Undoable(calls.DEBIT),
        Undoable(calls.CREDIT),
        Card("integrations", Path(__file__).with_name("card.html"), values=admin.values, row=3),
    ],
)
