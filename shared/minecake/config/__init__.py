"""The configuration is YAML files, which are checked whole, then versioned in Postgres."""
