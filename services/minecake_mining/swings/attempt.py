"""An attempt judges a bundle's swings, and prepares the claim of those that count."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from minecake import formats
from minecake.base.columns import Bytes, Ints
from minecake.catalogue.settings import ToolsSettings
from minecake.config.model import Config
from minecake.internal.v1.swings_pb2 import BatchInputs
from minecake.terrain.claims import Claim, Claimant, Plan, Repeat
from minecake.terrain.sections import Sections
from minecake.terrain.sight import Guesses
from minecake.terrain.space import Space
from minecake.v1.refusal_pb2 import REASON_IMPLAUSIBLE
from minecake_mining.activity.minutes import Minutes
from minecake_mining.swings import doubts, listed
from minecake_mining.swings.aiming import plan_of
from minecake_mining.swings.batch import MAX_AGE_MS, MAX_AHEAD_MS, Batch, Bundle
from minecake_mining.swings.loot import Loot, loot_of
from minecake_mining.swings.speed_limit import SpeedLimit
from minecake_mining.swings.stats import MiningStats, compress, decompress
from minecake_mining.swings.validation import validate
from minecake_mining.swings.watching import watch

# For as long as a resend can be accepted, with room for replicas' clocks to differ.
REMEMBER_SECONDS = (MAX_AGE_MS + MAX_AHEAD_MS) // 1000 + 15


@dataclass(frozen=True)
class MinedBundle:
    bundle: Bundle
    config: Config
    at_ms: int
    stats: MiningStats
    spaces: Sequence[Space]
    loot: Loot
    version: int
    """This is the version of the edit that has its blocks."""


class Attempt:
    def __init__(
        self,
        bundle: Bundle,
        config: Config,
        at_ms: int,
        spaces: Sequence[Space],
        stats: MiningStats,
        players: doubts.Whereabouts,
        speed_limit: SpeedLimit,
    ) -> None:
        """`spaces` are sorted by id. `stats` and `players` have a row for each swing."""
        self._bundle = bundle
        self._config = config
        self._at_ms = at_ms
        self._spaces = spaces
        self._stats = stats
        self._listed = listed.match(bundle.listed_spaces, spaces)
        rules = config[ToolsSettings].swings
        self._refuses_doubts = rules.implausible == "refuse"

        swings = bundle.swings
        validate(swings, self._listed, stats.rows, float(rules.reach))
        dated_ms = bundle.headers["time_ms"][swings["batch"]]
        times_us = np.minimum(np.maximum(dated_ms, players["joined_ms"]), at_ms) * 1000
        self.streaks = speed_limit.check(stats.rows, times_us, rules)
        self._refusals = stats.rows["refusal"].copy()
        is_allowed = self._refusals == 0
        self.allowed = stats.rows["holder"][is_allowed], times_us[is_allowed]
        """The speed limit let these holders swing at these times."""
        self._first_doubts = np.zeros(len(swings), np.int64)
        doubts.find_doubts(
            swings, bundle.headers, self._listed, stats.rows, players, self._first_doubts
        )
        self.doubts: Ints = self._first_doubts

    def prepare(self, sections: Sections) -> Claim:
        """Work out the claim on a mirror. Refusing a swing may hide the target of a later one."""
        self.doubts = self._first_doubts.copy()
        rows = self._stats.rows
        rows["refusal"] = self._refusals
        guesses = Guesses.none()
        while True:
            if self._refuses_doubts:
                rows["refusal"][self.doubts > 0] = REASON_IMPLAUSIBLE
            self._plan = plan = plan_of(
                self._config, self._bundle, self._spaces, self._listed, rows
            )
            claim = plan.claim(sections, self._at_ms, guesses, only_in_sight=self._refuses_doubts)
            unseen = plan.boxes["swing"][plan.boxes["is_unseen"] > 0]
            self.doubts[unseen[self.doubts[unseen] == 0]] = doubts.THROUGH_ROCK
            if not (self._refuses_doubts and len(unseen)):
                return replace(claim, claimants=self._claimants(plan, claim))

    def mined(self, version: int, cells: Bytes) -> MinedBundle:
        """Work out the loot of the claim that was prepared last."""
        loot = loot_of(self._config, self._bundle, self._stats, self._plan, cells)
        return MinedBundle(
            self._bundle, self._config, self._at_ms, self._stats, self._spaces, loot, version
        )

    def add_to(self, minutes: Minutes, cells: Bytes) -> None:
        """Count the claim that was prepared last in its players' activity."""
        bundle, plan = self._bundle, self._plan
        stats = self._stats.rows
        watch(
            bundle.headers,
            bundle.swings,
            stats,
            self.doubts,
            plan.generators,
            plan.boxes,
            cells,
            minutes,
        )

    def _claimants(self, plan: Plan, claim: Claim) -> list[Claimant]:
        """Keep, for each batch, all that it takes to work it out again alone."""
        bundle = self._bundle
        numbers = dict(claim.edit.spaces)
        claimants = []
        for batch, terms, cells in zip(
            bundle.batches,
            compress(self._stats, bundle.rows),
            plan.shares(claim, len(bundle.batches)),
            strict=True,
        ):
            space_ids = sorted(key for key, _ in batch.spaces if key in numbers)
            inputs = BatchInputs(
                digest=batch.digest,
                config_version=self._config.version,
                at_ms=self._at_ms,
                terms=terms,
                epochs=[numbers[key] for key in space_ids],
                spaces=space_ids,
                format=formats.REMEMBERED_BATCH,
            )
            encoded = inputs.SerializeToString()
            claimants.append(Claimant(batch.claim_id, encoded, cells, REMEMBER_SECONDS))
        return claimants


def replay(
    batch: Batch, config: Config, spaces: Sequence[Space], inputs: BatchInputs, repeat: Repeat
) -> MinedBundle:
    """Work a resent batch out again, from what it first ran with."""
    bundle = Bundle([batch])
    stats = decompress(config, inputs.terms, inputs.format or 1)
    plan = plan_of(config, bundle, spaces, listed.match(batch.spaces, spaces), stats.rows)
    loot = loot_of(config, bundle, stats, plan, plan.cells_of(repeat))
    return MinedBundle(bundle, config, inputs.at_ms, stats, spaces, loot, repeat.version)
