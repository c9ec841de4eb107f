import pytest

from tests.harness import configs
from tests.harness.moderation import MORNING


@pytest.fixture
async def game(new_game):
    """Every block of Miel is a Common worth a Cookie, and the clock is stopped."""
    return await new_game(configs.ALL_COMMON, configs.ROOMY, at=MORNING)
