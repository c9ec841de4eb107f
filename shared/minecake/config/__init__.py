"""The game's configuration: YAML files, checked whole, then stored and versioned in Postgres."""
