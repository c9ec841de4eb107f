"""These checks hold between calendar.yml and the other files."""

from collections.abc import Iterator

from minecake.catalogue.build import catalogue
from minecake.config.model import Config, unknown
from minecake.config.problems import Problem
from minecake_economy.boosts.settings import BoostsSettings
from minecake_social.calendar.settings import CalendarSettings


def keys_refer_to_something(config: Config) -> Iterator[Problem]:
    file = CalendarSettings.file
    for key, entry in config[CalendarSettings].entries.items():
        if entry.event:
            path = "entries", key, "event", "world"
            yield from unknown(file, path, entry.event.world, "world", catalogue(config).worlds)
        if entry.boost:
            path = "entries", key, "boost", "gain"
            yield from unknown(file, path, entry.boost.gain, "gain", config[BoostsSettings].types)
