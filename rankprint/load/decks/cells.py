"""A table's rows and cells. A cell is its text, and some cells carry more."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple, TypeAlias

from rankprint.diagnostics import Diagnostic, Place, Report
from rankprint.model.markup import Stretch, marked_up

BLANK = " \t\n\xa0\u200b\u3000\ufeff"
_SCRIPTS = {
    "superscript": str.maketrans("0123456789+-=()n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁿ"),
    "subscript": str.maketrans("0123456789+-=()", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎"),
}
_SAME_ON_THE_LINE = re.compile(r"\s*(st|nd|rd|th|e|er|re|ème|o|a|TM|[®™©ºª°*])?\s*")


class Row(NamedTuple):
    line: int
    cells: dict[int, str]
    """Only the cells that hold something are here, by column from 0."""
    width: int = 0
    """A line of delimited text has this many cells, empty ones included."""


CellPictures: TypeAlias = dict[tuple[int, int], Callable[[], Path]]
"""By line and column, a function that unpacks the picture there. Reading a picture removes it."""


class Doubtful(str):
    """This cell has a problem, which matters only if its column is used."""

    problem: Diagnostic

    @classmethod
    def of(cls, text: str, problem: Diagnostic) -> "Doubtful":
        cell = cls(text)
        cell.problem = problem
        return cell


class Merged(str):
    """This cell is merged with the one above it, and shows that one's value."""

    source: str

    @classmethod
    def of(cls, source: str) -> "Merged":
        cell = cls(source)
        cell.source = source
        return cell


class Look(NamedTuple):
    bold: bool = False
    italic: bool = False
    struck: bool = False
    script: str = ""
    """This is `superscript`, `subscript` or empty."""


Runs: TypeAlias = Sequence[tuple[str, Look]]
PLAIN = Look()


class Formatted(str):
    """Some of this cell's text has a look of its own."""

    runs: Runs

    def text_for(self, is_rich: bool, place: Place, problems: Report) -> str:
        """Returns markup for a rich field, or else the text, and warns of meaning that is lost."""
        for text, look in self.runs:
            shown = text.strip()[:40]
            if look.struck and shown and not is_rich:
                message = f'"{shown}" is struck out in its cell, and is printed as ordinary text'
                hint = 'delete it, or give the field the type "rich" in its layout'
                problems.warning("lost-formatting", place, message, hint)
            if look.script and not _SAME_ON_THE_LINE.fullmatch(text):
                message = f'"{shown}" is a {look.script} in its cell, and is printed on the line'
                typed = shown.translate(_SCRIPTS[look.script])
                hint = f'type "{typed}" in its place' if typed != shown else "write it another way"
                problems.warning("lost-formatting", place, message, hint)
        if not is_rich:
            return str(self)
        return marked_up(Stretch(t, look.bold, look.italic, look.struck) for t, look in self.runs)


def with_script_letters(text: str, look: Look) -> tuple[str, Look]:
    """Returns the run as plain letters, if Unicode has a raised or lowered form of each."""
    if look.script and all(ord(c) in _SCRIPTS[look.script] for c in text.strip()):
        return text.translate(_SCRIPTS[look.script]), look._replace(script="")
    return text, look


def cell_of(runs: Runs) -> str:
    """Returns the cell that these runs of text make."""
    text = "".join(text for text, _ in runs)
    if all(look == PLAIN for _, look in runs):
        return text
    cell = Formatted(text)
    cell.runs = runs
    return cell


def column_letters(column: int) -> str:
    letters, number = "", column + 1
    while number:
        number, digit = divmod(number - 1, 26)
        letters = chr(ord("A") + digit) + letters
    return letters
