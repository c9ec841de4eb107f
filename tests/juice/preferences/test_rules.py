from hypothesis import given
from hypothesis import strategies as st

from minecake_juice.preferences.rules import Preferences


def test_a_new_player_gets_every_particle():
    assert Preferences().particle_count(7) == 7


def test_a_particle_count_is_rounded_up():
    assert Preferences(particles=50).particle_count(7) == 4


@given(percent=st.integers(0, 100), count=st.integers(1, 1000))
def test_only_zero_percent_takes_all_particles_away(percent, count):
    assert (Preferences(particles=percent).particle_count(count) == 0) == (percent == 0)
