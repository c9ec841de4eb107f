"""A canvas is one player's screen. Only a few of its parts change with what they mine."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from minecake.catalogue.build import catalogue
from minecake.catalogue.settings import ToolsSettings
from minecake.config.model import Config
from minecake.ledger import assets
from minecake.ledger.assets import Holdings
from minecake.modifiers.events import Event
from minecake.modifiers.perks import parse
from minecake.modifiers.store import perks_of
from minecake.runtime.player_views import BarPainter
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_juice.delivery.audience import Listener
from minecake_juice.screens import hud, multipliers, parts, tooltip
from minecake_juice.screens.multipliers import Multiplier
from minecake_juice.screens.store import Reached
from minecake_progression.prestige.rules import blocks_for
from minecake_progression.prestige.settings import PrestigeSettings


class Provided(NamedTuple):
    """Other features add these to one player's screen."""

    parts: Sequence[bytes]
    painters: Sequence[BarPainter]


class Canvas:
    def __init__(
        self,
        config: Config,
        listener: Listener,
        perks: str,
        settled: Holdings,
        provided: Provided,
        running: Sequence[Event],
        multiplier: Multiplier,
    ) -> None:
        self.multiplier = multiplier
        self.listener = listener
        self.settled = settled
        self._config = config
        self.perks = perks
        player = listener.player
        game = catalogue(config)
        self._levels = config[ToolsSettings].levels
        self._next_rank = game.next_rank(player.rank)
        self._stacks = parts.order_of_stacks(config, player.world)
        self._hud = hud.Hud(config, player, parse(perks), multiplier.value)
        self._lasting = (*parts.lasting(config, listener, perks), *provided.parts)
        self._painters = provided.painters
        events_here = tuple(event for event in running if event.space in ("", player.world))
        self._bars_of_events = parts.bars_of_events(config, player.locale, events_here)
        self._prestige_at = None
        if "prestige" in game.rank(player.rank).unlocked:
            needed = blocks_for(config[PrestigeSettings], player.prestige + 1)
            self._prestige_at = player.prestige_from + needed

    def draw(self, holdings: Holdings) -> tuple[tuple[bytes, ...], Reached]:
        """Draw every part as the bytes of a Screen that holds it alone."""
        player = self.listener.player
        xp = holdings[assets.XP]
        level = self._levels.level(xp)
        progress = tooltip.progress(self._next_rank, holdings)
        pickaxe = parts.pickaxe(
            self._config,
            player.locale,
            player.rank,
            self.listener.preferences.spatula,
            level,
            self._levels.percent(xp),
            progress,
            self.perks,
            player.has_pack,
        )
        inventory = parts.inventory(self._stacks, holdings)
        may_prestige = (
            self._prestige_at is not None and holdings[assets.BLOCKS] >= self._prestige_at
        )
        bars = parts.boss_bars(self._bars_of_events, self._painters, holdings)
        drawn = (
            pickaxe,
            inventory,
            *self._hud.parts(holdings, level, progress),
            bars,
            *self._lasting,
        )
        return drawn, Reached(level, may_prestige)


async def canvases_of(
    work: UnitOfWork,
    listeners: Sequence[Listener],
    running: Sequence[Event],
    known_perks: Mapping[int, str],
) -> tuple[list[Canvas], dict[int, int]]:
    """Read what these players' screens are drawn from, and the revisions of their balances."""
    players = [listener.player for listener in listeners]
    holders = [player.holder for player in players]
    holdings, revisions = await work.ledger.holdings_and_revisions(holders)
    perks = dict(known_perks)
    if unknown := [holder for holder in holders if holder not in perks]:
        perks |= await perks_of(work.tx, work.config.registry, unknown)
    provided = await parts.provided_for(work.tx, work.config, players, holdings)
    painters = await parts.painters_for(work.tx, work.config, players)
    totals = await multipliers.of_each(work, players, perks)
    canvases = [
        Canvas(
            work.config,
            listener,
            perks.get(own, ""),
            holdings[own],
            Provided(provided[own], painters[own]),
            running,
            totals[own],
        )
        for own, listener in zip(holders, listeners, strict=True)
    ]
    return canvases, revisions
