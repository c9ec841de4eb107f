"""Terrain is generated from a seed. Redis keeps only its holes and their regrowth."""
