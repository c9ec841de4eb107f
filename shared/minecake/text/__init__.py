"""What players read: phrases, their templates in each language, and menus."""
