"""The `minecake` command runs the local stack, the terminal player and the operator's tools."""
