"""Show gangs, private mines and seasons, and start KOTH rounds and airdrops."""

from typing import Annotated

import typer

from minecake.admin.v1 import social_pb2 as pb
from minecake_tools.cli.admin.calendar import At, Every, Until, plan
from minecake_tools.cli.admin_calls import (
    Admin,
    Page,
    amounts,
    command,
    instant,
    table,
)

app = typer.Typer()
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


@command(koth, changes=True)
def start(admin: Admin) -> None:
    """Start a round now."""
    admin.run(pb.StartKothRequest(), lambda started: f"It runs until {instant(started.end_ms)}.")


@command(koth, changes=True)
def stop(admin: Admin) -> None:
    """End the round, with no winner."""
    admin.run(pb.StopKothRequest(), lambda _: "Stopped.")


def _row(gang: pb.GangSummary) -> tuple[object, ...]:
    bank = amounts(gang.bank) + (" (frozen)" if gang.bank_is_frozen else "")
    return gang.id, gang.tag, gang.name, gang.level, bank, ", ".join(gang.members)
