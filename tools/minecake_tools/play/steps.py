"""A step is one thing that the terminal player can be asked to do."""

from dataclasses import dataclass

from minecake.base.amounts import parse_count
from minecake.v1 import reply_pb2

DEFAULT_SWINGS = 100
MAX_SWINGS = 1_000_000
_CLICKS = {
    "": reply_pb2.CLICK_KIND_LEFT,
    "shift": reply_pb2.CLICK_KIND_SHIFT,
    "right": reply_pb2.CLICK_KIND_RIGHT,
    "drop": reply_pb2.CLICK_KIND_DROP,
}


@dataclass(frozen=True)
class Mine:
    swings: int


@dataclass(frozen=True)
class Click:
    slot: int
    kind: reply_pb2.ClickKind


@dataclass(frozen=True)
class Slash:
    line: str


@dataclass(frozen=True)
class Drop:
    item: str
    count: int | None


class PickUp:
    pass


class ShowPickaxe:
    pass


@dataclass(frozen=True)
class HoldZone:
    seconds: int


class ClaimCrate:
    pass


class ShowHud:
    pass


Step = Mine | Click | Slash | Drop | PickUp | ShowPickaxe | ShowHud | HoldZone | ClaimCrate
FORMS = (
    'a /command, "mine N", "click N", "pickaxe", "hud", "drop ITEM [N]",'
    ' "pickup", "claim" or "koth SECONDS"'
)


def parse_step(text: str) -> Step:
    """Read a step, or raise a ValueError that says what is wrong."""
    match text.lower().split():
        case [first, *_] if first.startswith("/"):
            return Slash(text.strip())
        case ["mine", *count]:
            swings = parse_count(" ".join(count)) if count else DEFAULT_SWINGS
            if swings > MAX_SWINGS:
                raise ValueError(f"mine takes at most {MAX_SWINGS} swings")
            return Mine(swings)
        case ["click", slot, *kind] if "".join(kind) in _CLICKS:
            return Click(parse_count(slot), _CLICKS["".join(kind)])
        case ["drop", item, *count]:
            return Drop(item, parse_count(" ".join(count)) if count else None)
        case ["pickup"]:
            return PickUp()
        case ["pickaxe"]:
            return ShowPickaxe()
        case ["claim"]:
            return ClaimCrate()
        case ["koth", seconds]:
            return HoldZone(parse_count(seconds))
        case ["hud"]:
            return ShowHud()
    raise ValueError(f"'{text}' is not a step: give {FORMS}")
