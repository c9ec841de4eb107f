"""Look after gangs, private mines, KOTH, airdrops and seasons."""

import re
from typing import Annotated, Any

import typer

from minecake.admin.v1 import social_pb2 as pb
from minecake_tools.cli.admin.calendar import At, Every, Until, plan
from minecake_tools.cli.admin.players import Amount, Asset
from minecake_tools.cli.admin_calls import (
    Admin,
    Before,
    Page,
    PlayerName,
    amounts,
    command,
    instant,
    number,
    party,
    table,
)

GangName = Annotated[str, typer.Argument(help="A gang's tag or name, or its id as in id:12.")]

app = typer.Typer()
gangs = typer.Typer(help="Look after gangs and their banks.", no_args_is_help=True)
koth = typer.Typer(help="Start and stop KOTH rounds.", no_args_is_help=True)


@command(app)
def social(admin: Admin, query: Annotated[str, typer.Argument()] = "", page: Page = 1) -> None:
    """Show gangs and private mines, or those that match, then KOTH, airdrops and seasons."""

    def describe(found: pb.GetSocialResponse) -> None:
        table("id, tag, name, level, bank, members", map(_row, found.gangs))
        print()
        mines = ((m.name, m.world, m.level, m.tax, m.miners) for m in found.mines)
        table("mine of, world, level, tax, miners", mines)
        if found.has_more_gangs or found.has_more_mines:
            print(f"There are more: add --page {page + 1}.")
        print()
        rounds = {"koth": found.koth, "airdrop": found.airdrop}.items()
        times = [
            (key, instant(r.next_ms), instant(r.end_ms) if r.end_ms else "") for key, r in rounds
        ]
        table("round, next, running until", times)
        print()
        table(
            "season, from, to",
            ((s.key, instant(s.start_ms), instant(s.end_ms)) for s in found.seasons),
        )

    admin.run(pb.GetSocialRequest(query=query, page=page), describe)


@command(app, changes=True)
def airdrop(admin: Admin, at: At = "", every: Every = "", until: Until = "") -> None:
    """Land an airdrop, now or later."""
    if at or every or until:
        plan(admin, "airdrop", at, every, until)
    else:
        admin.run(pb.StartAirdropRequest(), lambda landed: f"{len(landed.crates)} crates landed.")


@command(gangs, changes=True)
def rename(admin: Admin, gang: GangName, tag: str, name: str) -> None:
    """Give a gang another tag and name."""
    admin.run(pb.RenameGangRequest(**_named(gang), tag=tag, name=name), lambda _: "Renamed.")


@command(gangs, changes=True)
def hand_over(admin: Admin, gang: GangName, player: PlayerName) -> None:
    """Make a member, or a player who is in no gang, its leader."""
    request = pb.HandOverGangRequest(**_named(gang), player=player)
    admin.run(request, lambda done: f"{done.leader} now leads [{done.tag}].")


@command(gangs, changes=True)
def disband(admin: Admin, gang: GangName) -> None:
    """End a gang. Its leader gets the bank."""
    admin.run(
        pb.DisbandGangRequest(**_named(gang)), lambda _: "Disbanded. Its bank went to its leader."
    )


@command(gangs)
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


@command(gangs, changes=True)
def freeze(admin: Admin, gang: GangName) -> None:
    """Keep a gang's members from using its bank."""
    request = pb.FreezeGangBankRequest(**_named(gang), frozen=True)
    admin.run(request, lambda done: f"The bank of [{done.tag}] is frozen.")


@command(gangs, changes=True)
def thaw(admin: Admin, gang: GangName) -> None:
    """End the freeze of a gang's bank."""
    request = pb.FreezeGangBankRequest(**_named(gang))
    admin.run(request, lambda done: f"The bank of [{done.tag}] is thawed.")


@command(gangs, changes=True)
def give(admin: Admin, gang: GangName, asset: Asset, amount: Amount) -> None:
    """Pay into a gang's bank."""
    request = pb.GiveToGangBankRequest(**_named(gang), asset=asset, amount=amount)
    admin.run(request, lambda done: f"Given. The bank has {number(done.balance)}.")


@command(gangs, changes=True)
def take(admin: Admin, gang: GangName, asset: Asset, amount: Amount) -> None:
    """Take from a gang's bank."""
    request = pb.TakeFromGangBankRequest(**_named(gang), asset=asset, amount=amount)
    admin.run(request, lambda done: f"Taken. The bank has {number(done.balance)}.")


@command(koth, changes=True)
def start(admin: Admin) -> None:
    """Start a round now."""
    admin.run(pb.StartKothRequest(), lambda started: f"It runs until {instant(started.end_ms)}.")


@command(koth, changes=True)
def stop(admin: Admin) -> None:
    """End the round, with no winner."""
    admin.run(pb.StopKothRequest(), lambda _: "Stopped.")


def _named(gang: str) -> dict[str, Any]:
    """Return the field of a request that names this gang."""
    by_id = re.fullmatch("id:([0-9]{1,18})", gang)
    return {"gang_id": int(by_id[1])} if by_id else {"gang": gang}


def _row(gang: pb.GangSummary) -> tuple[object, ...]:
    bank = amounts(gang.bank) + (" (frozen)" if gang.bank_is_frozen else "")
    return gang.id, gang.tag, gang.name, gang.level, bank, ", ".join(gang.members)
