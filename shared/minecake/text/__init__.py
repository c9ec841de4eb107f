"""This package writes what players read: phrases, their templates in each language, and menus."""
