from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class PowerKind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    POWER_KIND_UNSPECIFIED: _ClassVar[PowerKind]
    POWER_KIND_DAMAGE: _ClassVar[PowerKind]
    POWER_KIND_CRITICAL: _ClassVar[PowerKind]
    POWER_KIND_EXECUTE: _ClassVar[PowerKind]
    POWER_KIND_LIFESTEAL: _ClassVar[PowerKind]
    POWER_KIND_HEAL_ON_KILL: _ClassVar[PowerKind]
    POWER_KIND_FIRE: _ClassVar[PowerKind]
    POWER_KIND_POISON: _ClassVar[PowerKind]
    POWER_KIND_BLEED: _ClassVar[PowerKind]
    POWER_KIND_SLOW: _ClassVar[PowerKind]
    POWER_KIND_WEAKEN: _ClassVar[PowerKind]
    POWER_KIND_CHARM: _ClassVar[PowerKind]
    POWER_KIND_BLIND: _ClassVar[PowerKind]
    POWER_KIND_STUN: _ClassVar[PowerKind]
    POWER_KIND_REVEAL: _ClassVar[PowerKind]
    POWER_KIND_KNOCKBACK: _ClassVar[PowerKind]
    POWER_KIND_PULL: _ClassVar[PowerKind]
    POWER_KIND_PIERCE: _ClassVar[PowerKind]
    POWER_KIND_SWEEP: _ClassVar[PowerKind]
    POWER_KIND_LIGHTNING: _ClassVar[PowerKind]
    POWER_KIND_ATTACK_SPEED: _ClassVar[PowerKind]
    POWER_KIND_REACH: _ClassVar[PowerKind]
    POWER_KIND_DASH: _ClassVar[PowerKind]
    POWER_KIND_MULTISHOT: _ClassVar[PowerKind]
    POWER_KIND_HOMING: _ClassVar[PowerKind]
    POWER_KIND_VELOCITY: _ClassVar[PowerKind]
    POWER_KIND_PROTECTION: _ClassVar[PowerKind]
    POWER_KIND_FIRE_PROTECTION: _ClassVar[PowerKind]
    POWER_KIND_PROJECTILE_PROTECTION: _ClassVar[PowerKind]
    POWER_KIND_BLAST_PROTECTION: _ClassVar[PowerKind]
    POWER_KIND_FALL_PROTECTION: _ClassVar[PowerKind]
    POWER_KIND_THORNS: _ClassVar[PowerKind]
    POWER_KIND_DODGE: _ClassVar[PowerKind]
    POWER_KIND_REGENERATION: _ClassVar[PowerKind]
    POWER_KIND_ABSORPTION: _ClassVar[PowerKind]
    POWER_KIND_MAX_HEALTH: _ClassVar[PowerKind]
    POWER_KIND_SPEED: _ClassVar[PowerKind]
    POWER_KIND_JUMP: _ClassVar[PowerKind]
    POWER_KIND_STEADFAST: _ClassVar[PowerKind]
    POWER_KIND_SECOND_LIFE: _ClassVar[PowerKind]
POWER_KIND_UNSPECIFIED: PowerKind
POWER_KIND_DAMAGE: PowerKind
POWER_KIND_CRITICAL: PowerKind
POWER_KIND_EXECUTE: PowerKind
POWER_KIND_LIFESTEAL: PowerKind
POWER_KIND_HEAL_ON_KILL: PowerKind
POWER_KIND_FIRE: PowerKind
POWER_KIND_POISON: PowerKind
POWER_KIND_BLEED: PowerKind
POWER_KIND_SLOW: PowerKind
POWER_KIND_WEAKEN: PowerKind
POWER_KIND_CHARM: PowerKind
POWER_KIND_BLIND: PowerKind
POWER_KIND_STUN: PowerKind
POWER_KIND_REVEAL: PowerKind
POWER_KIND_KNOCKBACK: PowerKind
POWER_KIND_PULL: PowerKind
POWER_KIND_PIERCE: PowerKind
POWER_KIND_SWEEP: PowerKind
POWER_KIND_LIGHTNING: PowerKind
POWER_KIND_ATTACK_SPEED: PowerKind
POWER_KIND_REACH: PowerKind
POWER_KIND_DASH: PowerKind
POWER_KIND_MULTISHOT: PowerKind
POWER_KIND_HOMING: PowerKind
POWER_KIND_VELOCITY: PowerKind
POWER_KIND_PROTECTION: PowerKind
POWER_KIND_FIRE_PROTECTION: PowerKind
POWER_KIND_PROJECTILE_PROTECTION: PowerKind
POWER_KIND_BLAST_PROTECTION: PowerKind
POWER_KIND_FALL_PROTECTION: PowerKind
POWER_KIND_THORNS: PowerKind
POWER_KIND_DODGE: PowerKind
POWER_KIND_REGENERATION: PowerKind
POWER_KIND_ABSORPTION: PowerKind
POWER_KIND_MAX_HEALTH: PowerKind
POWER_KIND_SPEED: PowerKind
POWER_KIND_JUMP: PowerKind
POWER_KIND_STEADFAST: PowerKind
POWER_KIND_SECOND_LIFE: PowerKind

class Power(_message.Message):
    __slots__ = ("kind", "strength", "chance", "seconds", "source")
    KIND_FIELD_NUMBER: _ClassVar[int]
    STRENGTH_FIELD_NUMBER: _ClassVar[int]
    CHANCE_FIELD_NUMBER: _ClassVar[int]
    SECONDS_FIELD_NUMBER: _ClassVar[int]
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    kind: PowerKind
    strength: float
    chance: float
    seconds: float
    source: str
    def __init__(self, kind: _Optional[_Union[PowerKind, str]] = ..., strength: _Optional[float] = ..., chance: _Optional[float] = ..., seconds: _Optional[float] = ..., source: _Optional[str] = ...) -> None: ...
