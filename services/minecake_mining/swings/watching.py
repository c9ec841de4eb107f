"""Add a claim's swings to their players' activity.

Nobody can see the block behind the one that they break, so an honest miner finds ores there just as
often as the odds say. Someone who digs straight to them finds far more.
"""

from minecake.base.columns import Bytes, Ints, Record
from minecake.base.compiled import compiled, inlined
from minecake.base.time_units import MINUTE_MS
from minecake.terrain.boxes import Boxes
from minecake.terrain.cells import UNTOUCHED
from minecake.terrain.generator import COMMON, Generators, chance_of_at_least, untouched
from minecake.terrain.geometry import height, position
from minecake_mining.activity.minutes import Minutes, row_for
from minecake_mining.swings.batch import Batches, Swings
from minecake_mining.swings.stats import StatRows
from minecake_mining.swings.zone import step_ahead


@compiled
def watch(
    batches: Batches,
    swings: Swings,
    stats: StatRows,
    doubts: Ints,
    generators: Generators,
    boxes: Boxes,
    cells: Bytes,
    minutes: Minutes,
) -> None:
    next_box = 0
    for index, swing in enumerate(swings):
        own = stats[index]
        if own.refusal and not doubts[index]:
            continue
        while next_box < len(boxes) and boxes[next_box].swing < index:
            next_box += 1
        at = row_for(minutes, own.holder, batches[swing.batch].time_ms // MINUTE_MS)
        if at < 0:
            continue
        row = minutes[at]
        row.swings += 1
        row.implausible += int(doubts[index] > 0)
        if not own.refusal:
            zone = boxes[next_box]
            _look_behind(generators[zone.space], zone, cells, step_ahead(swing), row)


@inlined
def _look_behind(generator: Record, zone: Record, cells: Bytes, step: int, row: Record) -> None:
    """Count the ores behind the blocks that nobody had broken before."""
    index = zone.first_cell
    looked_at = 0
    for y in range(zone.y, zone.y + zone.size_y):
        for z in range(zone.z, zone.z + zone.size_z):
            for x in range(zone.x, zone.x + zone.size_x):
                behind = position(x, y, z) + step
                if cells[index] == UNTOUCHED and height(behind) <= generator.ore_top_y:
                    looked_at += 1
                    for tier in range(untouched(generator, behind) - COMMON):
                        row.ores_ahead[tier] += 1
                index += 1
    for tier in range(len(row.ores_by_chance)):
        row.ores_by_chance[tier] += looked_at * chance_of_at_least(generator, tier + 1)
