"""`minecake play` plays the game in a terminal, through the public API alone."""
