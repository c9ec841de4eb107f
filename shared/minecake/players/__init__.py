"""This package reads players as every service sees them, and alone writes their table."""
