"""The web console. It is drawn on the server, and does everything through the operators' API."""
