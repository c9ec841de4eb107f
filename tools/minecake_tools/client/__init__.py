"""A client of the public API, which uses nothing that a game server could not."""
