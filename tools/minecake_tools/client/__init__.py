"""This client of the public API uses nothing that a game server could not."""
