"""The economy service pays what was mined, and runs all that players do with it."""
