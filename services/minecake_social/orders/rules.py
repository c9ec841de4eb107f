"""These rules say what a line of an order gives, or why it can give nothing yet."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from uuid import UUID

from minecake.base.time_units import DAY_MS
from minecake.catalogue.build import catalogue
from minecake.config.model import Config
from minecake.config.systems import is_on
from minecake.ledger import assets
from minecake.ledger.rewards import worth
from minecake_social.grades.rules import FOR_GOOD_MS
from minecake_social.grades.settings import GradesSettings
from minecake_social.orders.settings import Package, PackagesSettings

WAITING, BLOCKED, DELIVERED, REVOKED = STATES = "waiting", "blocked", "delivered", "revoked"
UNREADABLE = "unreadable/"
"""This stands in for the asset of a payment that could not be read."""
MOST_COPIES = 1000
"""A line has at most this many of a package that has a grade or console commands."""


@dataclass(frozen=True)
class Products:
    """This source names packages by ids of its own."""

    source: str
    packages: Callable[[Config], Mapping[str, str]]
    """This gives the key of a package, by that id."""


@dataclass(frozen=True)
class Wanted:
    """A source asks for this, for a player who may not have joined yet."""

    uuid: UUID | None
    name: str
    asset: str
    """This is an asset of the ledger, a `package` or a `product`."""
    amount: int
    holder: int | None = None


@dataclass(frozen=True)
class Receipt:
    """A delivery gave this, whatever the settings have become since. It is stored as JSON.

    Once the line is revoked, it holds what was taken back, which is all that a restore gives.
    """

    assets: Mapping[str, int] = field(default_factory=dict)
    transaction: int = 0
    grade: str = ""
    grade_ms: int = 0
    grade_end_ms: int = 0
    """The time that this delivery added runs out then."""
    console: Sequence[str] = ()
    console_on_refund: Sequence[str] = ()


@dataclass(frozen=True, kw_only=True)
class Line(Wanted):
    id: int
    source: str
    reference: str
    is_reward: bool
    received_ms: int
    state: str
    problem: str
    receipt: Receipt | None

    @property
    def is_open(self) -> bool:
        return self.state in (WAITING, BLOCKED)


class Blocked(Exception):
    def __init__(self, problem: str) -> None:
        super().__init__(problem)
        self.problem = problem


def package(key: str) -> str:
    return f"package/{key}"


def product(own_id: str) -> str:
    return f"product/{own_id}"


def is_plain(asset: str) -> bool:
    """Tell an asset of the ledger from a package, a product, or what could not be read."""
    return assets.split(asset)[0] in assets.CAPS


def package_of(config: Config, source: str, asset: str) -> Package | None:
    kind, key = assets.split(asset)
    if kind == "product":
        own = (one for one in config.registry.all(Products) if one.source == source)
        key = next((one.packages(config).get(key, "") for one in own), "")
    elif kind != "package":
        return None
    return config[PackagesSettings].packages.get(key)


def contents(config: Config, line: Line) -> Receipt:
    """Return what a line gives, or raise Blocked."""
    due = line.receipt or _first_contents(config, line.source, line)
    if due.grade and not (is_on(config, "grades") and due.grade in config[GradesSettings].grades):
        raise Blocked("grades-off")
    return due


def _first_contents(config: Config, source: str, wanted: Wanted) -> Receipt:
    game = catalogue(config)
    kind, key = assets.split(wanted.asset)
    if wanted.asset == UNREADABLE:
        raise Blocked("unreadable")
    if is_plain(wanted.asset):
        if key not in (game.currencies if kind == "currency" else game.items):
            raise Blocked("unknown-asset")
        return Receipt({wanted.asset: wanted.amount})
    if (found := package_of(config, source, wanted.asset)) is None:
        raise Blocked(f"unknown-{kind}")
    copies = wanted.amount
    if copies > MOST_COPIES and (found.grade or found.console or found.console_on_refund):
        raise Blocked("too-many")
    given: Counter[str] = Counter()
    for gives, count in found.gives.items():
        asset, amount = worth(game, gives, count)
        given[asset] += amount * copies
    length_ms = found.days * DAY_MS if found.days else FOR_GOOD_MS
    return Receipt(
        assets=dict(given),
        grade=found.grade or "",
        grade_ms=length_ms * copies if found.grade else 0,
        console=found.console * copies,
        console_on_refund=found.console_on_refund * copies,
    )
