"""These kinds of block and item are the same in every world."""

from enum import IntEnum
from typing import Literal, get_args

Rarity = Literal["common", "rare", "epic", "legendary", "diabetic"]
Ingot = Literal["ingot1", "ingot2", "ingot3", "ingot4"]
Piece = Literal["piece1", "piece2", "piece3"]
Crafted = Literal[Ingot, Piece]
Kind = Literal[Rarity, Crafted]
Accent = Literal["currency", "treasure", "void-harvest", "dynamite"]

RARITIES: tuple[Rarity, ...] = get_args(Rarity)
INGOTS: tuple[Ingot, ...] = get_args(Ingot)
PIECES: tuple[Piece, ...] = get_args(Piece)
CRAFTED: tuple[Crafted, ...] = get_args(Crafted)
KINDS: tuple[Kind, ...] = get_args(Kind)
ACCENTS: tuple[Accent, ...] = get_args(Accent)
"""Accents are numbered from 1. A swing that has several gets the last."""
CAKE: Literal["cake"] = "cake"


class Block(IntEnum):
    """These have the same numbers as the API's Block."""

    AIR = 0
    MASS = 1
    COMMON = 2
    RARE = 3
    EPIC = 4
    LEGENDARY = 5
    DIABETIC = 6
    FLOOR = 7


RARITY_OF: dict[int, Rarity] = dict(enumerate(RARITIES, start=Block.COMMON))
