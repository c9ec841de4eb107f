"""This part of the screen lists a player's gear, with the powers that their game server applies."""

import functools
from collections.abc import Mapping, Sequence

from minecake.base.values import look_message
from minecake.config.commands import line_for
from minecake.config.model import Config
from minecake.config.systems import is_on
from minecake.infra.database import Connection
from minecake.ledger.assets import Holdings
from minecake.players.reading import Player
from minecake.text.translator import Translator
from minecake.v1 import screen_pb2 as pb
from minecake_economy.gear import looks, store
from minecake_economy.gear.rules import Equipment, powers


@functools.lru_cache(maxsize=4096)
def _part(config: Config, locale: str, owned: Sequence[Equipment]) -> bytes:
    shown = pb.Gear()
    translator = Translator(config, locale)
    for gear in owned if is_on(config, "gear") else ():
        design = gear.design_in(config)
        shown.items.add(
            id=gear.id,
            slot=design.slot,
            look=look_message(looks.look_of(config, gear)),
            name=translator.show(looks.name_of(config, gear)),
            lore=map(translator.show, looks.lore_of(config, gear)),
            powers=powers(design, gear),
            menu_command=line_for(config, "gear", gear.id),
        )
    return pb.Screen(gear=shown).SerializeToString()


async def draw(
    connection: Connection,
    config: Config,
    players: Sequence[Player],
    holdings: Mapping[int, Holdings],
) -> dict[int, bytes]:
    owned = await store.of_each(connection, config, holdings)
    return {one.holder: _part(config, one.locale, owned[one.holder]) for one in players}
