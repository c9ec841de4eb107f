"""The kernel holds what two or more services need: runtime, ledger, terrain, modifiers, config."""
