"""Top lists rank players by a currency, blocks, level or prestige."""

from minecake.runtime.commands import Command
from minecake.runtime.features import Feature
from minecake.runtime.routes import transaction_route
from minecake.v1 import top_pb2 as pb
from minecake_economy.top.calls import FORMS, get_top
from minecake_economy.top.placeholders import PLACEHOLDERS

FEATURE = Feature(
    __name__,
    needs=["podiums", "prestige"],
    routes=[transaction_route(pb.GetTopRequest, get_top)],
    commands=[
        Command(
            "top", FORMS, names=["top", "classement"], french="classement", mistaken_for=["baltop"]
        )
    ],
    provides=[PLACEHOLDERS],
)
