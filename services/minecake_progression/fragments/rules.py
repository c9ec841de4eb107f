"""This rule says what merging does to a player's fragments."""

from collections import Counter
from collections.abc import Iterable, Mapping

from minecake.catalogue.goods import id_of
from minecake_progression.fragments.settings import FragmentsSettings


def merged(
    settings: FragmentsSettings, kinds: Iterable[str], held: Mapping[str, int]
) -> Counter[str]:
    """Return the change in each count after merging all that can be merged, level after level."""
    changes: Counter[str] = Counter()
    for kind in kinds:
        for level in range(1, settings.max_level):
            lower = id_of("fragment", kind, level)
            higher = id_of("fragment", kind, level + 1)
            made = (held.get(lower, 0) + changes[lower]) // settings.merge_count
            changes.update({lower: -made * settings.merge_count, higher: made})
    return Counter({item: change for item, change in changes.items() if change})
