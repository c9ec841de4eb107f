"""A newcomer's current step is a boss bar, which every game server already knows how to show."""

import functools
from collections.abc import Sequence

from minecake.catalogue.build import catalogue
from minecake.config.model import Config
from minecake.config.systems import is_on
from minecake.infra.database import Connection
from minecake.ledger.assets import Holdings
from minecake.players.reading import Player
from minecake.runtime.player_views import BarPainter
from minecake.text.translator import Translator
from minecake.v1.screen_pb2 import BossBar
from minecake_progression.tutorial import instructions, rules, store
from minecake_progression.tutorial.rules import Tutorial

_NEVER_MS = 2**52
"""A game server that knows nothing of `progress` shows a bar that ends then as full."""


async def painters(
    connection: Connection, config: Config, players: Sequence[Player]
) -> dict[int, BarPainter]:
    if not is_on(config, "tutorial"):
        return {}
    if not (holders := list(await store.running(connection, [one.holder for one in players]))):
        return {}
    latest = await store.latest_feats(connection)  # first, so that none is between the two
    tutorials = await store.running(connection, holders)
    rules.remember_all(catalogue(config), tutorials, latest)
    return {
        player.holder: functools.partial(_paint, config, player, tutorials[player.holder])
        for player in players
        if player.holder in tutorials
    }


def _paint(config: Config, player: Player, tutorial: Tutorial, held: Holdings) -> BossBar | None:
    if (key := rules.current(config, tutorial, player.rank, held)) is None:
        return None
    line, task = instructions.for_step(config, key, player, held)
    return BossBar(
        id=f"tutorial:{key}:{task.how.key.rpartition('.')[2]}",
        text=Translator(config, player.locale).show(line),
        colour="yellow",
        end_ms=_NEVER_MS,
        progress=task.share,
    )
