"""These helpers wait for what features make of players' deeds."""

from minecake.v1.wallet_pb2 import GetHoldingsRequest
from tests.harness.waiting import eventually


async def counted(game, *players):
    """Settle what these players have mined, and wait until every deed is counted."""
    for player in players:
        await player.call(GetHoldingsRequest)
    await eventually(lambda: _none_waits(game))


async def _none_waits(game):
    waiting = "SELECT DISTINCT topic FROM inbox WHERE topic ^@ 'Deeds:'"
    if not await game.sql(waiting):
        return True
    for name in game._running:
        for job in game.runtimes[name].jobs.all:
            if job.name.startswith(("count_", "advance_", "remind_")):
                await job.trigger()
    return not await game.sql(waiting)


async def paid(game, kind, name="Alice"):
    """Return the Cookies of each of a player's transactions of a kind, oldest first."""
    lines = (await game.history(name)).transactions
    return [line.changes.get("cookies") for line in reversed(lines) if line.kind == kind]


async def told(player, text):
    """Wait for a notice that contains a text, and return it."""
    return await eventually(lambda: next((one for one in player.notices() if text in one), None))


async def close_podiums(game):
    """A period closes only once a sweep has emptied the gains buffer, and its deeds are counted."""
    await game.run_jobs("economy")
    await counted(game)
    await game.run_jobs(*(name for name in game._running if name.startswith("economy")))
