"""Knows the bullets and numbers that stand before the items of a list."""

import re

# Word's bullets lie from U+F020 to U+F0FF. Letters may be a word, so they count only before a tab.
LIST_MARK = re.compile(
    r"^(?:[-–•·*▪■●○◦\uf020-\uf0ff]\s|\(?[0-9]+[.)]\s|o\t|\(?(?:[a-zA-Z]|[ivx]+|[IVX]+)[.)]\t"
    r"|(?:[0-9]+\.){2,}\t)\s*"
)
