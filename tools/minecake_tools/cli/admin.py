"""`minecake admin` and `minecake audit`."""

from typing import Annotated

import typer

from minecake.admin.v1 import admin_pb2 as pb
from minecake.amounts import readable
from minecake_tools.cli.common import (
    AdminKey,
    AdminUrl,
    AsJson,
    call_admin,
    failures_explained,
    plain,
    print_json,
)

PlayerName = Annotated[str, typer.Argument(help="A known player's name or UUID.")]
Parked = Annotated[int, typer.Argument(min=1, max=2**63 - 1, help="As `minecake audit` gives it.")]


def give(
    name: PlayerName,
    asset: Annotated[str, typer.Argument(help="cookies, or an item id such as miel:rare.")],
    amount: Annotated[str, typer.Argument(help='1500, "1 500" or 1.5k.')],
    note: Annotated[str, typer.Option(help="Why, for the ledger.")] = "",
    request_id: Annotated[str, typer.Option(help="Makes a rerun give nothing more.")] = "",
    url: AdminUrl = "",
    key: AdminKey = "",
    as_json: AsJson = False,
) -> None:
    """Grant a currency or an item."""
    with failures_explained(as_json=as_json):
        request = pb.GiveRequest(
            request_id=request_id, player=name, asset=asset, amount=amount, note=note
        )
        gift = call_admin(url, key, request)
    if as_json:
        print_json(plain(gift))
    else:
        print(f"Gave {_number(gift.given)} {asset}: {gift.name} has {_number(gift.balance)}.")


def show(name: PlayerName, url: AdminUrl = "", key: AdminKey = "", as_json: AsJson = False) -> None:
    """Show a player's rank, balances and items."""
    with failures_explained(as_json=as_json):
        player = call_admin(url, key, pb.ShowPlayerRequest(player=name))
    if as_json:
        print_json(plain(player))
        return
    where = f"on {player.server}, in {player.space or 'the hub'}" if player.server else "offline"
    print(f"{player.name} ({player.uuid}), {where}")
    print(f"rank {player.rank} ({player.rank_key}), level {player.level}")
    print(f"prestige {player.prestige}, ascension {player.ascension}")
    print(f"autosell: {', '.join(player.autosell) or 'off'}")
    for holdings in (player.balances, player.items, player.counters):
        for asset, amount in sorted(holdings.items()):
            print(f"{_number(amount):>22}  {asset}")


def replay(number: Parked, url: AdminUrl = "", key: AdminKey = "", as_json: AsJson = False) -> None:
    """Credit parked gains, once what stopped them is mended."""
    with failures_explained(as_json=as_json):
        result = call_admin(url, key, pb.ReplayParkedGainsRequest(id=number))
    if as_json:
        print_json(plain(result))
    else:
        print(f"Replayed parked gains {number}. Balances credited: {result.credits}.")


def discard(
    number: Parked, url: AdminUrl = "", key: AdminKey = "", as_json: AsJson = False
) -> None:
    """Give up on parked gains."""
    with failures_explained(as_json=as_json):
        result = call_admin(url, key, pb.DiscardParkedGainsRequest(id=number))
    if as_json:
        print_json(plain(result))
    else:
        print(f"Discarded parked gains {number}.")


def audit(url: AdminUrl = "", key: AdminKey = "", as_json: AsJson = False) -> None:
    """Check that every balance equals its ledger entries, and that no gain is parked."""
    with failures_explained(as_json=as_json):
        result = call_admin(url, key, pb.AuditRequest())
    if as_json:
        print_json(plain(result))
    else:
        verdict = "The books are clean" if result.clean else "The books are NOT clean"
        print(f"{verdict}: {result.balances} balances, {result.entries} ledger entries.")
        for problem in result.problems:
            print(f"  {problem}")
        if result.parked:
            print("Deal with parked gains by `minecake admin replay N` or `admin discard N`.")
    if not result.clean:
        raise typer.Exit(1)


def _number(number: object) -> str:
    return readable(str(number), "en")
