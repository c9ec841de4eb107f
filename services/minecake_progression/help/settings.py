"""These are the settings of help.yml."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from minecake.base.explanations import Explainer
from minecake.base.values import Key, Model, Names, Settings
from minecake.config import commands
from minecake.config.model import Config, unknown
from minecake.config.problems import Problem

explain = Explainer(__file__)


class Topic(Model):
    name: Names
    about: Names | None = None
    commands: Annotated[tuple[Key, ...], Field(max_length=100)] = ()


class HelpSettings(Settings):
    file = "help.yml"
    stand_in = "{topics: {}}"

    topics: Annotated[dict[Key, Topic], Field(max_length=20)]


def commands_exist(config: Config) -> Iterator[Problem]:
    known = commands.known(config)
    for key, topic in config[HelpSettings].topics.items():
        for index, command in enumerate(topic.commands):
            path = "topics", key, "commands", index
            yield from unknown(HelpSettings.file, path, command, "command", known, explain)
