import numpy as np
import pytest

from minecake_admin.forecast.pace import paces


def test_income_and_rhythm(config):
    pace = paces(config)["chocolat"]
    a_block = 0.01 + 6e-4 + 35e-5 + 250e-6 + 2000 * 9e-8
    assert pace["eclair"].cookies_per_hour == pytest.approx(a_block * 1.2 * 1.5 * 9 * 72_000)
    assert pace["cupcake"].rhythm_seconds == pytest.approx(75, rel=0.01)
    assert pace["cupcake"].long_wait_share == pytest.approx(np.exp(-120 / 75), rel=0.01)
    assert "muffin" not in pace
