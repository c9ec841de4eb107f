"""What the benchmark and the drills share: a stack of their own, miners, and their books."""
