"""These functions serve SeasonService, and announce the start of each season."""

from minecake.base import amounts
from minecake.base.phrases import Cash, Phrase
from minecake.base.refusal import Reason, Refused
from minecake.catalogue.lookup import entry_by_key
from minecake.config.commands import line_for
from minecake.config.systems import is_on
from minecake.ledger import assets
from minecake.ledger.assets import Move
from minecake.ledger.errors import quantity
from minecake.runtime.unit_of_work import PlayerCall, UnitOfWork
from minecake.v1 import season_pb2 as pb
from minecake_economy.gear import store
from minecake_economy.gear.ownership import check_room_for_a_piece
from minecake_economy.gear.settings import pieces_of
from minecake_economy.seasons.rules import season_date, season_periods
from minecake_economy.seasons.settings import SeasonsSettings
from minecake_economy.shop.calls import is_usable


async def get_seasons(work: UnitOfWork, request: pb.GetSeasonsRequest) -> pb.GetSeasonsResponse:
    work.check_on("seasons")
    response = pb.GetSeasonsResponse()
    for key, period in season_periods(work.config, work.now_ms).items():
        response.seasons.add(
            key=key,
            currency=work.config[SeasonsSettings].seasons[key].currency,
            start_ms=period.start_ms,
            end_ms=period.end_ms,
            shop_end_ms=period.shop_end_ms,
            prices={item: amounts.exact(price) for item, price in prices(work, key).items()},
        )
    return response


async def buy(call: PlayerCall, request: pb.BuyInSeasonRequest) -> pb.BuyInSeasonResponse:
    holder = call.player.holder
    item = request.item
    season = entry_by_key(call.config[SeasonsSettings].seasons, request.season)
    start_ms = season_periods(call.config, call.now_ms)[request.season].start_ms
    if call.now_ms < start_ms:
        raise Refused(Reason.REASON_OUT_OF_SEASON, season=season, day=day(call, start_ms))
    count = amounts.check_count(request.count) if request.HasField("count") else 1
    price = Cash(count * entry_by_key(prices(call, request.season), item), season.currency)
    if name := call.game.pieces.get(item):
        if count > 1:
            raise Refused(Reason.REASON_TOO_MANY, "season.one-at-a-time")
        await check_room_for_a_piece(call)
        item = (await store.add(call.tx, item, None)).id
    payment = Move(holder, assets.currency(season.currency), -price.thousandths)
    await call.ledger.post("shop", [payment, Move(holder, assets.traded(item), count)])
    await call.play_moment(
        "reward" if name else "purchase", what=name or call.game.items[item].name
    )
    news = Phrase("shop.bought", what=quantity(call.game, assets.traded(item), count), price=price)
    return pb.BuyInSeasonResponse(
        spent=amounts.exact(price.thousandths),
        gear=item if name else "",
        reply=call.translator.reply(news),
    )


def prices(work: UnitOfWork, key: str) -> dict[str, int]:
    """Return a season's prices by item or piece, leaving out those of systems that are off."""
    shop = work.config[SeasonsSettings].seasons[key].shop
    sold = {id_: price for id_, price in shop.items() if is_usable(work, work.game.items[id_])}
    pieces = pieces_of(work.config, key) if is_on(work.config, "gear") else ()
    return sold | {design: piece.price for design, piece in pieces}


def day(work: UnitOfWork, at_ms: int) -> Phrase:
    date = season_date(work.config, at_ms)
    key = "season.first-day" if date.day == 1 else "season.day"
    return Phrase(key, day=date.day, month=Phrase(f"season.months.m{date.month}"))


async def announce_starts(work: UnitOfWork) -> None:
    if not is_on(work.config, "seasons"):
        return
    for key, period in season_periods(work.config, work.now_ms).items():
        first = (
            "INSERT INTO season_starts (season, year) VALUES ($1, $2)"
            " ON CONFLICT DO NOTHING RETURNING true"
        )
        if period.is_running(work.now_ms) and await work.tx.fetchval(first, key, period.year):
            season = work.config[SeasonsSettings].seasons[key]
            line = f"/{season.commands[0]}" if season.commands else line_for(work.config, "season")
            await work.play_public_moment("season", what=season.name, by=line)
