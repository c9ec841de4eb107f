"""Terrain, its epochs and regrowth, private mines, and where each player is."""
