"""Show which optional systems are on, and how much players use them."""

import typer

from minecake.admin.v1 import endgame_pb2 as pb
from minecake_tools.cli.admin_calls import Admin, Before, command, instant, number, table

app = typer.Typer()


@command(app, "endgame")
def show_systems(admin: Admin, seller: str = "", before: Before = 0) -> None:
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


def _row(lot: pb.ListingSummary) -> tuple[object, ...]:
    price = f"{number(lot.price)} {lot.currency}"
    return lot.id, lot.name, lot.item, number(lot.count), price, instant(lot.end_ms)
