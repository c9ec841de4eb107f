"""`minecake play`: the game in a terminal, through the public API alone."""
