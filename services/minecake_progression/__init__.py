"""Players, their sessions, and all that they climb and collect."""
