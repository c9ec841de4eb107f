"""Look after gangs and their banks."""

import re
from typing import Annotated, Any

import typer

from minecake.admin.v1 import social_pb2 as pb
from minecake_tools.cli.admin.players import Amount, Asset
from minecake_tools.cli.admin_calls import (
    Admin,
    Before,
    PlayerName,
    amounts,
    command,
    instant,
    number,
    party,
    table,
)

GangName = Annotated[str, typer.Argument(help="A gang's tag or name, or its id as in id:12.")]

app = typer.Typer(help="Look after gangs and their banks.", no_args_is_help=True)


@command(app, changes=True)
def rename(admin: Admin, gang: GangName, tag: str, name: str) -> None:
    """Give a gang another tag and name."""
    admin.run(pb.RenameGangRequest(**_named(gang), tag=tag, name=name), lambda _: "Renamed.")


@command(app, changes=True)
def hand_over(admin: Admin, gang: GangName, player: PlayerName) -> None:
    """Make a member, or a player who is in no gang, its leader."""
    request = pb.HandOverGangRequest(**_named(gang), player=player)
    admin.run(request, lambda done: f"{done.leader} now leads [{done.tag}].")


@command(app, changes=True)
def disband(admin: Admin, gang: GangName) -> None:
    """End a gang. Its leader gets the bank."""
    admin.run(
        pb.DisbandGangRequest(**_named(gang)), lambda _: "Disbanded. Its bank went to its leader."
    )


@command(app)
def bank(admin: Admin, gang: GangName, before: Before = 0) -> None:
    """Show what a gang's bank has, and its transactions, newest first."""

    def describe(found: pb.GetGangBankResponse) -> None:
        frozen = ", frozen" if found.frozen else ""
        print(f"[{found.tag}] {found.name}{frozen}: {amounts(found.balances) or 'empty'}")
        if found.debts:
            print(f"owes {amounts(found.debts)}")
        table(
            "id, time, kind, player, changes, note",
            (
                (
                    *(line.id, instant(line.time_ms), line.kind),
                    party(line.other, is_erased=line.other_is_erased),
                    *(amounts(line.changes), line.note),
                )
                for line in found.transactions
            ),
        )

    admin.run(pb.GetGangBankRequest(**_named(gang), before=before), describe)


@command(app, changes=True)
def freeze(admin: Admin, gang: GangName) -> None:
    """Keep a gang's members from using its bank."""
    request = pb.FreezeGangBankRequest(**_named(gang), frozen=True)
    admin.run(request, lambda done: f"The bank of [{done.tag}] is frozen.")


@command(app, changes=True)
def thaw(admin: Admin, gang: GangName) -> None:
    """End the freeze of a gang's bank."""
    request = pb.FreezeGangBankRequest(**_named(gang))
    admin.run(request, lambda done: f"The bank of [{done.tag}] is thawed.")


@command(app, changes=True)
def give(admin: Admin, gang: GangName, asset: Asset, amount: Amount) -> None:
    """Pay into a gang's bank."""
    request = pb.GiveToGangBankRequest(**_named(gang), asset=asset, amount=amount)
    admin.run(request, lambda done: f"Given. The bank has {number(done.balance)}.")


@command(app, changes=True)
def take(admin: Admin, gang: GangName, asset: Asset, amount: Amount) -> None:
    """Take from a gang's bank."""
    request = pb.TakeFromGangBankRequest(**_named(gang), asset=asset, amount=amount)
    admin.run(request, lambda done: f"Taken. The bank has {number(done.balance)}.")


def _named(gang: str) -> dict[str, Any]:
    """Return the field of a request that names this gang."""
    by_id = re.fullmatch("id:([0-9]{1,18})", gang)
    return {"gang_id": int(by_id[1])} if by_id else {"gang": gang}
