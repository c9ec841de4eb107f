"""The console draws a trace, previews a rollback, and lists those that were made."""

from pathlib import Path

from minecake.admin.v1 import moderation_pb2 as pb
from minecake.runtime.cards import Action, Card, ConsolePage
from minecake_progression.rollbacks import graph

_HERE = Path(__file__).parent
_ORDER = "player", "since", "leave", "take", "with_grants"

VIEWS = [
    ConsolePage(
        "/trace", _HERE / "trace.html", pb.TraceRequest, section="moderation", values=graph.values
    ),
    ConsolePage(
        "/rollback",
        _HERE / "rollback.html",
        pb.PreviewRollbackRequest,
        [Action("roll-back", pb.RollBackRequest, _ORDER, "rolled-back", then="/moderation")],
        section="moderation",
    ),
    Card(
        "moderation",
        _HERE / "card.html",
        [Action("reverse", pb.ReverseRollbackRequest, ["id"], "reversed")],
        report=pb.ListRollbacksRequest,
        row=2,
    ),
]
