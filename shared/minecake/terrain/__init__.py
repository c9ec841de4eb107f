"""Spaces of blocks: generated from a seed, with their holes and regrowth kept in Redis."""
