"""The console shows each lead with its chart, and operators count those that are open."""

from pathlib import Path

from prometheus_client import Gauge

from minecake.admin.v1 import moderation_pb2 as pb
from minecake.runtime.cards import Action, Card
from minecake.runtime.operator_views import counted

_OPEN = Gauge("minecake_leads", "Leads that no moderator has dismissed")

VIEWS = [
    Card(
        "moderation",
        Path(__file__).with_name("card.html"),
        [Action("dismiss", pb.DismissLeadRequest, ["id"], "dismissed")],
        report=pb.ListLeadsRequest,
        row=1,
    ),
    counted(_OPEN, "SELECT count(*) FROM leads WHERE dismissed_ms IS NULL"),
]
