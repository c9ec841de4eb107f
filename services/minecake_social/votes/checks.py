"""These checks hold between votes.yml and the other files."""

from collections.abc import Iterator

from minecake.config.model import Config
from minecake.config.problems import KeyPath, Problem
from minecake_social.orders.checks import unknown_package
from minecake_social.votes.settings import VotesSettings


def packages_exist(config: Config) -> Iterator[Problem]:
    settings = config[VotesSettings]
    named: dict[KeyPath, str | None] = {("package",): settings.package}
    named |= {("sites", key, "package"): site.package for key, site in settings.sites.items()}
    named |= {("streaks", str(days)): package for days, package in settings.streaks.items()}
    if settings.party:
        named["party", "package"] = settings.party.package
    for path, package in named.items():
        yield from unknown_package(config, settings.file, path, package)
