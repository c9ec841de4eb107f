"""The game servers' only way in: keys, limits and routing. It knows no rule of the game."""
