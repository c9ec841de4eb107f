"""The settings and pure rules that several services read: worlds, items, ranks, the pickaxe."""
