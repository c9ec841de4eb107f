"""See what comes from Tebex and the vote sites, and what goes to webhooks and to consoles."""

from typing import Annotated

import typer

from minecake.admin.v1 import integrations_pb2 as pb
from minecake_tools.cli.admin_calls import Admin, Id, Page, command, instant, table

app = typer.Typer()
webhooks = typer.Typer(help="See and test the outgoing webhooks.", no_args_is_help=True)
commands = typer.Typer(help="Console commands that are not confirmed.", no_args_is_help=True)


@command(app)
def listeners(admin: Admin) -> None:
    """Show what Tebex and the vote sites have sent, accepted or refused."""

    def describe(found: pb.GetListenersResponse) -> None:
        for listener in found.listeners:
            print(f"{listener.name}: {f'port {listener.port}' if listener.port else 'off'}")
            if listener.outcomes:
                rows = (
                    (o.outcome, o.count, instant(o.last_ms), o.detail) for o in listener.outcomes
                )
                table("outcome, count, last, about", rows)
            print()

    admin.run(pb.GetListenersRequest(), describe)


@command(app)
def votes(admin: Admin) -> None:
    """Show each site's votes, the party's count, and the votes that are not rewarded yet."""

    def describe(found: pb.GetVotesResponse) -> None:
        sites = ((s.key, s.service, s.votes, instant(s.last_ms)) for s in found.sites)
        table("site, service, votes in 30 days, last", sites)
        if found.party_goal:
            print(f"\nThe next party: {found.party_votes} of {found.party_goal} votes.")
        if found.waiting:
            print()
            waiting = (
                (instant(v.time_ms), v.service, v.player_name, v.cause) for v in found.waiting
            )
            table("waiting since, service, player, why", waiting)

    admin.run(pb.GetVotesRequest(), describe)


@command(webhooks, "list")
def list_webhooks(admin: Admin) -> None:
    """Show each webhook's state, its queue and its last error."""

    def row(one: pb.Webhook) -> tuple[object, ...]:
        error = f"{one.last_error}, {instant(one.last_error_ms)}" if one.last_error else ""
        sent = instant(one.last_sent_ms)
        return one.key, one.format, one.state, one.waiting, one.dropped, sent, error

    headings = "webhook, format, state, waiting, given up, last sent, last error"
    admin.run(pb.GetWebhooksRequest(), lambda found: table(headings, map(row, found.webhooks)))


@command(webhooks, changes=True)
def test(
    admin: Admin, webhook: Annotated[str, typer.Argument(help="A key of webhooks.yml.")]
) -> None:
    """Send a test message, and try a webhook that is failing again now."""
    done = "It is on its way. `minecake admin webhook list` says how it went."
    admin.run(pb.TestWebhookRequest(webhook=webhook), lambda _: done)


@command(commands, "list")
def list_commands(
    admin: Admin, name: Annotated[str, typer.Argument()] = "", page: Page = 1
) -> None:
    """List everyone's commands, or one player's. Those that failed come first."""

    def describe(found: pb.ListServerCommandsResponse) -> None:
        rows = (
            (c.id, c.player_name, c.cause, c.state, c.server, c.line, c.error)
            for c in found.commands
        )
        table("id, player, cause, state, server, command, error", rows)
        if found.has_more:
            print(f"There are more: add --page {page + 1}.")

    admin.run(pb.ListServerCommandsRequest(player=name, page=page), describe)


@command(commands, changes=True)
def retry(admin: Admin, number: Id) -> None:
    """Offer a command again. One that was taken may already have run."""
    admin.run(pb.RetryServerCommandRequest(id=number), lambda _: "It will be offered again.")


@command(commands, changes=True)
def discard(admin: Admin, number: Id) -> None:
    """Give a command up."""
    admin.run(pb.DiscardServerCommandRequest(id=number), lambda _: "Discarded.")
