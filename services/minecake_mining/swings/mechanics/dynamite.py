"""Dynamite sometimes breaks a cube around a swing's target, besides the swing's zone."""

from minecake.base.columns import Record
from minecake.base.compiled import inlined
from minecake_mining.swings import rolls


@inlined
def goes_off(generator: Record, batch: Record, nth: int, stats: Record) -> bool:
    return bool(rolls.draw(generator, batch, nth, rolls.DYNAMITE) < stats.dynamite)


@inlined
def set_cube(box: Record, swing: Record, side: int) -> None:
    box.x = swing.x - side // 2
    box.y = swing.y - side // 2
    box.z = swing.z - side // 2
    box.size_x = box.size_y = box.size_z = side
