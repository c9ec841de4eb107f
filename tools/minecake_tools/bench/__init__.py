"""`minecake bench`: the whole stack under load, through the public API."""
