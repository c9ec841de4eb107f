"""A player's weapons and armour, with the powers that their game server applies."""

import functools
from collections.abc import Sequence

from minecake.config.model import Config
from minecake.equipment import looks
from minecake.equipment.rules import Equipment, powers
from minecake.game.commands import line_for
from minecake.game.systems import is_on
from minecake.text.voice import Voice, look_message
from minecake.v1 import screen_pb2 as pb


@functools.lru_cache(maxsize=4096)
def part(config: Config, locale: str, owned: Sequence[Equipment]) -> bytes:
    shown, voice = pb.Gear(), Voice(config, locale)
    for gear in owned if is_on(config, "gear") else ():
        design = gear.design_in(config)
        shown.items.add(
            id=gear.id,
            slot=design.slot,
            look=look_message(looks.look_of(config, gear)),
            name=voice.show(looks.name_of(config, gear)),
            lore=map(voice.show, looks.lore_of(config, gear)),
            powers=powers(design, gear),
            menu_command=line_for(config, "gear", gear.id),
        )
    return pb.Screen(gear=shown).SerializeToString()
