from tests.harness.proxy import chat_of
from tests.harness.waiting import eventually

CHATTY = ("juice.yml", "announcement-seconds: 10", "announcement-seconds: 1")


async def announced(game, player, line):
    """Wait until the player has heard this line, and return how many times they have."""

    def has_heard():
        game.clock.skip(0.02)  # for the pause between two announcements
        return line in chat_of(*player.moments("announcement"))

    await eventually(has_heard)
    return chat_of(*player.moments("announcement")).count(line)
