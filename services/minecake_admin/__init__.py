"""The admin service has the operators' API and web console, with their own port and keys."""
