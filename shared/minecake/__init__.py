"""What two or more MineCake services need: the runtime, the ledger, terrain, modifiers, config."""
