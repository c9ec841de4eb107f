"""Weapons, armour and set pieces, as every service sees them. Economy writes them."""
