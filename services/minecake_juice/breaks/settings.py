"""juice.yml."""

from collections.abc import Iterator
from decimal import Decimal
from typing import Annotated, Any, Literal

from pydantic import Field, field_validator

from minecake.config.model import Config, did_you_mean
from minecake.config.problems import Problem
from minecake.config.values import Colour, Count, GameId, Model, Number, Settings, Whole
from minecake.game.kinds import RARITIES, Rarity

Semitones = Annotated[Whole, Field(ge=-12, le=24)]


class Sound(Model):
    sound: GameId
    volume: Number = Decimal(1)
    semitones: Semitones = 0


class Particles(Model):
    particle: GameId
    count: Annotated[Count, Field(le=1000)]
    colour: Colour | None = None
    shape: Literal["burst", "sphere", "ring"] = "burst"


class BreakCue(Model):
    level: Annotated[Whole, Field(ge=0, le=4)]
    sound: str
    label: Literal["none", "value", "name"]
    scale: Number = Decimal(1)
    particles: tuple[Particles, ...] = ()


class JuiceSettings(Settings):
    file = "juice.yml"

    sounds: dict[str, Sound]
    combo_semitones: Annotated[Semitones, Field(ge=0)]
    label_ticks: Count
    breaks: Annotated[dict[Literal["mass", Rarity], BreakCue], Field(min_length=len(RARITIES) + 1)]
    announcement_seconds: Count

    @field_validator("sounds", mode="before")
    @classmethod
    def _flat_or_nested(cls, sounds: Any) -> Any:
        if not isinstance(sounds, dict):
            return sounds
        flat: dict[str, Any] = {}
        for name, sound in _leaves(sounds):
            if flat.setdefault(name, sound) is not sound:
                raise ValueError(f"'{name}' is given twice, flat and nested")
        return flat

    def by_block(self) -> list[BreakCue]:
        """From Block.MASS up."""
        return [self.breaks["mass"], *(self.breaks[rarity] for rarity in RARITIES)]


def sounds_exist(config: Config) -> Iterator[Problem]:
    settings = config[JuiceSettings]
    for key, cue in settings.breaks.items():
        if cue.sound not in settings.sounds:
            cause = f"there is no sound '{cue.sound}'{did_you_mean(cue.sound, settings.sounds)}"
            yield Problem(settings.file, ("breaks", key, "sound"), cause)
    if settings.breaks["mass"].label != "none":
        yield Problem(
            settings.file, ("breaks", "mass", "label"), "must be none: mass drops nothing"
        )


def _leaves(tree: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in tree.items():
        if isinstance(value, dict) and any(isinstance(child, dict) for child in value.values()):
            yield from _leaves(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value
