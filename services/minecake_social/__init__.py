"""The social service runs what players do together: jars, events, gangs, KOTH and airdrops."""
