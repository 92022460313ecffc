"""Knows the bullets and numbers that stand before the items of a list."""

import re

# U+F0B7 is Word's bullet. A letter may be a word, so it is a mark only before a tab.
LIST_MARK = re.compile(r"^(?:[-–•·*▪●◦\uf0b7]\s|\(?[0-9]+[.)]\s|o\t|\(?[a-z][.)]\t)\s*")
