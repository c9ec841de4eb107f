"""Ban and kick players, and read the leads."""

from typing import Annotated

import typer

from minecake.admin.v1 import moderation_pb2 as pb
from minecake_tools.cli.admin_calls import (
    Admin,
    Before,
    Id,
    Page,
    PlayerName,
    command,
    instant,
    table,
)

app = typer.Typer()


@command(app, changes=True)
def ban(
    admin: Admin,
    name: PlayerName,
    length: Annotated[str, typer.Option("--for", help="Such as 12h or 7d. Else for good.")] = "",
) -> None:
    """Keep a player out of every game server. They read the --note."""
    request = pb.BanPlayerRequest(player=name, length=length)
    admin.run(request, lambda done: f"{done.ban.name} is banned {until(done.ban)}.")


@command(app, changes=True)
def unban(admin: Admin, name: PlayerName) -> None:
    """End a ban."""
    admin.run(pb.UnbanPlayerRequest(player=name), lambda done: f"{done.name} may come back.")


@command(app, changes=True)
def kick(admin: Admin, name: PlayerName) -> None:
    """Disconnect a player. They read the --note."""
    admin.run(pb.KickPlayerRequest(player=name), lambda done: f"{done.name} is kicked.")


@command(app)
def bans(admin: Admin, page: Page = 1) -> None:
    """List the players who are banned."""

    def describe(found: pb.ListBansResponse) -> str | None:
        rows = ((one.name, instant(one.start_ms), until(one), one.reason) for one in found.bans)
        table("name, since, length, reason", rows)
        return f"There are more: add --page {page + 1}." if found.has_more else None

    admin.run(pb.ListBansRequest(page=page), describe)


@command(app)
def leads(admin: Admin, name: PlayerName = "", before: Before = 0) -> None:
    """List the players who are worth a look, and why. The console has the charts."""

    def describe(found: pb.ListLeadsResponse) -> str | None:
        rows = ((n.id, n.name, n.kind, instant(n.start_ms), n.texts["en"]) for n in found.leads)
        table("id, player, kind, since, evidence", rows)
        return f"There are more: add --before {found.leads[-1].id}." if found.has_more else None

    admin.run(pb.ListLeadsRequest(player=name, older_than=before), describe)


@command(app, changes=True)
def dismiss_lead(admin: Admin, lead: Id) -> None:
    """Close a lead. Only what the player does afterwards can raise it again."""
    admin.run(pb.DismissLeadRequest(id=lead), lambda _: "Dismissed.")


def until(ban: pb.Ban) -> str:
    return f"until {instant(ban.end_ms)}" if ban.end_ms else "for good"
