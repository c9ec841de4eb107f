"""Tebex's signed webhooks become orders, and its refunds and disputes revoke them."""

from collections.abc import Iterator

from minecake.config.model import Config
from minecake.config.problems import Problem
from minecake.runtime.features import Feature
from minecake_social.orders.checks import unknown_package
from minecake_social.orders.rules import Products
from minecake_social.tebex import listener, payments
from minecake_social.tebex.settings import TebexSettings


def packages_exist(config: Config) -> Iterator[Problem]:
    for product, key in config[TebexSettings].packages.items():
        yield from unknown_package(config, TebexSettings.file, ("packages", product), key)


FEATURE = Feature(
    __name__,
    needs=["listeners", "orders"],
    settings=[TebexSettings],
    checks=[packages_exist],
    provides=[
        Products(payments.SOURCE, lambda config: config[TebexSettings].packages),
        listener.LISTENER,
    ],
    start=listener.start,
)
