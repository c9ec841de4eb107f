"""The `minecake` command: the local stack, the terminal player and the operator's tools."""
