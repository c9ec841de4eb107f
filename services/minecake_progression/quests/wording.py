"""This module says what a quest asks for."""

from minecake.base.phrases import Cash, Phrase, Value
from minecake.catalogue.build import catalogue
from minecake.catalogue.settings import ResourcesSettings
from minecake.config.model import Config
from minecake_progression.quests.rules import Quest


def goal_of(config: Config, quest: Quest) -> Phrase:
    if quest.do == "sell":
        return Phrase("quest.goal.sell", amount=Cash(quest.goal))
    if not quest.of:
        return Phrase(f"quest.goal.{quest.do}", count=quest.goal)
    game = catalogue(config)
    rarities = {str(key): one for key, one in config[ResourcesSettings].rarities.items()}
    if rarity := rarities.get(quest.of):
        return Phrase("quest.goal.find-rarity", count=quest.goal, rarity=rarity)
    if quest.of in game.items or ":" in quest.of:
        item: Value = game.items.get(quest.of, quest.of)
        return Phrase(f"quest.goal.{quest.do}-item", count=quest.goal, item=item)
    example = game.items[f"{game.active_worlds[0].key}:{quest.of}"]
    return Phrase("quest.goal.craft-kind", count=quest.goal, item=example)
