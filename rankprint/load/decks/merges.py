"""Shows a worksheet's merged cells as they look."""

from collections.abc import Iterator
from typing import NamedTuple

from rankprint.load.decks.cells import Merged, Row

_MOST_MERGED_COLUMNS = 64


class Merge(NamedTuple):
    top: int
    bottom: int
    left: int
    right: int


def with_merges(rows: Iterator[Row], merges: list[Merge]) -> Iterator[Row]:
    """Yields the rows as they look: a merged range shows its first value and hides the rest."""
    waiting = sorted(merges, reverse=True)
    covering: dict[Merge, str] = {}
    for row in rows:
        while waiting and waiting[-1].top <= row.line:
            merge = waiting.pop()
            if merge.left < _MOST_MERGED_COLUMNS and len(covering) < 2 * _MOST_MERGED_COLUMNS:
                covering[merge] = row.cells.get(merge.left, "") if merge.top == row.line else ""
        for merge, value in list(covering.items()):
            if merge.bottom < row.line:
                del covering[merge]
            else:
                _cover(row, merge, value)
        if row.cells:
            yield row


def _cover(row: Row, merge: Merge, value: str) -> None:
    first = merge.left + 1 if row.line == merge.top else merge.left
    for column in [column for column in row.cells if first <= column <= merge.right]:
        del row.cells[column]
    if value and row.line > merge.top:
        row.cells[merge.left] = Merged.of(value)
