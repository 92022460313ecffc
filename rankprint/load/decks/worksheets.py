"""What the readers of .xlsx and .ods files have in common."""

from collections.abc import Iterator
from typing import NamedTuple, Protocol

from rankprint.diagnostics import Place, Report
from rankprint.load.decks.archive import Archive
from rankprint.load.decks.cells import Row


class Worksheet(NamedTuple):
    name: str
    part: str
    """Its workbook finds it by this."""
    hidden: bool


class Worksheets(Protocol):
    archive: Archive
    sheets: list[Worksheet]

    def rows(self, sheet: Worksheet, report: Report) -> Iterator[Row]:
        """Yields the rows that hold something, with merged cells filled in."""

    def pictures(self, sheet: Worksheet) -> Iterator[tuple[tuple[int, int], str]]:
        """Yields the line and column of each picture, and the part of the archive that holds it."""


def warn_of_hidden_rows(first: Place, report: Report) -> None:
    message = "hidden rows are read like the others, and this is the first"
    hint = "to leave cards out, give them a count of 0, or tag them and use --skip-tag"
    report.warning("hidden-rows", first, message, hint)
