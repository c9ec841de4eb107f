"""The web console is drawn on the server, and does everything through the operators' API."""
