"""What a configuration means for a player, worked out from the game's rules."""
