"""The operators' API and web console, on their own port and with their own keys."""
