import pytest

from tests.harness import configs

EVERY_BLOCK = ("currencies.yml", f"mined: {configs.NEVER}\n", "mined: 100\n")
"""Once for Tokens, again for Gems, again for Shards."""
ROOMY = ("enchants.yml", "levels-per-pickaxe-level: 5", "levels-per-pickaxe-level: 1000")


@pytest.fixture
async def sure_game(new_game):
    """Every block is a Common worth a Cookie, with 2 XP, a Token, a Gem and a Shard."""
    return await new_game(configs.ALL_COMMON, EVERY_BLOCK, EVERY_BLOCK, EVERY_BLOCK, ROOMY)
