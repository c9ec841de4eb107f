"""These functions start and end boosts, and serve BoostService."""

from decimal import Decimal

from minecake.base.phrases import Phrase, duration
from minecake.base.refusal import Reason, Refused, malformed
from minecake.catalogue.lookup import item_by_id
from minecake.infra.database import lock
from minecake.ledger import assets
from minecake.ledger.assets import Move
from minecake.modifiers import store
from minecake.modifiers.rules import SERVER, Modifier, player_scope, stat_of
from minecake.modifiers.wording import gain_name
from minecake.runtime.unit_of_work import PlayerCall, UnitOfWork
from minecake.v1 import boost_pb2 as pb
from minecake_economy.boosts.rules import BOOST, rank_for
from minecake_economy.boosts.settings import BoostsSettings
from minecake_social.gangs.rules import gang_scope
from minecake_social.gangs.settings import GangsSettings

_ENDED_AT_ONCE = 200


async def use_vial(call: PlayerCall, request: pb.UseVialRequest) -> pb.UseVialResponse:
    holder = call.player.holder
    settings = call.config[BoostsSettings]
    item = item_by_id(call.game, request.item)
    if not item.good or item.good.kind != "vial":
        raise Refused(Reason.REASON_BAD_USAGE, "boost.not-a-vial", item=item)
    if call.player.rank < (rank := rank_for(call.config, item.good)).number:
        raise Refused(Reason.REASON_RANK_TOO_LOW, what=item, rank=rank)
    tier = settings.tiers[item.good.level - 1]
    gain = item.good.of
    scope, count = _scope_and_count(call, request)

    end_ms = await start(call, scope, gain, tier.multiplier, tier.minutes)
    await call.ledger.post("boost", [Move(holder, assets.item(item.id), -count)])
    kind = "server-boost" if request.server else "boost"
    await call.play_moment(kind, tier.minutes * 60, str(tier.multiplier), gain=gain)
    news = Phrase(
        "boost.started",
        gain=gain_name(call.config, gain),
        multiplier=tier.multiplier,
        time=duration(end_ms - call.now_ms, exact=True),
    )
    if request.gang:
        mates = "SELECT holder FROM gang_members WHERE gang = $1 AND holder <> $2"
        others = [row[0] for row in await call.tx.fetch(mates, call.player.team, holder)]
        await call.tell(others, Phrase("boost.from-gang", name=call.player.name, news=news))
    return pb.UseVialResponse(end_ms=end_ms, reply=call.translator.reply(news))


def _scope_and_count(call: PlayerCall, request: pb.UseVialRequest) -> tuple[str, int]:
    if request.server and request.gang:
        raise malformed("a boost is for the server or for a gang, not both")
    if request.server:
        return SERVER, call.config[BoostsSettings].server_vials
    if not request.gang:
        return player_scope(call.player.holder), 1
    call.check_on("gangs")
    if not call.player.team:
        raise Refused(Reason.REASON_UNKNOWN_GANG, "gang.none", command=call.line("gang"))
    return gang_scope(call.player.team), call.config[GangsSettings].boost_vials


async def start(work: UnitOfWork, scope: str, gain: str, multiplier: Decimal, minutes: int) -> int:
    """Start a boost and return when it ends. A scope has one boost of each type at a time."""
    await lock(work.tx, f"boost {scope}")
    if other := (await running(work, scope)).get(stat_of(gain)):
        left = duration((other.end_ms or 0) - work.now_ms)
        name = gain_name(work.config, gain)
        raise Refused(Reason.REASON_ALREADY, "boost.already", gain=name, time=left)
    end_ms = work.now_ms + minutes * 60_000
    source = f"{BOOST}:{scope.partition(':')[0]}"
    await store.put(
        work.tx, scope, Modifier(stat_of(gain), multiplier, source, work.now_ms, end_ms)
    )
    work.refresh_snapshot(scope)
    return end_ms


async def running(work: UnitOfWork, scope: str) -> dict[str, Modifier]:
    """Return a scope's running boosts, by stat.

    A boost counts even if another replica's clock started it a moment in the future.
    """
    own = (await store.of_scopes(work.tx, [scope]))[scope]
    return {m.stat: m for m in own if m.source.startswith(BOOST) and work.now_ms < (m.end_ms or 0)}


async def expire_boosts(work: UnitOfWork) -> None:
    """Delete players' ended boosts and tell them. The effect has already stopped by itself."""
    ended = await store.take_ended(work.tx, f"{BOOST}:player", work.now_ms, _ENDED_AT_ONCE)
    for scope, stat in ended:
        for player in await work.players.by_holders([int(scope.partition(":")[2])]):
            news = Phrase("boost.ended", gain=gain_name(work.config, stat))
            work.notify(player, work.translator_for(player).reply(news))
