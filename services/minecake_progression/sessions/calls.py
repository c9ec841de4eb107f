"""Game servers open, update and end sessions through these calls of SessionService."""

import re
import unicodedata
from collections.abc import Sequence
from uuid import UUID

from minecake.base.deeds import FIRST
from minecake.base.phrases import Phrase, duration
from minecake.base.refusal import Reason, Refused, RemoteRefusal, malformed, too_large
from minecake.base.values import PERMISSION
from minecake.catalogue.settings import ToolsSettings
from minecake.config.texts import locale_for
from minecake.infra.database import lock
from minecake.ledger import assets
from minecake.modifiers.rules import player_scope
from minecake.players import news, sanctions
from minecake.players.reading import MAX_NAME_LENGTH, Player, check_server_name
from minecake.players.store import save_player
from minecake.runtime import deeds, local_time
from minecake.runtime.unit_of_work import PlayerCall, UnitOfWork
from minecake.text.refusals import refusal_message
from minecake.v1 import session_pb2 as pb
from minecake.v1.reply_pb2 import Action, Kick, Reply, Teleport
from minecake_progression.sessions import store

MAX_PERMISSIONS = 100


async def join(work: UnitOfWork, request: pb.JoinRequest) -> pb.JoinResponse:
    uuid = _uuid(request.uuid)
    name = _name(request.name)
    check_server_name(request.server)
    permissions = _permissions(request.permissions)
    await lock(work.tx, f"join {uuid}")
    holder = await work.ledger.holder("player", str(uuid))
    locale = locale_for(request.locale)
    if ban := await sanctions.ban_of(work.tx, holder, work.now_ms):
        refused = Refused(Reason.REASON_BANNED, why=ban_notice(work, ban))
        raise RemoteRefusal(refusal_message(refused, work.config, locale))
    known = await work.players.by_holders([holder])
    for earlier in known:
        await end_session(work, earlier, Phrase("session.joined-elsewhere"))
    await save_player(work.tx, holder, uuid, name, locale, work.now_ms)
    await store.open_session(
        work.tx, holder, request.server, work.now_ms, has_pack=not request.no_resource_pack
    )
    if permissions:
        await store.save_permissions(work.tx, holder, permissions)
    work.refresh_snapshot(player_scope(holder))
    await deeds.record(work, [holder], "join", "" if known else FIRST)
    [player] = await work.players.by_holders([holder])
    welcome = Phrase("session.welcome", name=name, rank=work.game.rank(player.rank))
    reply = work.translator_for(player).reply(welcome, actions=[Action(teleport=Teleport())])
    reply.texts.extend(await _news(work, player))
    return pb.JoinResponse(
        session=player.session, profile=await _profile(work, player), reply=reply
    )


async def update_session(
    call: PlayerCall, request: pb.UpdateSessionRequest
) -> pb.UpdateSessionResponse:
    player = call.player
    locale = locale_for(request.locale) if request.HasField("locale") else player.locale
    reports_pack = request.HasField("no_resource_pack")
    has_pack = not request.no_resource_pack if reports_pack else player.has_pack
    await store.save_client(call.tx, player.holder, locale, has_pack=has_pack)
    if request.HasField("granted"):
        permissions = _permissions(request.granted.permissions)
        await store.save_permissions(call.tx, player.holder, permissions)
    call.refresh_snapshot(player_scope(player.holder))
    return pb.UpdateSessionResponse(language=locale)


async def leave(call: PlayerCall, request: pb.LeaveRequest) -> pb.LeaveResponse:
    await end_session(call, call.player)
    return pb.LeaveResponse()


async def get_profile(call: PlayerCall, request: pb.GetProfileRequest) -> pb.GetProfileResponse:
    return pb.GetProfileResponse(profile=await _profile(call, call.player))


async def end_session(work: UnitOfWork, player: Player, why: Phrase | None = None) -> None:
    """End the player's session. If `why` is given, have their game server disconnect them."""
    await store.close_session(work.tx, player.holder)
    if player.session:
        await deeds.record(work, [player.holder], "leave")
    work.refresh_snapshot(player_scope(player.holder))
    if why:
        kick = Action(kick=Kick(text=work.translator_for(player).show(why)))
        work.notify(player, Reply(actions=[kick]))


def ban_notice(work: UnitOfWork, ban: sanctions.Ban) -> Phrase:
    why = reason_line(ban.reason)
    if ban.end_ms is None:
        return Phrase("session.banned-for-good", why=why)
    until = local_time.written(work.config, ban.end_ms)
    return Phrase("session.banned", until=until, left=duration(ban.end_ms - work.now_ms), why=why)


def reason_line(reason: str) -> Phrase:
    text = " ".join(reason.split())
    return Phrase("session.reason", reason=text) if text else Phrase("session.no-reason")


async def _news(work: UnitOfWork, player: Player) -> list[str]:
    if not (lines := await news.take(work.tx, player.holder, player.locale)):
        return []
    translator = work.translator_for(player)
    if len(lines) >= news.MOST_KEPT:
        lines.append(translator.say("session.more-news", command=work.hint("history")))
    return [translator.say("session.news"), *lines]


async def _profile(work: UnitOfWork, player: Player) -> pb.Profile:
    holdings = await work.ledger.holdings(player.holder)
    return pb.Profile(
        uuid=str(player.uuid),
        name=player.name,
        rank=work.game.rank(player.rank).number,
        level=work.config[ToolsSettings].levels.level(holdings[assets.XP]),
        xp=holdings[assets.XP],
        blocks=holdings[assets.BLOCKS],
        space=player.space,
        prestige=player.prestige,
        ascension=player.ascension,
        language=player.locale,
    )


def _uuid(text: str) -> UUID:
    try:
        return UUID(text)
    except ValueError:
        raise malformed(f"uuid '{text}' is not a UUID") from None


def _name(text: str) -> str:
    name = unicodedata.normalize("NFC", text.strip())
    if not (0 < len(name) <= MAX_NAME_LENGTH and name.isprintable()):
        raise malformed(f"name needs 1 to {MAX_NAME_LENGTH} printable characters")
    return name


def _permissions(sent: Sequence[str]) -> list[str]:
    """Keep those that could be a grade's. The dot in each tells it from a grade's key."""
    if len(sent) > MAX_PERMISSIONS:
        raise too_large(f"a session has at most {MAX_PERMISSIONS} permissions")
    return sorted({one.lower() for one in sent if re.fullmatch(PERMISSION, one.lower())})
