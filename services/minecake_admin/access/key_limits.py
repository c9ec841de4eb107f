"""This module reads a new key's limits as they were typed, and gives them in one exact form."""

import re

from minecake.admin.v1.access_pb2 import KeyLimits
from minecake.base import amounts
from minecake.base.refusal import Reason, Refused, reading
from minecake.catalogue.lookup import find_asset
from minecake.config.model import Config
from minecake.runtime import api_keys

LIMITED_SCOPES = "grants", "refunds", "vault"
"""Any other scope would be a way around the limits, or has nothing to limit."""


def checked(config: Config, typed: KeyLimits, scopes: list[str]) -> KeyLimits:
    limits = KeyLimits(sources=sorted(set(typed.sources)))
    if not all(re.fullmatch("[!-~]{1,128}", source) for source in limits.sources):
        raise Refused(Reason.REASON_MALFORMED, "operator.bad-reference").about("sources")
    with reading("assets"):
        limits.assets.extend(sorted({_asset(config, one.strip()) for one in typed.assets}))
    for field in ("max_amount", "max_daily"):
        if text := getattr(typed, field).strip():
            with reading(field):
                setattr(limits, field, amounts.exact(amounts.parse_money(text)))
    if limits.ListFields() and not set(scopes) <= set(LIMITED_SCOPES):
        key = "operator.key-limit.scopes"
        raise Refused(Reason.REASON_BAD_USAGE, key, scopes=LIMITED_SCOPES).about("scopes")
    if limits.ListFields() and "refunds" in scopes and not limits.sources:
        raise Refused(Reason.REASON_BAD_USAGE, "operator.key-limit.needs-source").about("sources")
    return limits


def _asset(config: Config, typed: str) -> str:
    if package := api_keys.package_named(typed):
        return f"{api_keys.PACKAGE}:{package}"
    return find_asset(config, typed)[1]
