"""Grants, enchants, listings and the server's boosts."""

from typing import Annotated

import typer

from minecake.admin.v1 import endgame_pb2 as pb
from minecake_tools.cli.admin.players import Amount, Asset
from minecake_tools.cli.calling import (
    Admin,
    Before,
    Id,
    PlayerName,
    command,
    instant,
    number,
    table,
)

Gain = Annotated[str, typer.Argument(help="A type of boosts.yml, such as tokens.")]

app = typer.Typer()
boosts = typer.Typer(help="Start and stop the whole server's boosts.", no_args_is_help=True)


@command(app)
def endgame(admin: Admin, seller: str = "", before: Before = 0) -> None:
    """Show the systems that are off, the server's boosts, who has what, and the listings."""

    def describe(found: pb.GetEndgameResponse) -> None:
        off = sorted(system for system, is_on in found.systems.items() if not is_on)
        print(f"Switched off: {', '.join(off) or 'nothing'}.")
        for boost in found.boosts:
            print(f"Boost: {boost.stat} × {boost.value} until {instant(boost.end_ms)}.")
        uptake = ((u.kind, u.key, u.players, f"{u.mean_level:.1f}") for u in found.uptake)
        table("kind, key, players, mean level", uptake)
        print()
        table("listing, seller, item, count, price, until", map(_row, found.listings))

    admin.run(pb.GetEndgameRequest(seller=seller, before=before), describe)


@command(app, changes=True)
def grant(
    admin: Admin,
    name: PlayerName,
    asset: Asset,
    amount: Amount,
    source: Annotated[str, typer.Option(help="The vote site or the shop.")],
    reference: Annotated[str, typer.Option(help="Its own id for the vote or the order.")],
) -> None:
    """Credit a vote or an order, once however often it is run."""
    admin.run(
        pb.GrantRequest(
            player=name, asset=asset, amount=amount, source=source, reference=reference
        ),
        lambda done: "It had already been granted." if done.is_repeat else "Granted.",
    )


@command(app, changes=True)
def set_enchant(admin: Admin, name: PlayerName, enchant: str, level: str) -> None:
    """Set the level of a pickaxe's enchant, at no cost. 0 removes it."""
    request = pb.SetEnchantRequest(player=name, enchant=enchant, level=level)
    admin.run(request, lambda done: f"{done.name} has {enchant} at level {done.level}.")


@command(app, changes=True)
def remove_listing(admin: Admin, listing: Id) -> None:
    """Give a lot of the auction house back to its seller."""
    admin.run(pb.RemoveListingRequest(id=listing), lambda _: f"Removed listing {listing}.")


@command(boosts, changes=True)
def start(admin: Admin, gain: Gain, multiplier: str = "2", minutes: str = "30") -> None:
    """Multiply one gain for everyone."""
    request = pb.StartBoostRequest(gain=gain, multiplier=multiplier, minutes=minutes)
    admin.run(request, lambda started: f"It runs until {instant(started.end_ms)}.")


@command(boosts, changes=True)
def stop(admin: Admin, gain: Gain) -> None:
    """End the server's boost of one gain."""
    admin.run(pb.StopBoostRequest(gain=gain), lambda _: "Stopped.")


def _row(lot: pb.ListingSummary) -> tuple[object, ...]:
    price = f"{number(lot.price)} {lot.currency}"
    return lot.id, lot.name, lot.item, number(lot.count), price, instant(lot.end_ms)
