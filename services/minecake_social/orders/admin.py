"""The console lists orders and packages, and operators count the orders that are not delivered."""

from pathlib import Path

from prometheus_client import Gauge

from minecake.admin.v1 import orders_pb2 as pb
from minecake.admin.v1.endgame_pb2 import GrantRequest
from minecake.runtime.cards import Action, Card
from minecake.runtime.operator_views import Measure, Readings
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_social.orders import calls, rules
from minecake_social.orders.settings import PackagesSettings

_OPEN = Gauge("minecake_orders_open", "Lines of orders that are not delivered", ["state"])
_HERE = Path(__file__).parent
_ORDER = "source", "reference"


async def _count(work: UnitOfWork) -> Readings:
    return {(state,): count for state, count in (await calls.count_open(work)).items()}


async def _states(work: UnitOfWork) -> dict[str, object]:
    return {"states": rules.STATES}


async def _packages(work: UnitOfWork) -> dict[str, object]:
    packages = work.config[PackagesSettings].packages
    return {"packages": {f"package:{key}": package.name for key, package in packages.items()}}


async def _blocked(work: UnitOfWork) -> dict[str, object]:
    return {"blocked": (await calls.count_open(work))[rules.BLOCKED]}


VIEWS = [
    Card(
        "orders",
        _HERE / "card.html",
        [
            Action("revoke", pb.RevokeOrderRequest, _ORDER, "order-revoked"),
            Action("restore", pb.RestoreOrderRequest, _ORDER, "order-restored"),
            Action("assign", pb.AssignOrderRequest, ["id", "player"], "order-assigned"),
        ],
        _states,
        report=pb.ListOrdersRequest,
        row=1,
    ),
    Card(
        "orders",
        _HERE / "grant.html",
        [Action("grant", GrantRequest, [*_ORDER, "player", "asset", "amount", "pending"], "kept")],
        _packages,
    ),
    Card("overview", _HERE / "overview.html", values=_blocked, row=0),
    Measure(_OPEN, _count),
]
