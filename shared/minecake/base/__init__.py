"""These are the values that everything else is made of. Nothing here does any I/O."""
