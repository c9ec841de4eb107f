"""The catalogue holds the worlds, items, ranks and currencies of one configuration."""
