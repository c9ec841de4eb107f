"""Find, show and change players."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated

import typer

from minecake.admin.v1 import players_pb2 as pb
from minecake.base.api import MAX_UPLOAD_BYTES
from minecake_tools.cli.admin.sanctions import until
from minecake_tools.cli.admin_calls import (
    Admin,
    Before,
    Id,
    Page,
    PlayerName,
    amounts,
    command,
    instant,
    number,
    party,
    read_file,
    table,
)

Asset = Annotated[str, typer.Argument(help="cookies, or an item id such as miel:rare.")]
Amount = Annotated[str, typer.Argument(help='1500, "1 500" or 1.5k.')]

app = typer.Typer()


@command(app)
def search(admin: Admin, query: Annotated[str, typer.Argument()] = "", page: Page = 1) -> None:
    """Find players by part of a name, with or without its accents, or the start of a UUID."""

    def describe(found: pb.SearchPlayersResponse) -> str | None:
        show_players(found.players)
        return f"There are more: add --page {page + 1}." if found.has_more else None

    admin.run(pb.SearchPlayersRequest(query=query, page=page), describe)


def show_players(players: Iterable[pb.PlayerSummary]) -> None:
    def remarks(player: pb.PlayerSummary) -> Iterator[str]:
        if player.frozen:
            yield "frozen"
        if player.banned:
            yield "banned"
        if player.has_namesake:
            yield f"has a namesake, first joined {instant(player.first_joined_ms)}"
        if player.needs_uuid:
            yield "name them by their UUID"

    table(
        "name, uuid, rank, cookies, seen, ",
        (
            (
                p.name,
                p.uuid,
                p.rank,
                number(p.cookies),
                p.server or instant(p.last_joined_ms),
                "; ".join(remarks(p)),
            )
            for p in players
        ),
    )


@command(app)
def show(admin: Admin, name: PlayerName) -> None:
    """Show a player's rank, pickaxe, multipliers, balances and items."""

    def describe(player: pb.ShowPlayerResponse) -> None:
        where = (
            f"on {player.server}, in {player.space or 'the hub'}" if player.server else "offline"
        )
        tool = player.pickaxe
        print(f"{player.name} ({player.uuid}), {where}{', frozen' if player.frozen else ''}")
        if player.HasField("ban"):
            print(f"banned {until(player.ban)}")
        if player.debts:
            print(f"owes {amounts(player.debts)}")
        for grade, end_ms in sorted(player.grades.items()):
            print(f"grade {grade}, {f'until {instant(end_ms)}' if end_ms else 'for good'}")
        print(f"rank {player.rank} ({player.rank_key}), level {player.level}")
        print(f"zone {tool.zone_width} × {tool.zone_height}, double {tool.double_percent} %")
        print(f"prestige {player.prestige}, ascension {player.ascension}")
        print(f"gang: {player.gang or 'none'}; gear: {', '.join(sorted(player.gear)) or 'none'}")
        print(f"autosell: {', '.join(player.autosell) or 'off'}")
        for counted in player.implausible_swings:
            print(f"implausible swings, {counted.kind}: {number(counted.swings)}")
        for factor in player.multipliers:
            print(f"{'× ' + factor.value:>22}  {factor.stat}, from {factor.source}")
        for holdings in (player.balances, player.items, player.counters, player.perks):
            for asset, amount in sorted(holdings.items()):
                print(f"{number(amount):>22}  {asset}")

    admin.run(pb.ShowPlayerRequest(player=name), describe)


@command(app)
def history(admin: Admin, name: PlayerName, before: Before = 0) -> None:
    """List a player's transactions, newest first, and which of them can be undone."""

    def row(line: pb.Transaction) -> tuple[object, ...]:
        kind = f"{line.kind} {party(line.other, is_erased=line.other_is_erased)}"
        undo = "done" if line.undone_by else "yes" if line.can_undo else "no"
        return line.id, instant(line.time_ms), kind, undo, amounts(line.changes), line.note

    request = pb.GetPlayerHistoryRequest(player=name, before=before)
    admin.run(
        request,
        lambda page: table("id, time, kind, undo, changes, note", map(row, page.transactions)),
    )


@command(app, changes=True)
def give(admin: Admin, name: PlayerName, asset: Asset, amount: Amount) -> None:
    """Grant a currency or an item."""
    admin.run(
        pb.GiveRequest(player=name, asset=asset, amount=amount),
        lambda gift: _moved("Gave", gift.given, gift.asset or asset, gift),
    )


