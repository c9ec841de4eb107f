"""These modules talk to Postgres, NATS, Redis and HTTP, and know no rule of the game."""
