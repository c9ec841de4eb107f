"""These rules say how a jar fills."""

from dataclasses import dataclass, replace

from minecake_social.events.settings import JarEntry


@dataclass(frozen=True)
class Jar:
    filled: int = 0
    notch: int = 0
    opens_ms: int = 0
    """What was mined before this, during its last event, does not count."""

    def as_shown(self, target: int, entry: JarEntry, now_ms: int) -> "Jar":
        """Return the jar as players see it, which is full until its event ends."""
        if now_ms < self.opens_ms:
            return replace(self, filled=target, notch=entry.notches)
        return replace(self, filled=min(self.filled, target))


def with_harvest(jar: Jar, value: int, miners: int, target: int, entry: JarEntry) -> Jar:
    """Return the jar with this value added, scaled down if there are more miners than full pace.

    A notch that was announced stays so, even if the owner has since raised the target.
    """
    share = value * entry.full_pace_miners // max(miners, entry.full_pace_miners)
    filled = min(jar.filled + share, target)
    return replace(jar, filled=filled, notch=max(jar.notch, filled * entry.notches // target))