@command(app, changes=True)
def take(admin: Admin, name: PlayerName, asset: Asset, amount: Amount) -> None:
    """Take a currency or an item away."""
    admin.run(
        pb.TakeRequest(player=name, asset=asset, amount=amount),
        lambda loss: _moved("Took", loss.taken, loss.asset or asset, loss),
    )


def _moved(verb: str, amount: str, asset: str, done: pb.GiveResponse | pb.TakeResponse) -> str:
    return f"{verb} {number(amount)} {asset}: {done.name} has {number(done.balance)}."


@command(app, changes=True)
def set_rank(admin: Admin, name: PlayerName, rank: str) -> None:
    """Set a player's rank, by its key, name or number, at no cost."""
    admin.run(pb.SetRankRequest(player=name, rank=rank), lambda r: f"{r.name} is at rank {r.rank}.")


@command(app, changes=True)
def freeze(admin: Admin, name: PlayerName) -> None:
    """Let nothing leave an account, and no player pay it. Its player still mines."""
    admin.run(pb.FreezeRequest(player=name, frozen=True), lambda r: f"{r.name} is frozen.")


@command(app, changes=True)
def thaw(admin: Admin, name: PlayerName) -> None:
    """End a freeze."""
    admin.run(pb.FreezeRequest(player=name), lambda r: f"{r.name} is thawed.")


@command(app, changes=True)
def undo(admin: Admin, name: PlayerName, transaction: Id) -> None:
    """Reverse one of the transactions in a player's history, or learn what to do instead."""
    request = pb.UndoRequest(player=name, transaction=transaction)
    admin.run(request, lambda undone: f"Undone by transaction {undone.reversal}.")


@command(app, changes=True)
def export(admin: Admin, name: PlayerName) -> None:
    """Print all that is stored about a player, as JSON."""
    admin.as_json = False
    admin.run(pb.ExportPlayerRequest(player=name), lambda exported: exported.json)


@command(app, changes=True)
def erase(
    admin: Admin,
    name: PlayerName,
    yes: Annotated[bool, typer.Option("--yes")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only say what it would do.")] = False,
) -> None:
    """Destroy all that a player holds, and forget who they were."""

    def listed(outcomes: Iterable[pb.ErasureOutcome]) -> str:
        return "\n".join(f"- {outcome.texts['en']}" for outcome in outcomes)

    preview = pb.PreviewErasureRequest(player=name)
    if dry_run:
        admin.run(preview, lambda would: f"{listed(would.outcomes)}\nNothing was erased.")
    elif yes:
        admin.run(pb.ErasePlayerRequest(player=name), lambda e: f"{listed(e.outcomes)}\nErased.")
    else:
        would = admin.read(preview)
        question = f"{listed(would.outcomes)}\nErase {would.name} ({would.uuid}) for good?"
        typer.confirm(question, abort=True, err=True)
        admin.run(pb.ErasePlayerRequest(player=would.uuid), lambda _: "Erased.")


@command(app, "import", changes=True)
def import_players(
    admin: Admin,
    file: Path,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only check it.")] = False,
    decimal_mark: Annotated[
        str, typer.Option(help='"." or ",", if the file leaves 1.500 ambiguous.')
    ] = "",
) -> None:
    """Import another server's players from a CSV file. Nobody is credited twice."""

    def describe(result: pb.ImportPlayersResponse) -> str:
        for problem in (*result.errors, *result.warnings):
            place = ", ".join(filter(None, [f"row {problem.row}", problem.column]))
            print(f"{place}: {problem.causes['en']}")
        for label, value in (
            ("Ignored columns", ", ".join(map(repr, result.ignored_columns))),
            ("Ignored rows", ", ".join(map(str, result.ignored_rows))),
            ("Amounts rounded", result.rounded),
            ("Debts counted as 0", result.debts),
            ("Erased players left out", result.erased),
            ("Ranks", ", ".join(f"{count} {key}" for key, count in sorted(result.ranks.items()))),
            ("Players with a prestige", result.with_prestige),
            ("Players who already play here, and get this on top", result.already_playing),
        ):
            if value:
                print(f"{label}: {value}")
        for asset, total in sorted(result.totals.items()):
            print(f"{number(total):>22}  {asset}")
        if result.errors:
            return "Nothing was imported."
        verb = "Would import" if dry_run else "Imported"
        return f"{verb} {result.imported} players; {result.skipped} were already imported."

    csv = read_file(file, MAX_UPLOAD_BYTES)
    request = pb.ImportPlayersRequest(csv=csv, dry_run=dry_run, decimal_mark=decimal_mark)
    if admin.run(request, describe).errors:
        raise typer.Exit(1)
