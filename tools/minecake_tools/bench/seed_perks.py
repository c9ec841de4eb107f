"""Give the benchmark's bots what top players have."""

import asyncio

from minecake.config.model import Config
from minecake.modifiers.rules import DYNAMITE
from minecake.v1.boost_pb2 import UseVialRequest
from minecake.v1.enchant_pb2 import BuyEnchantRequest
from minecake.v1.pet_pb2 import ChoosePetRequest
from minecake.v1.shop_pb2 import BuyRequest
from minecake_progression.enchants.settings import EnchantsSettings
from minecake_progression.pets.settings import PetsSettings
from minecake_tools.load.bots import Bots
from minecake_tools.load.scratch import ENDLESS_ENCHANT, VIALS


async def equip(bots: Bots, config: Config, *, dynamite: bool) -> None:
    """Give each bot three boosts, a pet and every gain enchant, at levels that vary by bot."""
    api = bots.stream.api
    pets = list(config[PetsSettings].pets)
    at_once = asyncio.Semaphore(4)
    enchants = {
        key: enchant.max
        for key, enchant in config[EnchantsSettings].enchants.items()
        if enchant.gain and key != ENDLESS_ENCHANT and (dynamite or enchant.gain != DYNAMITE)
    }

    async def equip_one(index: int, session: int) -> None:
        pet = pets[index % len(pets)]
        async with at_once:
            for item in (*VIALS, f"pet:{pet}"):
                await api.call(BuyRequest(session=session, item=item))
            for item in VIALS:
                await api.call(UseVialRequest(session=session, item=item))
            await api.call(ChoosePetRequest(session=session, pet=pet))
            for place, (key, most) in enumerate(enchants.items()):
                levels = most - (index >> place & 1)
                await api.call(BuyEnchantRequest(session=session, enchant=key, levels=levels))

    await asyncio.gather(*map(equip_one, range(len(bots.sessions)), bots.sessions))
