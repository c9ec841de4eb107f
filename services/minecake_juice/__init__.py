"""What game servers draw and play: the manifest, cues, moments, and each player's screen."""
