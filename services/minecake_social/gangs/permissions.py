"""Each call says which role it needs, and this module refuses a player who lacks it."""

from minecake.base.refusal import Reason, Refused
from minecake.runtime.unit_of_work import PlayerCall
from minecake_social.gangs import store
from minecake_social.gangs.rules import Gang, Role


async def own_gang(call: PlayerCall) -> Gang:
    """Lock and return the player's gang, to look at it."""
    gang = await store.locked(call.tx, call.player.team)
    if gang is None or not gang.role_of(call.player.holder):
        raise Refused(Reason.REASON_UNKNOWN_GANG, "gang.none", command=call.hint("gang"))
    return gang


async def require_role(call: PlayerCall, needed: Role) -> Gang:
    """Lock and return the player's gang, if they may change it as this role or a higher one."""
    gang = await own_gang(call)
    await call.check_not_frozen()
    if gang.role_of(call.player.holder) < needed:
        raise Refused(Reason.REASON_FORBIDDEN, "gang.needs-role", role=needed.phrase)
    return gang
