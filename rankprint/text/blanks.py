"""Shortens a blank or a rule, such as a row of underscores, to what its line has room for."""

import re

from rankprint.text.rich_text import Look

SHORTEST = 4
ROW = re.compile(rf"([_＿.…·\-–—―─=])\1{{{SHORTEST},}}")


def shortened(text: str, looks: tuple[Look, ...], length: int) -> tuple[str, tuple[Look, ...]]:
    """Returns the text and its looks with no row of more than `length` characters."""
    for row in reversed(list(ROW.finditer(text))):
        start, stop = min(row.start() + length, row.end()), row.end()
        text, looks = text[:start] + text[stop:], looks[:start] + looks[stop:]
    return text, looks
