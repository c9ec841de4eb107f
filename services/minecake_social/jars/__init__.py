"""Each world has a jar, which all its miners fill and which takes nothing from them."""

from minecake.runtime.commands import Command
from minecake.runtime.features import Every, Feature
from minecake.runtime.player_views import MomentKind, SharedPlaceholders
from minecake.runtime.reader.forms import Form
from minecake.runtime.routes import transaction_route
from minecake.v1.jar_pb2 import GetJarsRequest
from minecake_social.events.schedule import EventMoved
from minecake_social.jars import calls, filling

FEATURE = Feature(
    __name__,
    needs=["events"],
    routes=[transaction_route(GetJarsRequest, calls.get_jars)],
    commands=[
        Command(
            "jar",
            [Form(calls.jar_command)],
            reads_holdings=False,
            names=["jar", "jarre"],
            french="jarre",
            mistaken_for=["event", "événement"],
        )
    ],
    jobs=[Every(1, filling.measure_jars)],
    subscriptions=[filling.ON_HARVEST],
    provides=[
        MomentKind("notch"),
        EventMoved(filling.follow_event),
        SharedPlaceholders(lambda config: ["jar"], calls.placeholders),
    ],
)
