"""What stands between a piece of gear and its next tier or awakening."""

from minecake.config.model import Config
from minecake.equipment.rules import Equipment
from minecake.game.gear import GearSettings, SetsSettings, Step, Tier
from minecake.refusal import Reason, Refused


def next_tier(config: Config, gear: Equipment) -> Tier | None:
    tiers = config[GearSettings].tiers
    return tiers[gear.tier] if 0 < gear.tier < len(tiers) else None


def tier_obstacle(tier: Tier, prestige: int, ascension: int) -> Refused | None:
    if tier.is_open_to(prestige, ascension):
        return None
    key = "gear.needs-ascension" if tier.ascension else "gear.needs-prestige"
    return Refused(Reason.REASON_RANK_TOO_LOW, key, level=tier.ascension or tier.prestige)


def has_progress(gear: Equipment) -> bool:
    return gear.tier > 1 or bool(gear.enchants)


def unawakened(config: Config, gear: Equipment) -> list[str]:
    return [key for key in gear.design_in(config).awakenings if key not in gear.awakenings]


def candidates(config: Config, gear: Equipment) -> list[str]:
    """What may be chosen now: all that a set's piece lacks, or else the stored draw."""
    left = unawakened(config, gear)
    return [key for key in gear.draw if key in left] if gear.tier else left


def next_step(config: Config, gear: Equipment) -> Step | None:
    steps = config[GearSettings].awakenings[len(gear.awakenings) :]
    if not unawakened(config, gear):
        return None
    return next(iter(steps), None) if gear.tier else config[SetsSettings].awakening


def awakening_obstacle(
    config: Config, gear: Equipment, step: Step, ascension: int
) -> Refused | None:
    if next_tier(config, gear):
        last = config[GearSettings].tiers[-1].name
        return Refused(Reason.REASON_NOT_POSSIBLE, "gear.needs-tier", tier=last)
    enchants = gear.design_in(config).enchants.items() if gear.tier else ()
    if short := [one.name for key, one in enchants if gear.enchant(key).level < one.max]:
        return Refused(Reason.REASON_NOT_POSSIBLE, "gear.needs-enchants", names=short)
    if ascension < step.ascension:
        return Refused(Reason.REASON_RANK_TOO_LOW, "gear.needs-ascension", level=step.ascension)
    return None
