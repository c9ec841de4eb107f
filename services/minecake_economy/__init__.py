"""Pays what was mined, and everything that players do with it."""
