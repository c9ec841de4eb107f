"""The game servers' only door: keys, limits and routing. It knows no rule of the game."""
