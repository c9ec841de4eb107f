"""Tell juice what each swing found."""

from collections.abc import Callable

from minecake.base.columns import Ints, pack
from minecake.internal.v1.swings_pb2 import Outcome
from minecake.terrain.generator import DIABETIC
from minecake_mining.swings import loot
from minecake_mining.swings.attempt import MinedBundle

_SEVERAL_SERVERS = "*"


def outcome_of(
    mined: MinedBundle,
    streaks: Ints,
    name_of: Callable[[int], str | None],
    *,
    for_first_release: bool,
) -> Outcome:
    """Describe the swings that broke something."""
    table = mined.loot.swings
    rows = table[:, loot.BLOCKS].nonzero()[0]
    rows = rows[table[rows, loot.SPACE].argsort(kind="stable")]
    found = table[rows, : loot.DROPS]
    swings = mined.bundle.swings.take(rows)
    servers = [batch.server for batch in mined.bundle.batches]
    message = Outcome(
        server=servers[0] if len(set(servers)) == 1 else _SEVERAL_SERVERS,
        servers=[] if for_first_release else servers,
        spaces=[space.id for space in mined.spaces],
        worlds=[space.world for space in mined.spaces],
        batch=pack(swings["batch"]),
        session=pack(swings["session"]),
        x=pack(swings["x"]),
        y=pack(swings["y"]),
        z=pack(swings["z"]),
        space=pack(found[:, loot.SPACE]),
        block=pack(found[:, loot.RAREST]),
        value=pack(found[:, loot.BASE_VALUE]),
        accent=pack(found[:, loot.ACCENT]),
        streak=pack(streaks[rows]),
        locale=pack(mined.stats.rows["locale"][rows]),
    )
    for row in (found[:, loot.RAREST] == DIABETIC).nonzero()[0]:
        if name := name_of(int(swings["session"][row])):
            world = mined.spaces[found[row, loot.SPACE]].world
            message.top_finds.add(space=world, player_name=name)
    return message
