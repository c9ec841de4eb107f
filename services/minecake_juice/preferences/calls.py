"""This module reads and saves a player's preferences."""

from minecake.base.phrases import Phrase
from minecake.base.refusal import Reason, Refused
from minecake.modifiers.rules import player_scope
from minecake.runtime.unit_of_work import PlayerCall
from minecake.v1 import screen_pb2 as pb
from minecake_juice.preferences.rules import FULL, Preferences


async def set_preferences(
    call: PlayerCall, request: pb.SetPreferencesRequest
) -> pb.SetPreferencesResponse:
    if (highest := max(request.sounds, request.particles)) > FULL:
        raise Refused(Reason.REASON_INVALID_AMOUNT, "options.not-a-percent", typed=str(highest))
    if request.spatula:
        call.check_unlocked("spatula", Phrase("options.names.spatula"))
    changes = {key: getattr(request, key) for key in Preferences._fields if request.HasField(key)}
    chosen = (await preferences_of(call))._replace(**changes)
    await call.tx.execute(
        "INSERT INTO preferences (holder, sounds, particles, announcements, spatula)"
        " VALUES ($1, $2, $3, $4, $5) ON CONFLICT (holder)"
        " DO UPDATE SET (sounds, particles, announcements, spatula) = ($2, $3, $4, $5)",
        call.player.holder,
        *chosen,
    )
    call.refresh_snapshot(player_scope(call.player.holder))
    news = [
        Phrase("options.set", name=Phrase(f"options.names.{key}"), value=value_phrase(value))
        for key, value in changes.items()
    ]
    return pb.SetPreferencesResponse(
        preferences=chosen.message(), reply=call.translator.reply(*news)
    )


async def preferences_of(call: PlayerCall) -> Preferences:
    row = await call.tx.fetchrow(
        "SELECT sounds, particles, announcements, spatula FROM preferences WHERE holder = $1",
        call.player.holder,
    )
    return Preferences(*row or ())


def value_phrase(value: int) -> Phrase:
    if isinstance(value, bool):
        return Phrase("options.on" if value else "options.off")
    return Phrase("options.percent", percent=value)
