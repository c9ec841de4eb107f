"""Screens show what players have mined before it is settled. Economy says how much that is."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from minecake.base.columns import pack, unpack
from minecake.base.refusal import RemoteRefusal
from minecake.infra import outages, subjects
from minecake.infra.bus import Bus
from minecake.internal.v1 import bus_pb2
from minecake.ledger.assets import Holdings

HOLDERS_AT_ONCE = 1000
_SECONDS = 0.5


class Unpaid(NamedTuple):
    revision: int
    """The amounts come on top of this revision of the holder's balances."""
    assets: Sequence[str]
    amounts: Sequence[int]

    def added_to(self, settled: Holdings) -> Holdings:
        holdings = Holdings(settled)
        for asset, amount in zip(self.assets, self.amounts, strict=False):
            if amount:
                holdings[asset] = holdings.get(asset, 0) + amount
        return holdings


async def of_each(bus: Bus, holders: Sequence[int]) -> dict[int, Unpaid]:
    """Return what is known. Without economy, screens go on from what is in Postgres."""
    found: dict[int, Unpaid] = {}
    for first in range(0, len(holders), HOLDERS_AT_ONCE):
        asked = bus_pb2.UnpaidRequest(holders=pack(np.array(holders[first:][:HOLDERS_AT_ONCE])))
        try:
            content = await bus.request(subjects.UNPAID, asked.SerializeToString(), _SECONDS)
        except (RemoteRefusal, *outages.OUTAGES):
            break
        answer = bus_pb2.Unpaid.FromString(content)
        owed = unpack(answer.holders).tolist()
        assets = list(answer.assets)
        rows = unpack(answer.amounts).reshape(len(owed), len(assets)).tolist()
        for holder, revision, row in zip(
            owed, unpack(answer.revisions).tolist(), rows, strict=True
        ):
            found[holder] = Unpaid(revision, assets, row)
    return found
