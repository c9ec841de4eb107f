"""Players list and wear their skins through these calls of SkinService."""

from minecake.base.phrases import Phrase
from minecake.base.refusal import Reason, Refused
from minecake.catalogue.goods import id_of
from minecake.catalogue.lookup import entry_by_key
from minecake.ledger import assets
from minecake.ledger.assets import Holdings, Move
from minecake.modifiers.rules import player_scope
from minecake.runtime.unit_of_work import PlayerCall
from minecake.v1 import skin_pb2 as pb
from minecake_progression.skins import milestones
from minecake_progression.skins.progress import SKIN
from minecake_progression.skins.settings import Skin, SkinsSettings


async def get_skins(call: PlayerCall, request: pb.GetSkinsRequest) -> pb.GetSkinsResponse:
    owned = await skins_of(call)
    return pb.GetSkinsResponse(unlocked=owned, worn=next(filter(owned.get, owned), ""))


async def wear(call: PlayerCall, request: pb.WearSkinRequest) -> pb.WearSkinResponse:
    holder = call.player.holder
    key = request.skin
    news = Phrase("skin.taken-off")
    if key:
        skin = entry_by_key(call.config[SkinsSettings].skins, key)
        if key not in await skins_of(call):
            await _claim(call, key, skin)
        news = Phrase("skin.worn", skin=skin)
    await call.tx.execute("UPDATE skins SET is_worn = false WHERE holder = $1", holder)
    await call.tx.execute(
        "UPDATE skins SET is_worn = true WHERE (holder, key) = ($1, $2)", holder, key
    )
    call.refresh_snapshot(player_scope(holder))
    return pb.WearSkinResponse(reply=call.translator.reply(news))


async def skins_of(call: PlayerCall) -> dict[str, bool]:
    """Return the skins that the player has unlocked, each with whether it is worn."""
    holder = call.player.holder
    known = call.config[SkinsSettings].skins
    await milestones.unlock(call, "SELECT $4::bigint AS holder", holder)
    rows = await call.tx.fetch(
        "SELECT key, is_worn FROM skins WHERE holder = $1 ORDER BY key", holder
    )
    return {key: is_worn for key, is_worn in rows if key in known}


def how_to_unlock(skin: Skin, holdings: Holdings) -> Phrase:
    """Describe how to unlock a locked skin."""
    for milestone, needed in skin.milestone.items():
        counter, scale = milestones.COUNTERS[milestone]
        return Phrase(f"skin.needs.{milestone}", held=holdings[counter] // scale, needed=needed)
    return Phrase("skin.needs.scroll")


async def _claim(call: PlayerCall, key: str, skin: Skin) -> None:
    holder = call.player.holder
    if skin.milestone:
        way = how_to_unlock(skin, await call.ledger.holdings(holder))
        raise Refused(Reason.REASON_NOT_ENOUGH, "skin.locked", skin=skin, way=way)
    await call.ledger.post("claim", [Move(holder, assets.item(id_of("scroll", key)), -1)])
    await SKIN.remember(call, holder, key)
    await call.tx.execute("INSERT INTO skins (holder, key) VALUES ($1, $2)", holder, key)
    await call.play_moment("reward", what=skin.name)
