"""Runs a drill: load, the fault, recovery, then the client's books against Postgres."""

import asyncio
import contextlib
import random
import time
from collections.abc import AsyncGenerator, Sequence
from dataclasses import dataclass

from minecake.admin.v1.books_pb2 import AuditRequest
from minecake.base.refusal import RemoteRefusal
from minecake.infra.outages import OUTAGES
from minecake_tools.drill.calls import Calls
from minecake_tools.drill.catalogue import Drill
from minecake_tools.drill.mining import Mining
from minecake_tools.drill.notes import Notes
from minecake_tools.drill.rig import DrillFailed, Rig, rigged
from minecake_tools.errors import ToolError
from minecake_tools.load.scratch import query

MAX_RECOVERY_SECONDS = 15
_SETTLED_WITHIN_SECONDS = 45


@dataclass(frozen=True)
class Result:
    name: str
    lost: int
    """Balances where Postgres has less than was acknowledged."""
    duplicated: int
    """Balances where it has more, and what Notes counts as taken twice."""
    recovery_s: float
    audit_clean: bool
    expired: int
    """Batches that were left in doubt, and looked up."""
    done: dict[str, int]
    problems: list[str]
    max_recovery_s: float

    @property
    def passed(self) -> bool:
        is_whole = self.audit_clean and not (self.lost or self.duplicated or self.problems)
        return is_whole and self.recovery_s <= self.max_recovery_s

    def as_json(self) -> dict[str, object]:
        return vars(self) | {"passed": self.passed}

    def as_text(self) -> str:
        summary = (
            f"{'passed' if self.passed else 'FAILED'}  {self.name:18} {self.lost} lost, "
            f"{self.duplicated} duplicated, back in {self.recovery_s} s"
        )
        return "\n        ".join([summary, *self.problems])


async def run_all(
    drills: Sequence[Drill], seed: int, max_recovery_s: float
) -> AsyncGenerator[Result, None]:
    """Those that need the same stack share it."""
    for shape in dict.fromkeys(drill.shape for drill in drills):
        async with rigged(shape, seed) as rig:
            for drill in drills:
                if drill.shape == shape:
                    yield await run(rig, drill, seed, max_recovery_s)


async def run(
    rig: Rig, drill: Drill, seed: int, max_recovery_s: float = MAX_RECOVERY_SECONDS
) -> Result:
    rig.dice, rig.notes = random.Random(f"{seed} {drill.name}"), Notes()
    rig.fault_ended = rig.recovery_seconds = 0
    notes, url = rig.notes, rig.stack.environment.postgres_url
    epochs = await query(url, "SELECT count(*) FROM epochs")
    await _under_load(rig, drill)
    await _wait_until_settled(rig)
    await _book_those_paid(rig)
    differences = await rig.books.differences(url)
    rig.books.calls.update(differences)  # so that the next drill answers only for itself

    if not drill.may_lose_holes and epochs != await query(url, "SELECT count(*) FROM epochs"):
        notes.problems["a world was regenerated"] += 1
    audit = await rig.admin.call(AuditRequest())
    return Result(
        name=drill.name,
        lost=sum(amount < 0 for amount in differences.values()),
        duplicated=sum(amount > 0 for amount in differences.values()) + notes.taken_twice,
        recovery_s=round(rig.recovery_seconds, 1),
        audit_clean=audit.clean,
        expired=len(notes.in_doubt),
        done=dict(notes.done),
        problems=[*notes.problems, *audit.problems],
        max_recovery_s=max_recovery_s,
    )


async def _under_load(rig: Rig, drill: Drill) -> None:
    def own_dice() -> random.Random:
        return random.Random(rig.dice.random())

    stop, calls = asyncio.Event(), Calls(rig.crews, rig.admin, rig.books, rig.notes, own_dice())
    rig.kinds = "swings", "cues", *calls.kinds
    async with asyncio.TaskGroup() as group:
        for crew in rig.crews:
            group.create_task(Mining(crew, rig.books, rig.notes, own_dice()).run(stop))
        for kind in calls.kinds:
            group.create_task(calls.run(kind, stop))
        try:
            await rig.until_serving()
            await rig.bad_moment()
            await drill.fault(rig)
            await rig.until_recovered()
            await rig.until_serving()
            for name, child in rig.stack.children.items():
                if not child.is_running:
                    raise DrillFailed(f"{name} died")
        except (DrillFailed, ToolError, RemoteRefusal) as failure:
            rig.notes.problems[str(failure)] += 1
            await rig.mend()
        finally:
            stop.set()


async def _wait_until_settled(rig: Rig) -> None:
    deadline = time.monotonic() + _SETTLED_WITHIN_SECONDS
    while time.monotonic() < deadline:
        with contextlib.suppress(*OUTAGES):
            if not (await rig.tap.buffer()).state.messages:
                return
        await asyncio.sleep(0.1)
    rig.notes.problems["the gains buffer did not empty"] += 1


async def _book_those_paid(rig: Rig) -> None:
    """A batch in doubt may have been paid once. Postgres says which, and the tap saw for what."""
    url = rig.stack.environment.postgres_url
    paid = await query(url, "SELECT id FROM gain_batches WHERE id = ANY($1)", rig.notes.in_doubt)
    names = dict(await query(url, "SELECT holder, name FROM players"))
    for (batch_id,) in paid:
        if gains := rig.tap.seen.get(batch_id):
            rig.books.add_gains(gains, names)
    rig.tap.seen.clear()
