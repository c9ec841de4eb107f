"""What players do together: jars and events, gangs, KOTH and airdrops."""
