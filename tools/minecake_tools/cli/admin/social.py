"""Look after gangs, private mines, KOTH, airdrops and seasons."""

from typing import Annotated

import typer

from minecake.admin.v1 import social_pb2 as pb
from minecake_tools.cli.admin_calls import Admin, command, instant, number, table

GangName = Annotated[str, typer.Argument(help="A gang's tag or name.")]

app = typer.Typer()
gangs = typer.Typer(help="Rename and disband gangs.", no_args_is_help=True)
koth = typer.Typer(help="Start and stop KOTH rounds.", no_args_is_help=True)


@command(app)
def social(admin: Admin, query: Annotated[str, typer.Argument()] = "") -> None:
    """Show gangs and private mines, or those that match, then KOTH, airdrops and seasons."""

    def describe(found: pb.GetSocialResponse) -> None:
        table("tag, name, level, bank, members", map(_row, found.gangs))
        print()
        mines = ((m.name, m.world, m.level, m.tax, m.miners) for m in found.mines)
        table("mine of, world, level, tax, miners", mines)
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

    admin.run(pb.GetSocialRequest(query=query), describe)


@command(app, changes=True)
def airdrop(admin: Admin) -> None:
    """Land an airdrop now."""
    admin.run(pb.StartAirdropRequest(), lambda landed: f"{len(landed.crates)} crates landed.")


@command(gangs, changes=True)
def rename(admin: Admin, gang: GangName, tag: str, name: str) -> None:
    """Give a gang another tag and name."""
    admin.run(pb.RenameGangRequest(gang=gang, tag=tag, name=name), lambda _: "Renamed.")


@command(gangs, changes=True)
def disband(admin: Admin, gang: GangName) -> None:
    """End a gang. Its leader gets the bank."""
    admin.run(pb.DisbandGangRequest(gang=gang), lambda _: "Disbanded.")


@command(koth, changes=True)
def start(admin: Admin) -> None:
    """Start a round now."""
    admin.run(pb.StartKothRequest(), lambda started: f"It runs until {instant(started.end_ms)}.")


@command(koth, changes=True)
def stop(admin: Admin) -> None:
    """End the round, with no winner."""
    admin.run(pb.StopKothRequest(), lambda _: "Stopped.")


def _row(gang: pb.GangSummary) -> tuple[object, ...]:
    bank = ", ".join(f"{number(amount)} {key}" for key, amount in sorted(gang.bank.items()))
    return gang.tag, gang.name, gang.level, bank, ", ".join(gang.members)
