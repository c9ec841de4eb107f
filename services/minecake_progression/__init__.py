"""The progression service keeps players, their sessions, and all that they climb and collect."""
