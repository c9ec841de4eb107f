"""The owner sees what outside services send to the listeners, including all that is refused."""

from pathlib import Path

from minecake.admin.v1.integrations_pb2 import GetListenersRequest
from minecake.runtime.cards import Card
from minecake.runtime.features import Feature
from minecake.runtime.operators import operator_read_route
from minecake_social.listeners import outcomes

FEATURE = Feature(
    __name__,
    routes=[operator_read_route(GetListenersRequest, outcomes.get_listeners)],
    provides=[
        Card(
            "integrations", Path(__file__).with_name("card.html"), report=GetListenersRequest, row=1
        )
    ],
    start=outcomes.start_series,
)
