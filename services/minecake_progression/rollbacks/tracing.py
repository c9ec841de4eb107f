"""A trace shows where a player's gains went, or what one transaction moved."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from minecake.admin.v1 import moderation_pb2 as pb
from minecake.base.refusal import Reason, Refused, reading
from minecake.ledger import assets, reversals, rollup
from minecake.ledger.book import CORRECTIONS
from minecake.ledger.reversals import Posted
from minecake.runtime.dealings import Fee
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_progression.rollbacks import accounts
from minecake_progression.rollbacks.books import Books
from minecake_progression.rollbacks.following import Walk, read_since
from minecake_progression.rollbacks.prices import received
from minecake_progression.rollbacks.rules import THE_GAME, Parts, Passage, Step, Terms

MOST_PASSAGES = 500
MOST_ENTRIES = 60_000
"""A trace reads less than a rollback may, since it can be taken up again from where it stops."""


@dataclass
class Road:
    """These are all the passages that went the same way, by the same kind of transaction."""

    first: Passage
    count: int = 0
    given: Counter[str] = field(default_factory=Counter)
    received: Counter[str] = field(default_factory=Counter)


async def trace(work: UnitOfWork, request: pb.TraceRequest) -> pb.TraceResponse:
    since_ms, walk = await walk_for(work, request)
    roads = roads_of(walk.trail.passages)
    hops = _hops(roads[:MOST_PASSAGES])
    named = await accounts.messages(work, hops)
    response = pb.TraceResponse(
        since_ms=since_ms,
        passages=map(_message, roads[:MOST_PASSAGES]),
        is_cut_short=bool(walk.cut_short) or len(roads) > MOST_PASSAGES,
    )
    for account, hop in hops.items():
        purse = walk.trail.purses.get(account)
        response.accounts.add(
            account=named[account],
            hop=hop,
            holds=assets.by_key(received(purse.marked).items()) if purse else {},
            is_cut_short=account in walk.cut_short,
        )
    return response


async def walk_for(work: UnitOfWork, request: pb.TraceRequest) -> tuple[int, Walk]:
    """Return when a trace starts, and its finished walk."""
    by_time = bool(request.since.strip())
    if by_time == bool(request.transaction) or (by_time and not request.player):
        raise Refused(Reason.REASON_BAD_USAGE, "trace.from-what")
    with reading("player"):
        holder = (await work.players.find(request.player)).holder if request.player else 0
    suspect = holder if by_time else 0
    books = Books(work, MOST_ENTRIES)
    fees = [fee.kind for fee in work.config.registry.all(Fee)]
    prices = await books.prices(holder)
    terms = Terms(suspect, prices, fees, with_grants=True, follows_fair_trades=True)
    walk = Walk(work, books, terms)
    if by_time:
        since_ms = await read_since(work, request.since, request.time_zone)
        await walk.from_suspect(since_ms)
        return since_ms, walk
    with reading("transaction"):
        posted = await _read(work, holder, request.transaction)
    await walk.from_step(*await _start(books, posted))
    return posted.at_ms, walk


def roads_of(passages: Iterable[Passage]) -> list[Road]:
    roads: dict[object, Road] = {}
    for one in passages:
        road = roads.setdefault((one.source, one.target, one.step.kind, one.verdict), Road(one))
        road.count += 1
        road.given.update(one.given)
        road.received.update(one.received)
    return list(roads.values())


async def _read(work: UnitOfWork, holder: int, number: int) -> Posted:
    anyone = "SELECT holder FROM entries WHERE transaction = $1 AND transaction > 0 LIMIT 1"
    party = holder or await work.tx.fetchval(anyone, number) or 0
    if not (posted := (await reversals.read(work.tx, party, [number])).get(number)):
        is_old = await rollup.may_be_rolled_up(work.tx, number)
        why = "rolled-up" if is_old else "not-theirs" if holder else "no-transaction"
    elif posted.is_hourly and not holder:
        why = "whose-mining"
    elif posted.is_undone or posted.is_rolled_back or posted.kind in CORRECTIONS:
        why = "taken-back"
    else:
        return posted
    raise Refused(Reason.REASON_NOT_POSSIBLE, f"trace.{why}", number=str(number))


async def _start(books: Books, posted: Posted) -> tuple[Step, Parts]:
    """Return a transaction as a step, with what each account got in it."""
    owners = await books.accounts_of(posted.holders)
    moves: dict[int, Counter[str]] = defaultdict(Counter)
    got: dict[int, Counter[str]] = defaultdict(Counter)
    for holder, asset, amount in posted.moves:
        if account := owners[holder]:
            moves[account][asset] += amount
            if amount > 0:
                got[account][asset] += amount
    if not got:
        raise Refused(Reason.REASON_NOT_POSSIBLE, "trace.only-spent", number=str(posted.id))
    return Step(posted.id, posted.kind, posted.at_ms, moves), dict(got)


def _hops(roads: Iterable[Road]) -> dict[int, int]:
    """Count how many hands value had changed when it first reached each account."""
    hops: dict[int, int] = {}
    for road in roads:
        source, target = road.first.source, road.first.target
        if source != THE_GAME and source not in hops:
            hops[source] = hops[target] + 1 if target in hops else 0
        if target != THE_GAME:
            hops.setdefault(target, hops.get(source, -1) + 1)
    return hops


def _message(road: Road) -> pb.Passage:
    first = road.first
    return pb.Passage(
        source=first.source,
        target=first.target,
        kind=first.step.kind,
        verdict=first.verdict,
        count=road.count,
        transaction=first.step.id,
        time_ms=first.step.at_ms,
        given=assets.by_key(road.given.items()),
        received=assets.by_key(road.received.items()),
    )
