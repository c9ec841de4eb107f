"""A step is marked as done in the transaction that pays for it."""

from collections.abc import Sequence

from minecake.base.deeds import FIRST, Deed
from minecake.base.phrases import Phrase
from minecake.catalogue.prizes import amounts_of
from minecake.config.commands import offered
from minecake.ledger.assets import Holdings
from minecake.modifiers.rules import player_scope
from minecake.players.reading import Player
from minecake.runtime import prizes
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_progression.tutorial import instructions, rules, store
from minecake_progression.tutorial.rules import FINISHED, Tutorial
from minecake_progression.tutorial.settings import TutorialSettings

_WHAT_NEXT = "daily", "quests", "help"


async def advance_tutorials(work: UnitOfWork, deeds: Sequence[Deed]) -> None:
    newcomers = {
        deed.holder: deed.at_ms for deed in deeds if deed.kind == "join" and deed.of == FIRST
    }
    for holder, at_ms in newcomers.items() if work.config[TutorialSettings].steps else ():
        await store.start(work.tx, holder, at_ms)
    tutorials = await store.running(work.tx, {deed.holder for deed in deeds}, to_change=True)
    if not tutorials:
        return
    known_feats = {holder: len(tutorial.feats) for holder, tutorial in tutorials.items()}
    rules.remember_all(work.game, tutorials, deeds)

    holders = list(await work.ledger.lock(list(tutorials)))
    holdings = await work.ledger.holdings_of_each(holders)
    for player in await work.players.by_holders(holders):
        holder, tutorial = player.holder, tutorials[player.holder]
        lines = await advance(work, player, tutorial, holdings[holder])
        if holder in newcomers:
            skip = work.hint("tutorial", "skip")
            lines.insert(0, Phrase("tutorial.welcome", skip=skip))
        if lines or len(tutorial.feats) > known_feats[holder] or tutorial.state == FINISHED:
            await store.save(work.tx, holder, tutorial)
            work.refresh_snapshot(player_scope(holder))
        if lines:
            lines += what_is_next(work, player, tutorial, holdings[holder])
            work.notify(player, work.translator_for(player).reply(*lines))


async def advance(
    work: UnitOfWork, player: Player, tutorial: Tutorial, held: Holdings
) -> list[Phrase]:
    """Pay a locked player for the steps that they are past, and return what to tell them."""
    steps = work.config[TutorialSettings].steps
    lines = []
    for key, is_earned in list(rules.passed(work.config, tutorial, player.rank, held)):
        tutorial.done.append(key)
        if is_earned:
            amounts = amounts_of(steps[key].gives, player.rank)
            given = await prizes.pay(work, "tutorial", player.holder, amounts)
            goal = instructions.goal_of(work.config, steps[key])
            lines.append(Phrase(f"tutorial.{'paid' if given else 'done'}", goal=goal, prize=given))
    if lines and player.session:
        await work.play_moment_for(player, "step")
    if not rules.steps_left(work.config, tutorial):
        tutorial.state = FINISHED
    return lines


def what_is_next(
    work: UnitOfWork, player: Player, tutorial: Tutorial, held: Holdings
) -> list[Phrase]:
    if key := rules.current(work.config, tutorial, player.rank, held):
        return [instructions.for_step(work.config, key, player, held).line]
    commands = [work.hint(command) for command in _WHAT_NEXT if command in offered(work.config)]
    return [Phrase("tutorial.finished", commands=commands)]
