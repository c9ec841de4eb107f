"""StatsService and /stats show anyone's figures."""

from collections.abc import Iterator
from decimal import Decimal

from minecake.base.amounts import LARGEST
from minecake.base.phrases import Phrase, duration
from minecake.catalogue.kinds import RARITIES
from minecake.catalogue.model import Catalogue
from minecake.ledger import assets
from minecake.players.reading import Player
from minecake.runtime.reader import common
from minecake.runtime.reader.forms import Form, optional
from minecake.runtime.unit_of_work import PlayerCall, UnitOfWork
from minecake.v1 import stats_pb2 as pb
from minecake.v1.reply_pb2 import Reply
from minecake_progression.attendance.store import played_ms
from minecake_progression.stats import finds


async def get_stats(work: UnitOfWork, request: pb.GetStatsRequest) -> pb.GetStatsResponse:
    return await _stats_of(work, await work.players.find(request.player))


async def _stats_of(work: UnitOfWork, player: Player) -> pb.GetStatsResponse:
    held = await work.ledger.holdings(player.holder)
    stats = pb.GetStatsResponse(played_ms=await played_ms(work, player), blocks=held[assets.BLOCKS])
    by_world = await finds.of(work.tx, player.holder)
    for key in work.game.worlds:
        for rarity, (found, expected) in zip(RARITIES, by_world.get(key, ()), strict=False):
            stats.finds.add(item=f"{key}:{rarity}", found=min(found, LARGEST), expected=expected)
    return stats


async def _show(call: PlayerCall, player: Player | None = None) -> Reply:
    player = player or call.player
    stats = await _stats_of(call, player)
    return call.translator.reply(
        Phrase("stats.title", name=player.name),
        Phrase("stats.totals", time=duration(stats.played_ms), blocks=stats.blocks),
        *_lines_of_finds(call.game, stats),
    )


def _lines_of_finds(game: Catalogue, stats: pb.GetStatsResponse) -> Iterator[Phrase]:
    for one in stats.finds:
        item = game.items[one.item]
        world = game.worlds[item.world or ""]
        if item.kind == RARITIES[0]:
            yield Phrase("stats.world", world=world, item=item, found=one.found)
            continue
        rates = {str(rarity): rate for rarity, rate in world.rates.effective().items()}
        if rate := rates[item.kind]:
            yield Phrase(
                "stats.find",
                item=item,
                found=one.found,
                expected=_rounded(one.expected),
                blocks=round(100 / rate),
            )


def _rounded(expected: float) -> Decimal:
    """Keep two digits of a small number, so that 0.0031 does not read as none."""
    return Decimal(round(expected) if expected >= 10 else f"{expected:.2g}")


FORMS = [Form(_show, optional(common.PLAYER))]
