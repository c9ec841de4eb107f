"""`minecake bench` measures the whole stack under load, through the public API."""
