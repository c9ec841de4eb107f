import itertools
import math
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from minecake.catalogue.build import catalogue
from minecake.terrain.geometry import position
from minecake_mining.swings.zone import set_zone

SIZES = [(1, 1), (1, 2), (2, 2), (3, 2), (3, 3), (5, 3), (5, 3), (5, 3)]


def zone(width, height, yaw, pitch, target=(0, 100, 0)):
    box, (x, y, z) = SimpleNamespace(), target
    set_zone(box, SimpleNamespace(x=x, y=y, z=z, yaw=yaw, pitch=pitch), width, height)
    sides = (box.x, box.size_x), (box.y, box.size_y), (box.z, box.size_z)
    return blocks(itertools.product(*(range(start, start + size) for start, size in sides)))


def blocks(points):
    return sorted(position(*point) for point in points)


def on_screen(width, height, yaw, pitch, target):
    """Work out a swing's zone independently, by trigonometry on the camera's own axes."""
    yaw = math.radians(round(yaw / 90) * 90)
    pitch = math.radians(0 if abs(pitch) <= 45 else math.copysign(90, pitch))
    right = np.array([-math.cos(yaw), 0, -math.sin(yaw)])
    sight = np.array(
        [-math.sin(yaw) * math.cos(pitch), -math.sin(pitch), math.cos(yaw) * math.cos(pitch)]
    )
    down = np.cross(sight, right)

    def span(side):
        return range(-(side // 2), side // 2 + 1) if side % 2 else range(side)

    points = (target + right * i + down * j for i in span(width) for j in span(height))
    return blocks(map(round, point) for point in points)


@pytest.mark.parametrize(
    ("size", "angles", "xs", "ys", "zs"),
    [
        ((1, 2), (0, 0), [0], [100, 99], [0]),
        ((2, 2), (0, 0), [0, -1], [100, 99], [0]),
        ((3, 2), (90, 0), [0], [100, 99], [-1, 0, 1]),
        ((2, 2), (0, 90), [0, -1], [100], [0, -1]),
        ((2, 2), (0, -90), [0, -1], [100], [0, 1]),
    ],
)
def test_the_worked_examples(size, angles, xs, ys, zs):
    assert zone(*size, *angles) == blocks((x, y, z) for x in xs for y in ys for z in zs)


@pytest.mark.parametrize("rank", range(1, 9))
def test_every_rank_in_every_direction(config, rank):
    tier = catalogue(config).rank(rank).tier
    assert (tier.width, tier.height) == SIZES[rank - 1]
    for yaw in (0, 44, 46, 90, 180, 270, -90, -179, 359, 3690):
        for pitch in (-90, -45.1, -45, 0, 45, 45.1, 90):
            got = zone(tier.width, tier.height, yaw, pitch, (-1, 0, 15))
            assert got == on_screen(tier.width, tier.height, yaw, pitch, (-1, 0, 15)), (yaw, pitch)


@given(
    st.integers(1, 6),
    st.integers(1, 3),
    st.floats(allow_nan=False, allow_infinity=False, width=32),
    st.floats(-90, 90),
)
def test_any_zone_holds_its_target_and_has_its_size(width, height, yaw, pitch):
    got = zone(width, height, yaw, pitch)
    assert position(0, 100, 0) in got
    assert len(set(got)) == width * height
