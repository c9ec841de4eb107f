"""Players read and change their autosell choices through these calls of SellService."""

from collections.abc import Collection

from minecake.base.phrases import Phrase
from minecake.base.refusal import malformed
from minecake.catalogue.kinds import RARITIES, RARITY_OF, Rarity
from minecake.catalogue.settings import ResourcesSettings
from minecake.modifiers.rules import player_scope
from minecake.runtime.unit_of_work import PlayerCall
from minecake.v1 import sell_pb2 as pb
from minecake_economy.selling.rules import lacking


async def set_autosell(call: PlayerCall, request: pb.SetAutosellRequest) -> pb.SetAutosellResponse:
    if not RARITY_OF.keys() >= set(request.rarities):
        raise malformed("rarities can only be BLOCK_COMMON to BLOCK_DIABETIC")
    news = [await choose_rarities(call, [RARITY_OF[block] for block in request.rarities])]
    if request.HasField("keep"):
        news.append(await choose_keeping(call, keep=request.keep))
    return pb.SetAutosellResponse(reply=call.translator.reply(*news))


async def get_autosell(call: PlayerCall, request: pb.GetAutosellRequest) -> pb.GetAutosellResponse:
    rarities = [f"BLOCK_{rarity.upper()}" for rarity in call.player.autosell]
    return pb.GetAutosellResponse(rarities=rarities, keep=call.player.keeps)


async def choose_rarities(call: PlayerCall, chosen: Collection[Rarity]) -> Phrase:
    rarities = [rarity for rarity in RARITIES if rarity in chosen]
    await call.tx.execute(
        "INSERT INTO autosell_choices (holder, rarities) VALUES ($1, $2)"
        " ON CONFLICT (holder) DO UPDATE SET rarities = $2",
        call.player.holder,
        rarities,
    )
    call.refresh_snapshot(player_scope(call.player.holder))
    names = [call.config[ResourcesSettings].rarities[rarity].name for rarity in rarities]
    return Phrase("autosell.on" if names else "autosell.off", rarities=names)


async def choose_keeping(call: PlayerCall, *, keep: bool) -> Phrase:
    held = (await call.ledger.holdings(call.player.holder)).of_kind("item")
    await call.tx.execute(
        "INSERT INTO autosell_choices (holder, rarities, keep, withheld) VALUES ($1, '{}', $2, $3)"
        " ON CONFLICT (holder) DO UPDATE SET (keep, withheld) = ($2, $3)",
        call.player.holder,
        keep,
        lacking(call.game, call.player.rank, held) if keep else [],
    )
    call.refresh_snapshot(player_scope(call.player.holder))
    return Phrase("autosell.keeping" if keep else "autosell.not-keeping")
