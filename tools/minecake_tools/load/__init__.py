"""The benchmark and the drills share a stack of their own, bots, and the bots' balances."""
