"""A screen shows a player's multiplier, which also changes with scopes that they share."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal

from minecake.infra.database import Connection
from minecake.modifiers import rules, store
from minecake.modifiers.perks import in_force, parse
from minecake.players.reading import Player, Teams
from minecake.runtime.unit_of_work import UnitOfWork


@dataclass(frozen=True)
class Multiplier:
    value: Decimal
    """This multiplies Cookies, and is rounded down to a hundredth."""
    until_ms: int
    """A boost or an event then starts or ends."""
    shared_scopes: Sequence[str]


async def of_each(
    work: UnitOfWork, players: Sequence[Player], perks: Mapping[int, str]
) -> dict[int, Multiplier]:
    kinds = [teams.kind for teams in work.config.registry.all(Teams)]
    scopes = {
        one.holder: rules.scopes_for(one.holder, one.world, *(f"{k}:{one.team}" for k in kinds))
        for one in players
    }
    stored = await store.of_scopes(work.tx, {scope for own in scopes.values() for scope in own})
    found = {}
    for player in players:
        own, *shared = scopes[player.holder]
        reaching = [modifier for scope in (own, *shared) for modifier in stored[scope]]
        modifiers = in_force(work.config, parse(perks.get(player.holder, "")), reaching)
        rank = work.game.rank(player.rank)
        total = rules.multiplier(rules.SALE, rank, modifiers, work.now_ms).total
        found[player.holder] = Multiplier(
            Decimal(rules.scaled(100, total)).scaleb(-2).normalize(),
            rules.next_change_ms(reaching, work.now_ms),
            shared,
        )
    return found


class SharedScopes:
    """This notices when the modifiers of a world, a team or the server change."""

    def __init__(self) -> None:
        self._versions: dict[str, int] = {}

    async def changed(self, connection: Connection, scopes: Collection[str]) -> set[str]:
        """A scope that is new here counts as changed, since it may have done so once read."""
        query = "SELECT scope, version FROM snapshot_versions WHERE scope = ANY($1)"
        latest = {row[0]: row[1] for row in await connection.fetch(query, scopes)}
        changed = {scope for scope in latest if latest[scope] != self._versions.get(scope)}
        self._versions = latest
        return changed
