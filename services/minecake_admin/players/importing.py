"""A checked CSV file is imported a few players at a time.

Each is marked in the transaction that credits them, so an import that was cut short is simply sent
again.
"""

import asyncio
import hashlib
from collections import Counter
from collections.abc import Iterator, Sequence

from minecake.admin.v1 import players_pb2 as pb
from minecake.base.phrases import Phrase
from minecake.catalogue.build import catalogue
from minecake.config.model import Config
from minecake.config.texts import LOCALES
from minecake.infra import subjects
from minecake.internal.v1.operators_pb2 import Newcomer, Newcomers, SignedRequest
from minecake.ledger import assets
from minecake.runtime.core import Runtime
from minecake.runtime.operators import OperatorCall, check_note
from minecake.runtime.routes import Route
from minecake.text.translator import Translator, plain
from minecake_admin.choices import one_of
from minecake_admin.players import csv_import
from minecake_admin.players.csv_import import Flaw

MAX_LISTED = 200
_AT_ONCE = 50


async def import_players(runtime: Runtime, signed: SignedRequest) -> bytes:
    request = pb.ImportPlayersRequest.FromString(signed.request)
    config = runtime.config.current
    check_note(request.note)
    mark = request.decimal_mark and one_of(request.decimal_mark, (".", ","), "decimal_mark")
    parsed = await asyncio.to_thread(csv_import.read, request.csv, catalogue(config), mark)
    if parsed.flaws:
        return pb.ImportPlayersResponse(errors=_problems(config, parsed.flaws)).SerializeToString()

    earlier = await _imported_before(runtime, [player.uuid for player in parsed.players.values()])
    new = [player for player in parsed.players.values() if player.uuid not in earlier]
    if new and not request.dry_run:
        async with runtime.work() as work:
            call = OperatorCall(**vars(work), operator=signed.operator)
            call.details |= {"players": len(new), "sha256": hashlib.sha256(request.csv).hexdigest()}
            await call.log("ImportPlayers", request.note)
        new = await _credit(runtime, new, request.note)

    differing = [
        Flaw(row, "", Phrase("operator.csv.differs"))
        for row, player in parsed.players.items()
        if earlier.get(player.uuid, player.digest) != player.digest
    ]
    totals: Counter[str] = Counter()
    for player in new:
        totals.update(dict(player.holdings))
    return pb.ImportPlayersResponse(
        imported=len(new),
        skipped=len(parsed.players) - len(new),
        warnings=_problems(config, differing),
        totals={assets.split(a)[1]: assets.written(a, total) for a, total in totals.items()},
    ).SerializeToString()


async def _imported_before(runtime: Runtime, uuids: list[str]) -> dict[str, bytes]:
    query = (
        "SELECT uuid::text, digest FROM imports JOIN players USING (holder) WHERE uuid = ANY($1)"
    )
    async with runtime.database.connection() as connection:
        return {row[0]: row[1] for row in await connection.fetch(query, uuids)}


async def _credit(runtime: Runtime, players: Sequence[Newcomer], note: str) -> list[Newcomer]:
    """Credit the players, and return those that another import had not reached first."""
    credited: list[Newcomer] = []
    for start in range(0, len(players), _AT_ONCE):
        some = Newcomers(players=players[start : start + _AT_ONCE], note=note)
        answer = await runtime.bus.call(subjects.call(Newcomers), some)
        credited += Newcomers.FromString(answer).players
    return credited


def _problems(config: Config, flaws: Sequence[Flaw]) -> Iterator[pb.RowProblem]:
    for flaw in flaws[:MAX_LISTED]:
        causes = {locale: plain(Translator(config, locale).show(flaw.cause)) for locale in LOCALES}
        yield pb.RowProblem(row=flaw.row, column=flaw.column[:64], causes=causes)


ROUTE = Route(SignedRequest, import_players, subjects.call(pb.ImportPlayersRequest))
