"""The ledger is the only code that moves value. Any service calls it inside its own transaction."""
