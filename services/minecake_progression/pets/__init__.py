"""A player has one active pet at a time, which grows with the blocks that they mine."""

from minecake.config.systems import System
from minecake.runtime.commands import Command
from minecake.runtime.features import Every, Feature
from minecake.runtime.routes import player_route
from minecake.v1 import pet_pb2 as pb
from minecake_progression.pets import calls, checks, commands, contributions, forecast, levels
from minecake_progression.pets.settings import PetsSettings

FEATURE = Feature(
    __name__,
    switch=System("pets"),
    settings=[PetsSettings],
    checks=[checks.keys_refer_to_something],
    routes=[
        player_route(pb.GetPetsRequest, calls.get_pets),
        player_route(pb.ChoosePetRequest, calls.choose),
    ],
    commands=[
        Command(
            "pet",
            commands.FORMS,
            names=["pet", "pets", "familier"],
            french="familier",
            mistaken_for=["animal"],
        )
    ],
    jobs=[Every(1, levels.raise_levels)],
    provides=[*contributions.PROVIDED, *forecast.PROVIDED],
)
