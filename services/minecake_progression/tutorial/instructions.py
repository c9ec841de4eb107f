"""An instruction names a step, and the one thing to do for it right now."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from minecake.base.amounts import MILLI
from minecake.base.phrases import Cash, Phrase, Value
from minecake.base.values import Names
from minecake.catalogue.build import catalogue
from minecake.catalogue.model import Item, Rank
from minecake.catalogue.settings import ResourcesSettings
from minecake.config.commands import hint
from minecake.config.model import Config
from minecake.ledger import assets
from minecake.ledger.assets import Holdings
from minecake.modifiers.rules import SALE, multiplier, unit_price
from minecake.players.reading import Player
from minecake_economy.selling.settings import SellSettings
from minecake_progression.tutorial import rules
from minecake_progression.tutorial.settings import Step, TutorialSettings


class Task(NamedTuple):
    how: Phrase
    share: float = 1
    """This much of it is done."""


class Instruction(NamedTuple):
    line: Phrase
    task: Task


def for_step(config: Config, key: str, player: Player, held: Holdings) -> Instruction:
    steps = config[TutorialSettings].steps
    task = _Guide(config, player, held).task_for(steps[key])
    line = Phrase(
        "tutorial.step",
        place=list(steps).index(key) + 1,
        steps=len(steps),
        goal=goal_of(config, steps[key]),
        how=task.how,
    )
    return Instruction(line, task)


def goal_of(config: Config, step: Step) -> Value:
    game = catalogue(config)
    return step.name or Phrase(
        f"tutorial.goal.{step.do}",
        count=step.count or 0,
        item=rules.item_of(game, step) or step.item or "",
        rank=game.rank(step.count or 1),
    )


class _Guide:
    def __init__(self, config: Config, player: Player, held: Holdings) -> None:
        self._config = config
        self._game = catalogue(config)
        self._player = player
        self._held = held
        self._items = held.of_kind("item")

    def task_for(self, step: Step) -> Task:
        item = rules.item_of(self._game, step)
        following = self._game.next_rank(self._player.rank)
        if step.do == "craft" and item:
            return self._to_craft(item)
        if step.do == "rank" and following:
            return self._to_pay_for(following)
        if step.do == "sell":
            return self._to_sell()
        blocks, goal = self._held[assets.BLOCKS], step.count or 1
        how = Phrase("tutorial.how.mine", held=blocks, needed=goal)
        return self._in_a_world(Task(how, blocks / goal))

    def _to_sell(self) -> Task:
        if not (stacks := self._everyday(self._items)):
            return self._in_a_world(Task(Phrase("tutorial.how.find-anything"), 0))
        if not self._player.keeps:
            return self._to_type("sell")
        item, _ = max(stacks, key=lambda stack: stack[0].price * stack[1])
        return self._to_type("sell", item.name)  # what is kept is only sold by its name

    def _to_craft(self, item: Item) -> Task:
        needs = self._game.broken_down(item.recipe, self._items)
        if gathering := self._to_find(needs):
            return gathering
        has_steps = needs != Counter(item.recipe)
        return self._to_type("craft", item.name, *(["auto"] if has_steps else []))

    def _to_find(self, needs: Mapping[str, int]) -> Task | None:
        """Point to the first resource that is lacking, in the order of the catalogue."""
        for item in self._game.items.values():
            held, needed = self._items.get(item.id, 0), needs.get(item.id, 0)
            if held >= needed:
                continue
            if item.kind in self._player.autosell and not self._player.keeps:
                rarities = self._config[ResourcesSettings].rarities
                [rarity] = [one.name for key, one in rarities.items() if key == item.kind]
                return self._to_type("autosell", rarity, "off")
            how = Phrase("tutorial.how.find", item=item, held=held, needed=needed)
            return self._in_a_world(Task(how, held / needed), item.world)
        return None

    def _to_pay_for(self, rank: Rank) -> Task:
        for item_id, needed in rank.price.items.items():
            item = self._game.items[item_id]
            if self._items.get(item_id, 0) < needed:
                gathering = None if item.recipe else self._to_find({item_id: needed})
                return gathering or self._to_craft(item)
        price, cookies = rank.price.money.get("cookies", 0), self._held[assets.COOKIES]
        if cookies >= price:
            return self._to_type("rankup")
        times = multiplier(SALE, self._game.rank(self._player.rank), (), 0)
        stock = self._everyday(Counter(self._items) - Counter(rank.price.items))
        worth = cookies + sum(unit_price(item.price, times) * count for item, count in stock)
        if worth >= price:
            return self._to_sell()
        how = Phrase("tutorial.how.earn", held=worth // MILLI, needed=Cash(price))
        return self._in_a_world(Task(how, worth / price))

    def _everyday(self, stock: Mapping[str, int]) -> list[tuple[Item, int]]:
        rarities = self._config[SellSettings].everyday_rarities
        items = (self._game.items[id_] for id_ in stock if id_ in self._game.items)
        return [(item, stock[item.id]) for item in items if item.kind in rarities]

    def _in_a_world(self, task: Task, key: str | None = None) -> Task:
        """Send the player to a world first, if they are not in that one, or in any."""
        here = self._player.world
        if here and key in (None, here):
            return task
        opened = (one for one in self._game.active_worlds if one.is_open_to(self._player.rank))
        world = self._game.worlds[key] if key else next(opened, self._game.active_worlds[0])
        return self._to_type("world", world.name)._replace(share=task.share)

    def _to_type(self, command: str, *arguments: str | Names) -> Task:
        return Task(Phrase("tutorial.how.type", command=hint(self._config, command, *arguments)))
