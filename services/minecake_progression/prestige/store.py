"""The prestige columns of the players table."""

from minecake.runtime.database import Connection


async def start_counting(tx: Connection, holder: int, blocks: int) -> None:
    await tx.execute("UPDATE players SET prestige_from = $2 WHERE holder = $1", holder, blocks)


async def save(tx: Connection, holder: int, prestige: int, ascension: int) -> None:
    await tx.execute(
        "UPDATE players SET (prestige, ascension) = ($2, $3) WHERE holder = $1",
        holder,
        prestige,
        ascension,
    )
