"""This module counts each pet's blocks, and raises its level."""

from dataclasses import dataclass

from minecake.base.phrases import Phrase
from minecake.config.systems import is_on
from minecake.ledger import assets
from minecake.modifiers.rules import player_scope
from minecake.players.reading import Player
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_progression.pets.progress import PETS
from minecake_progression.pets.settings import PetsSettings

_AT_ONCE = 50
"""Mining works out each of these players' stats again, while swings wait."""
_OWNERS_BLOCKS = f"""coalesce((
    SELECT amount FROM balances b WHERE (b.holder, asset) = (p.holder, '{assets.BLOCKS}')
), 0)"""
_BLOCKS = f"(blocks + coalesce(greatest({_OWNERS_BLOCKS} - active_from, 0), 0))"


@dataclass(frozen=True)
class OwnedPet:
    level: int
    blocks: int
    is_active: bool


async def pets_of(work: UnitOfWork, player: Player) -> dict[str, OwnedPet]:
    """Return the player's pets, after bringing the active one's level up to date.

    The player's session must be locked.
    """
    query = f"SELECT key, level, {_BLOCKS}, active_from IS NOT NULL FROM pets p WHERE holder = $1"
    settings = work.config[PetsSettings]
    owned = {}
    for key, level, blocks, is_active in await work.tx.fetch(query, player.holder):
        if not (pet := settings.pets.get(key)):
            continue
        if (reached := max(level, settings.level(blocks))) > level:
            await PETS.remember(work, player.holder, is_paid=False)
            update = "UPDATE pets SET level = $3 WHERE (holder, key) = ($1, $2)"
            await work.tx.execute(update, player.holder, key, reached)
            work.refresh_snapshot(player_scope(player.holder))
            news = Phrase("pet.grew", pet=pet, level=reached)
            work.notify(player, work.translator_for(player).reply(news))
            await work.play_moment_for(player, "purchase", reached, what=pet.name)
        owned[key] = OwnedPet(reached, blocks, is_active)
    return owned


async def make_active(work: UnitOfWork, holder: int, key: str) -> None:
    """Make this pet the active one, adopting it if it is new. An empty key leaves none active."""
    deactivate = f"UPDATE pets p SET blocks = {_BLOCKS}, active_from = NULL WHERE holder = $1"
    await work.tx.execute(deactivate, holder)
    if key:
        await work.tx.execute(
            "INSERT INTO pets (holder, key) VALUES ($1, $2) ON CONFLICT DO NOTHING", holder, key
        )
        activate = (
            f"UPDATE pets p SET active_from = {_OWNERS_BLOCKS} WHERE (holder, key) = ($1, $2)"
        )
        await work.tx.execute(activate, holder, key)
    work.refresh_snapshot(player_scope(holder))


async def raise_levels(work: UnitOfWork) -> None:
    settings = work.config[PetsSettings]
    if not is_on(work.config, "pets"):
        return
    due = await work.tx.fetch(
        f"""
        SELECT holder FROM sessions s JOIN pets p USING (holder)
        WHERE active_from IS NOT NULL AND key = ANY($1) AND level < $2
            AND {_BLOCKS} >= $3::bigint * level * (level + 1) / 2
        LIMIT {_AT_ONCE} FOR UPDATE OF s SKIP LOCKED
        """,
        list(settings.pets),
        settings.max_level,
        settings.blocks_per_level,
    )
    for player in await work.players.by_holders([row[0] for row in due]) if due else ():
        await pets_of(work, player)
