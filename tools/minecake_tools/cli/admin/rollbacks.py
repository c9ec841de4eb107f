"""Follow a player's gains, and take them back."""

import contextlib
from collections.abc import Iterable
from typing import Annotated, Any

import typer

from minecake.admin.v1 import moderation_pb2 as pb
from minecake.base import instants
from minecake.base.clock import Clock, to_datetime
from minecake.base.refusal import Refused
from minecake_tools.cli.admin_calls import (
    Admin,
    Before,
    Id,
    PlayerName,
    amounts,
    command,
    instant,
    party,
    table,
)

_SINCE = 'Such as 2h, 14:30 or "2027-03-25 14:30", in this machine\'s time zone.'
_ACCOUNT = "A player, or gang:TAG. Separate several with commas."

app = typer.Typer()


@command(app)
def trace(
    admin: Admin,
    name: PlayerName = "",
    since: Annotated[str, typer.Option(help=_SINCE)] = "",
    transaction: Annotated[int, typer.Option(min=0, max=2**63 - 1, help="Instead of --since.")] = 0,
) -> None:
    """Show where a player's gains went, or what one transaction moved."""

    def describe(found: pb.TraceResponse) -> str | None:
        names = {one.account.id: _name(one.account) for one in found.accounts} | {0: ""}
        table(
            "first, time, from, to, kind, times, verdict, what",
            (
                (
                    *(one.transaction, instant(one.time_ms), names[one.source], names[one.target]),
                    *(one.kind, one.count, one.verdict),
                    " for ".join(filter(None, (amounts(one.given), amounts(one.received)))),
                )
                for one in found.passages
            ),
        )
        print()
        holders = (one for one in found.accounts if one.holds)
        table("who, hop, still has", ((_name(a.account), a.hop, amounts(a.holds)) for a in holders))
        more = "There is more: start from a later time, or from one of these transactions."
        return more if found.is_cut_short else None

    request = pb.TraceRequest(player=name, since=_with_zone(since), transaction=transaction)
    admin.run(request, describe)


@command(app, changes=True)
def rollback(
    admin: Admin,
    name: PlayerName,
    *,
    since: Annotated[str, typer.Option(help=_SINCE)],
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only say what it would do.")] = False,
    leave: Annotated[list[str] | None, typer.Option(help=f"Keeps all. {_ACCOUNT}")] = None,
    take: Annotated[list[str] | None, typer.Option(help=f"Even fair trades. {_ACCOUNT}")] = None,
    with_grants: Annotated[
        bool, typer.Option("--with-grants", help="Also votes, shop orders and imports.")
    ] = False,
) -> None:
    """Take back what a player gained since a time, wherever it went."""
    order: dict[str, Any] = {"player": name, "since": _with_zone(since), "with_grants": with_grants}
    order |= {"leave": _each(leave), "take": _each(take)}

    def describe(answer: pb.PreviewRollbackResponse | pb.RollBackResponse) -> str:
        plan = answer.plan
        print(f"Since {instant(plan.since_ms)}.")
        if plan.mining_since_ms:
            hour = instant(plan.mining_since_ms)
            print(f"Mining is counted by the hour: what was left of that since {hour} counts too.")
        _show(plan.outcomes, plan.progress)
        if plan.kept_grants:
            print(f"Without --with-grants, the player keeps {amounts(plan.kept_grants)}.")
        if isinstance(answer, pb.RollBackResponse):
            return f"Rolled back. To reverse it: minecake admin reverse-rollback {answer.id}"
        return "There is nothing to take back." if plan.is_empty else "Nothing was changed."

    admin.run((pb.PreviewRollbackRequest if dry_run else pb.RollBackRequest)(**order), describe)


@command(app, changes=True)
def reverse_rollback(admin: Admin, rollback: Id) -> None:
    """Give back what a rollback took."""

    def describe(done: pb.ReverseRollbackResponse) -> str:
        _show(done.outcomes, done.progress)
        return "Reversed."

    admin.run(pb.ReverseRollbackRequest(id=rollback), describe)


@command(app)
def rollbacks(admin: Admin, name: PlayerName = "", before: Before = 0) -> None:
    """List the rollbacks, newest first."""

    def row(one: pb.Rollback) -> tuple[object, ...]:
        player = party(one.name, is_erased=not one.uuid)
        reversed_at = instant(one.reversed_ms) if one.reversed_ms else ""
        times = instant(one.time_ms), instant(one.since_ms), reversed_at
        return one.id, player, *times, one.operator, one.note

    headings = "id, player, time, since, reversed, by, note"
    request = pb.ListRollbacksRequest(player=name, before=before)
    admin.run(request, lambda found: table(headings, map(row, found.rollbacks)))


def _show(outcomes: Iterable[pb.AccountOutcome], progress: Iterable[pb.ProgressChange]) -> None:
    rows = (
        (
            _name(one.account),
            ", ".join(one.verdicts),
            amounts(one.debts),
            amounts(one.changes) or "none",
        )
        for one in outcomes
    )
    table("who, dealings, then owes, in all", rows)
    for one in progress:
        print(f"{one.names['en']}: {one.before['en']} → {one.after['en']}")


def _each(options: list[str] | None) -> list[str]:
    return [name for option in options or () for name in option.split(",") if name.strip()]


def _name(account: pb.Account) -> str:
    if account.uuid:
        return account.name
    return f"gang:{account.name}" if account.name else f"id:{account.id} (disbanded gang)"


def _with_zone(since: str) -> str:
    """Read a date in the zone in which this command prints them. The game reads anything else."""
    with contextlib.suppress(Refused):
        if not instants.length_ago(since):
            at_ms = instants.read_instant(since, Clock().now_ms(), None)
            return to_datetime(at_ms).astimezone().isoformat(" ")
    return since
