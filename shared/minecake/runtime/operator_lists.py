"""Operators search their lists, and read them a page at a time."""

PAGE = 50
"""An operator's list has at most this many rows."""


def search_text(typed: str) -> str:
    """Cut what an operator searches for. A text that cannot be printed finds nothing."""
    text = typed.strip()[:64]
    return text if text.isprintable() else "\n"


def searchable(text: str) -> str:
    """Return the SQL that strips the accents from a name's key, which is given as SQL too."""
    return f"""(
        CASE WHEN octet_length({text}) = length({text}) THEN {text} ELSE translate(
            replace(replace(
                regexp_replace(normalize({text}, NFKD), '[\\u0300-\\u036f]', '', 'g'),
            'œ', 'oe'), 'æ', 'ae'),
        'øłđ\u0131', 'oldi') END
    )"""


def rows_before(page: int) -> int:
    """Count the rows before a page of an operator's list. Pages start at 1, and 0 is the first."""
    return max(page - 1, 0) * PAGE
