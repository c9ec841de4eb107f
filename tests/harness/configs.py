"""Tests play on the shipped configuration, with edits."""

from minecake.catalogue.kinds import RARITIES
from minecake.config.files import read_folder
from minecake.infra.environment import DEFAULT_FOLDER
from minecake_tools.services import SCHEMA

MIEL_RATES = "{common: 30, rare: 1, epic: 0.1, legendary: 0.01, diabetic: 0.001}"
NEVER = "0.00000000000001"  # a rate of 0 would put some rank out of reach


def edited(*edits):
    """Return the shipped files with these edits.

    Each edit is (file, old text, new text), and replaces the first occurrence.
    """
    files = read_folder(DEFAULT_FOLDER)
    for file, old, new in edits:
        assert old.encode() in files[file], f"{file} has no {old!r}"
        files[file] = files[file].replace(old.encode(), new.encode(), 1)
    return files


def load(*edits):
    return SCHEMA.load(edited(*edits))


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def rates(
    common=NEVER, rare=NEVER, epic=NEVER, legendary=NEVER, diabetic=NEVER, instead_of=MIEL_RATES
):
    percents = zip(RARITIES, (common, rare, epic, legendary, diabetic), strict=True)
    new = ", ".join(f"{rarity}: {percent}" for rarity, percent in percents)
    return "worlds.yml", instead_of, f"{{{new}}}"


ALL_COMMON = rates(common=100)
NO_TREASURE = (
    *(("currencies.yml", f"mined: {n}\n", f"mined: {NEVER}\n") for n in ("1", "0.05", "0.005")),
    *(("crates.yml", f"mined: {n}\n", f"mined: {NEVER}\n") for n in ("0.0002", "0.00004")),
    ("fragments.yml", "mined: 0.0004", f"mined: {NEVER}"),
)
"""With these edits, a block gives only what its test is about."""
EVERY_BLOCK = ("currencies.yml", f"mined: {NEVER}\n", "mined: 100\n")
"""Every block gives Tokens. A second such edit adds Gems, and a third adds Shards."""
ROOMY = ("enchants.yml", "levels-per-pickaxe-level: 5", "levels-per-pickaxe-level: 1000")
NO_CALENDAR = tuple(
    ("systems.yml", f"{s}: on", f"{s}: off") for s in ("koth", "airdrops", "seasons")
)
"""With these edits, nothing depends on when a test is run."""
GUIDANCE = "tutorial", "advice", "daily", "quests", "podiums"
NO_GUIDANCE = tuple(("systems.yml", f"# {s}: on", f"{s}: off") for s in GUIDANCE)
"""With these edits, a player is given and told only what they ask for."""


def switched_on(system):
    return "systems.yml", f"{system}: off", f"{system}: on"


def rank_inserted(key, before):
    """Return the edits that add a rank at one Cookie, with the first rank's pickaxe."""
    entry = f'  - {{key: {key}, name: {key.title()}, colour: "#FFFFFF", sale-multiplier: 1'
    entry += "}" if before == "miette" else ", cookies: 1}"
    tier = f"tiers:\n  {key}: {{efficiency: 4, width: 1, height: 1, double: 0}}"
    next_rank = f"  - key: {before}" if before else "    unlocks: [prestige, spatula]"
    new = f"{entry}\n{next_rank}" if before else f"{next_rank}\n{entry}"
    return ("ranks.yml", next_rank, new), ("tools.yml", "tiers:", tier)


NO_RABBIT = ("pets.yml", "  lapin:", "  lievre:"), ("crates.yml", "pet:lapin", "pet:lievre")
CHOCOLAT_RENAMED = (
    ("worlds.yml", "key: chocolat", "key: cacao"),
    ("worlds.yml", "template: chocolat", "template: cacao"),
    ("resources.yml", "  chocolat:", "  cacao:"),
    ("craft.yml", "  chocolat:", "  cacao:"),
)
