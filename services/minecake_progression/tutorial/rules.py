"""These rules say how far a newcomer has come.

A step is judged from all that they have done so far, so doing things early or out of order counts.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from minecake.base.deeds import Deed
from minecake.catalogue.build import catalogue, item_id
from minecake.catalogue.model import Catalogue, Item
from minecake.config.model import Config
from minecake.ledger import assets
from minecake.ledger.assets import Holdings
from minecake_economy.craft.rules import first_rank_for
from minecake_progression.tutorial.settings import Step, TutorialSettings

RUNNING, FINISHED, SKIPPED = "running", "finished", "skipped"


@dataclass
class Tutorial:
    state: str = RUNNING
    done: list[str] = field(default_factory=list)
    feats: list[str] = field(default_factory=list)
    """These are "enter", "sell", and the id of each item that was crafted or went into a craft."""


def remember_all(game: Catalogue, tutorials: Mapping[int, Tutorial], deeds: Iterable[Deed]) -> None:
    """Add to the feats of these holders. A deed may be remembered twice."""
    for deed in deeds:
        if tutorial := tutorials.get(deed.holder):
            _remember(game, tutorial, deed)


def _remember(game: Catalogue, tutorial: Tutorial, deed: Deed) -> None:
    feats: set[str] = {deed.kind} if deed.kind in ("enter", "sell") else set()
    if deed.kind == "craft" and deed.of in game.items:
        feats = game.with_ingredients([deed.of])
    tutorial.feats += sorted(feats.difference(tutorial.feats))


def steps_left(config: Config, tutorial: Tutorial) -> dict[str, Step]:
    steps = config[TutorialSettings].steps
    return {key: step for key, step in steps.items() if key not in tutorial.done}


def passed(
    config: Config, tutorial: Tutorial, rank: int, held: Holdings
) -> Iterator[tuple[str, bool]]:
    """Yield each next step that the player is past, and whether they earned its reward.

    A step that the settings make impossible is passed over, and so is any before a rank they have.
    """
    game = catalogue(config)
    left = list(steps_left(config, tutorial).items())
    for place, (key, step) in enumerate(left):
        is_met = _is_met(game, step, tutorial, rank, held)
        is_overtaken = any(
            later.do == "rank" and _is_met(game, later, tutorial, rank, held)
            for _, later in left[place:]
        )
        if not (is_met or is_overtaken or is_impossible(game, step, rank)):
            return
        yield key, is_met


def current(config: Config, tutorial: Tutorial, rank: int, held: Holdings) -> str | None:
    """Return the step to show, which runs ahead of what is stored while mining is not settled."""
    past = dict(passed(config, tutorial, rank, held))
    return next((key for key in steps_left(config, tutorial) if key not in past), None)


def item_of(game: Catalogue, step: Step) -> Item | None:
    return game.items.get(item_id(step.item or "", [world.key for world in game.active_worlds]))


def _is_met(game: Catalogue, step: Step, tutorial: Tutorial, rank: int, held: Holdings) -> bool:
    match step.do:
        case "enter":
            return "enter" in tutorial.feats or held[assets.BLOCKS] > 0
        case "mine":
            return held[assets.BLOCKS] >= (step.count or 0)
        case "sell":
            return "sell" in tutorial.feats
        case "craft":
            item = item_of(game, step)
            return bool(item and item.id in tutorial.feats)
        case "rank":
            return rank >= (step.count or 0)


def is_impossible(game: Catalogue, step: Step, rank: int) -> bool:
    if step.do == "craft":
        item = item_of(game, step)
        return not (item and item.recipe and first_rank_for(game, item, rank) is game.rank(rank))
    return step.do == "rank" and (step.count or 0) > len(game.ranks)
