"""What the client noticed during one drill."""

import time
from collections import Counter
from dataclasses import dataclass, field


@dataclass
class Notes:
    done: Counter[str] = field(default_factory=Counter)
    """How many of each kind of work succeeded."""
    last_begun: dict[str, float] = field(default_factory=dict)
    """For each kind, when the latest that succeeded was first sent."""
    in_doubt: list[str] = field(default_factory=list)
    """The ids of batches that expired unanswered: each was paid once or not at all."""
    taken_twice: int = 0
    """Blocks that broke again before they could have regrown, and repeats answered differently."""
    problems: Counter[str] = field(default_factory=Counter)

    def succeeded(self, kind: str, begun: float | None = None) -> None:
        self.done[kind] += 1
        self.last_begun[kind] = max(self.last_begun.get(kind, 0), begun or time.monotonic())
