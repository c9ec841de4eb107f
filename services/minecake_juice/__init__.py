"""Juice says what game servers draw and play: the manifest, cues, moments, and players' screens."""
