"""These functions put an order's lines into words and messages."""

from collections.abc import Sequence

from minecake.admin.v1 import orders_pb2 as pb
from minecake.base.phrases import Phrase, Value
from minecake.catalogue.build import catalogue
from minecake.config.model import Config
from minecake.ledger import assets
from minecake.ledger.errors import quantity
from minecake.runtime.api_keys import as_typed
from minecake.runtime.operator_views import in_each_language
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_social.orders import rules
from minecake_social.orders.rules import Line


def name_of(config: Config, line: Line) -> Value:
    if rules.is_plain(line.asset):
        return quantity(catalogue(config), line.asset, line.amount)
    if line.asset == rules.UNREADABLE:
        return "?"
    package = rules.package_of(config, line.source, line.asset)
    kind, key = assets.split(line.asset)
    name: Value = package.name if package else f"#{key}" if kind == "product" else key
    return name if line.amount == 1 else Phrase("quantity", count=line.amount, item=name)


def advice(problem: str, asset: str) -> Phrase:
    return Phrase(f"operator.order.{problem}", key=assets.split(asset)[1], most=rules.MOST_COPIES)


async def messages(work: UnitOfWork, lines: Sequence[Line]) -> list[pb.OrderLine]:
    holders = {line.holder for line in lines if line.holder}
    players = {player.holder: player for player in await work.players.by_holders(holders)}
    described = []
    for line in lines:
        message = pb.OrderLine(
            id=line.id,
            source=line.source,
            reference=line.reference,
            player_name=line.name or str(line.uuid or ""),
            asset=as_typed(line.asset),
            amount=assets.written(line.asset, line.amount),
            state=line.state,
            problem=line.problem,
            names=in_each_language(work.config, name_of(work.config, line)),
            received_ms=line.received_ms,
        )
        if player := players.get(line.holder or 0):
            message.player_uuid, message.player_name = str(player.uuid), player.name
        if line.problem:
            message.advice.update(in_each_language(work.config, advice(line.problem, line.asset)))
        elif line.state == rules.WAITING and line.uuid and not line.holder:
            waiting = Phrase("operator.order.waits-for-uuid", uuid=str(line.uuid))
            message.advice.update(in_each_language(work.config, waiting))
        described.append(message)
    return described
