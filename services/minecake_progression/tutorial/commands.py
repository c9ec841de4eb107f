"""The /tutorial command lists a newcomer's steps, skips them, or takes them up again."""

from minecake.base.phrases import Phrase
from minecake.base.refusal import Reason, Refused
from minecake.catalogue.prizes import amounts_of
from minecake.modifiers.rules import player_scope
from minecake.runtime import prizes
from minecake.runtime.reader.forms import Form
from minecake.runtime.reader.slots import word
from minecake.runtime.unit_of_work import PlayerCall
from minecake.v1.reply_pb2 import Reply
from minecake_progression.tutorial import advancing, instructions, rules, store
from minecake_progression.tutorial.rules import FINISHED, RUNNING, SKIPPED, Tutorial
from minecake_progression.tutorial.settings import TutorialSettings


async def _show(call: PlayerCall) -> Reply:
    tutorial = await _unfinished(call)
    if tutorial.state == SKIPPED:
        return _skipped(call)
    news = await _catch_up(call, tutorial)
    lines = [Phrase("tutorial.title", skip=call.hint("tutorial", "skip"))]
    for key, step in call.config[TutorialSettings].steps.items():
        prize = prizes.named(call.game, amounts_of(step.gives, call.player.rank))
        state = "done" if key in tutorial.done else "to-do" if prize else "to-do-for-nothing"
        goal = instructions.goal_of(call.config, step)
        lines.append(Phrase(f"tutorial.{state}", goal=goal, prize=prize))
    return call.translator.reply(*lines, *news)


async def _skip(call: PlayerCall) -> Reply:
    tutorial = await _unfinished(call)
    tutorial.state = SKIPPED
    await _save(call, tutorial)
    return _skipped(call)


async def _resume(call: PlayerCall) -> Reply:
    tutorial = await _unfinished(call)
    tutorial.state = RUNNING
    return call.translator.reply(*await _catch_up(call, tutorial))


async def _unfinished(call: PlayerCall) -> Tutorial:
    await store.start_if_first_visit(call.tx, call.player.holder, call.now_ms)
    tutorial = await store.lock(call.tx, call.player.holder)
    if tutorial is None or tutorial.state == FINISHED:
        key = "tutorial.over" if tutorial else "tutorial.for-newcomers"
        raise Refused(Reason.REASON_NOT_POSSIBLE, key, command=call.hint("help"))
    return tutorial


async def _catch_up(call: PlayerCall, tutorial: Tutorial) -> list[Phrase]:
    latest = await store.latest_feats(call.tx)
    rules.remember_all(call.game, {call.player.holder: tutorial}, latest)
    await call.ledger.lock([call.player.holder])
    held = await call.ledger.holdings(call.player.holder)
    lines = await advancing.advance(call, call.player, tutorial, held)
    await _save(call, tutorial)
    return lines + advancing.what_is_next(call, call.player, tutorial, held)


async def _save(call: PlayerCall, tutorial: Tutorial) -> None:
    await store.save(call.tx, call.player.holder, tutorial)
    call.refresh_snapshot(player_scope(call.player.holder))


def _skipped(call: PlayerCall) -> Reply:
    resume = call.hint("tutorial", "resume")
    return call.translator.reply(Phrase("tutorial.skipped", resume=resume))


FORMS = [
    Form(_show),
    Form(_skip, word("skip", "passer", "sauter", "stop", "off", "non", "quitter")),
    Form(_resume, word("resume", "reprendre", "continuer", "on", "oui")),
]
