"""Credit votes and shop orders, list them, and take them back."""

from collections.abc import Iterable
from typing import Annotated

import typer

from minecake.admin.v1 import orders_pb2 as pb
from minecake.admin.v1.endgame_pb2 import GrantRequest, GrantResponse
from minecake_tools.cli.admin.players import Amount
from minecake_tools.cli.admin_calls import (
    Admin,
    Before,
    Id,
    PlayerName,
    amounts,
    command,
    instant,
    table,
)

Source = Annotated[str, typer.Option(help="The vote site or the shop, such as tebex.")]
Reference = Annotated[str, typer.Option(help="Its own id for the vote or the order.")]

app = typer.Typer()
orders = typer.Typer(help="List, reassign and restore orders.", no_args_is_help=True)


@command(app, changes=True)
def grant(
    admin: Admin,
    name: Annotated[str, typer.Argument(help="A player's name or UUID.")],
    asset: Annotated[str, typer.Argument(help="A currency, an item, or package:KEY.")],
    amount: Amount,
    source: Source,
    reference: Reference,
    pending: Annotated[
        bool, typer.Option("--pending", help="Keep it if it cannot be delivered yet.")
    ] = False,
) -> None:
    """Credit a vote or an order, once however often it is run."""

    def describe(done: GrantResponse) -> str:
        if done.line.state in ("", "delivered"):
            return "It had already been granted." if done.is_repeat else "Granted."
        return _not_delivered(done.line)

    request = GrantRequest(
        player=name, asset=asset, amount=amount, source=source, reference=reference, pending=pending
    )
    admin.run(request, describe)


@command(app, changes=True)
def revoke(admin: Admin, source: Source, reference: Reference) -> None:
    """Take an order back, after a refund or a chargeback. What is spent becomes a debt."""

    def describe(done: pb.RevokeOrderResponse) -> None:
        if done.is_repeat:
            print("It had already been revoked.")
        elif not done.lines:
            print("No such order has arrived. If it does, it will not be delivered.")
            print("If the name is mistyped, undo this with `minecake admin order restore`.")
        for line in [] if done.is_repeat else done.lines:
            print(f"Revoked {line.names['en']}, for {line.player_name or 'nobody'}.")
        if done.taken:
            print(f"Taken back: {amounts(done.taken)}.")
        if done.owed:
            print(f"Already spent, and now owed: {amounts(done.owed)}.")

    admin.run(pb.RevokeOrderRequest(source=source, reference=reference), describe)


@command(orders, "list")
def list_orders(
    admin: Admin,
    query: Annotated[str, typer.Argument(help="A player, a source or a reference.")] = "",
    state: Annotated[str, typer.Option(help="waiting, blocked, delivered or revoked.")] = "",
    before: Before = 0,
) -> None:
    """List orders, newest first, and say why any is not delivered."""

    def describe(found: pb.ListOrdersResponse) -> None:
        _show(found.lines)
        if found.has_more:
            print(f"There are more: add --before {found.lines[-1].id}.")
        for early in found.early_revocations:
            print(f"Revoked before it arrived: {early.source} {early.reference}")
        print(f"In all, {found.waiting} waiting for their player, and {found.blocked} blocked.")

    admin.run(pb.ListOrdersRequest(query=query, state=state, before=before), describe)


@command(orders, changes=True)
def assign(admin: Admin, line: Id, name: PlayerName) -> None:
    """Give an order that is not delivered to another player. `order list` has its id."""

    def describe(done: pb.AssignOrderResponse) -> str:
        if done.line.state == "delivered":
            return f"Delivered to {done.line.player_name}."
        return _not_delivered(done.line)

    admin.run(pb.AssignOrderRequest(id=line, player=name), describe)


@command(orders, changes=True)
def restore(admin: Admin, source: Source, reference: Reference) -> None:
    """Lift a revocation, and give back what it took."""

    def describe(done: pb.RestoreOrderResponse) -> None:
        print("It was not revoked." if done.is_repeat else "It is no longer revoked.")
        if done.lines:
            _show(done.lines)

    admin.run(pb.RestoreOrderRequest(source=source, reference=reference), describe)


def _not_delivered(line: pb.OrderLine) -> str:
    if line.state == "revoked":
        return "This order is revoked, so it is not delivered."
    if line.state == "waiting":
        return f"It is kept until {line.player_name} joins."
    return f"It is kept, but cannot be delivered yet. {line.advice['en']}"


def _show(lines: Iterable[pb.OrderLine]) -> None:
    table(
        "id, received, source, reference, player, what, state, ",
        (
            (
                *(one.id, instant(one.received_ms) if one.received_ms else ""),
                *(one.source, one.reference, one.player_name),
                *(one.names["en"], one.state, one.advice.get("en", "")),
            )
            for one in lines
        ),
    )
