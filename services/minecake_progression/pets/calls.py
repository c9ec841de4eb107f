"""Players list and choose their pets through these calls of PetService."""

from minecake.base.phrases import Phrase
from minecake.catalogue.goods import id_of
from minecake.catalogue.lookup import entry_by_key
from minecake.ledger import assets
from minecake.ledger.assets import Move
from minecake.modifiers.wording import bonus
from minecake.runtime.unit_of_work import PlayerCall
from minecake.v1 import pet_pb2 as pb
from minecake_progression.pets.levels import make_active, pets_of
from minecake_progression.pets.progress import PETS
from minecake_progression.pets.settings import PetsSettings


async def get_pets(call: PlayerCall, request: pb.GetPetsRequest) -> pb.GetPetsResponse:
    response = pb.GetPetsResponse()
    for key, pet in (await pets_of(call, call.player)).items():
        response.pets.add(key=key, level=pet.level, blocks=pet.blocks, active=pet.is_active)
    return response


async def choose(call: PlayerCall, request: pb.ChoosePetRequest) -> pb.ChoosePetResponse:
    holder = call.player.holder
    key = request.pet
    settings = call.config[PetsSettings]
    owned = await pets_of(call, call.player)
    news = Phrase("pet.resting")
    if key:
        pet = entry_by_key(settings.pets, key)
        if key not in owned:
            await call.ledger.post("adopt", [Move(holder, assets.item(id_of("pet", key)), -1)])
            await call.play_moment("reward", what=pet.name)
        level = owned[key].level if key in owned else 1
        now = bonus(call.config, pet.gain, settings.percent * min(level, settings.max_level))
        news = Phrase("pet.active", pet=pet, level=level, bonus=now)
    await PETS.remember(call, holder, is_paid=bool(key) and key not in owned)
    await make_active(call, holder, key)
    return pb.ChoosePetResponse(reply=call.translator.reply(news))
