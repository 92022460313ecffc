"""Changes the cards of a CSV, TSV or text file, and adds the columns that they come to need."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import islice

from rankprint.diagnostics import Place, RankprintError
from rankprint.editor.edits.table_file import TableFile
from rankprint.editor.edits.text_file import TextFile
from rankprint.editor.refusals import cannot_edit
from rankprint.load.decks.cells import Row
from rankprint.load.decks.headings import ROWS_SEARCHED, Headings
from rankprint.load.decks.text_deck import ONE_COLUMN, SEPARATOR_LINE, separator_of, table_rows
from rankprint.load.yaml.nodes import Scalar
from rankprint.model.game import Card, TableHead

_HEAD = 1 << 14
_FENCE = re.compile(r"```\w*(?=\n)")


def separator_and_start(file: TextFile, headings: Headings) -> tuple[bytes, int]:
    """Returns a table's separator, and the offset of its first row."""
    fence = _FENCE.match(file.text) if file.text.rstrip().endswith("\n```") else None
    start = fence.end() if fence else 0
    head = file.text[start : file.line_end(start + _HEAD)].encode()
    if declared := SEPARATOR_LINE.match(head):
        return declared[1], start + declared.end()
    return separator_of(head, file.name, headings), start


def first_rows(file: TextFile, separator: bytes, start: int) -> list[Row]:
    rows: list[Row] = []
    head = file.text[start : file.line_end(start + _HEAD)].encode()
    # The head may end inside a cell.
    with suppress(RankprintError):
        rows.extend(islice(table_rows(head, separator, file.name), ROWS_SEARCHED))
    return rows


class TableCards:
    """A change moves what follows it, so cards are changed from the last upwards."""

    def __init__(
        self,
        file: TextFile,
        headings: Headings,
        heads: Sequence[TableHead],
        first_card: int,
        form: tuple[bytes, int],
    ) -> None:
        """`heads` are the headers that reading found, and `first_card` is the first card's row.

        `form` is what `separator_and_start` gives.
        """
        self._file, self._headings = file, headings
        by_line = {head.place.line or 0: dict(head.headings) for head in heads}
        # A header that reading made up stands on the first card's row.
        self._headers = [Row(line, cells) for line, cells in by_line.items() if line != first_card]
        self._has_sections = len(heads) > 1
        self._is_list = file.name.lower().endswith(".txt") and not heads
        separator, start = (ONE_COLUMN, 0) if self._is_list else form
        separator = b"" if separator == ONE_COLUMN else separator
        self._table = TableFile(file, separator.decode(), start, quotes=not self._is_list)
        if self._is_list:
            above = ((row, self._table.cells(row)[0].strip()) for row in range(1, first_card))
            self._headers = [Row(row, {0: cell}) for row, cell in above if cell][-1:]
        self.added_rows, self._has_new_columns = 0, False

    def new_heads(self, file: str) -> list[TableHead]:
        """Returns the headers as reading would now find them, or none if they are as before."""
        headers = self._headers if self._has_new_columns else []
        return [TableHead(Place(file, header.line), header.cells, None) for header in headers]

    @property
    def takes_rows(self) -> bool:
        """Says whether a row at the end would be read under the same headings as the others."""
        return not self._has_sections and not self._file.text.rstrip().endswith("```")

    def make_room(self, card: Card, values: Mapping[str, str]) -> None:
        """Adds the columns that a change needs. This comes before any row is changed."""
        self._columns(card.place.line or 0, card.kind, _needed([values], self._is_list))

    def change(self, card: Card, values: Mapping[str, str]) -> dict[str, Scalar]:
        """Sets fields, and returns all that the card then has."""
        columns = self._columns(card.place.line or 0, card.kind, ())
        row = (card.place.line or 0) + self.added_rows
        self._table.set_cells(row, {columns[n]: text for n, text in values.items() if n in columns})
        return self._fields(card.place.file, row, columns)

    def _fields(self, file: str, row: int, columns: Mapping[str, int]) -> dict[str, Scalar]:
        cells = self._table.cells(row)
        return {
            name: Scalar(cells[column], Place(file, row, column + 1))
            for name, column in columns.items()
            if column < len(cells) and name != "kind"
        }

    def remove(self, card: Card) -> None:
        self._table.remove_row((card.place.line or 0) + self.added_rows)

    def add(self, file: str, kind: str, cards: Sequence[Mapping[str, str]]) -> dict[str, Scalar]:
        """Adds rows at the end, and returns the fields of the last."""
        columns = self._columns(len(self._file.text), kind, _needed(cards, self._is_list))
        names = {column: name for name, column in columns.items()}
        width = len(self._table.cells(self._headers[-1].line)) if self._headers else 1
        filled = ({**card, "kind": kind} for card in cards)
        rows = [[card.get(names.get(n, ""), "") for n in range(width)] for card in filled]
        return self._fields(file, self._table.append_rows(rows), columns)

    def _columns(self, line: int, kind: str, needed: Iterable[str]) -> dict[str, int]:
        """Returns the column of each field, for the row at `line`."""
        header = next((h for h in reversed(self._headers) if h.line < line + self.added_rows), None)
        columns = {"text": 0}
        if header:
            found = self._headings.columns(header, kind, self._file.name)
            columns = {name: column for column, name in found.items()}
        if missing := [name for name in needed if name not in columns]:
            return self._add_columns(header, kind, missing)
        return columns

    def _add_columns(self, header: Row | None, kind: str, names: list[str]) -> dict[str, int]:
        table, self._has_new_columns = self._table, True
        if not table.separator:
            table.allow_columns("," if self._file.name.lower().endswith(".csv") else "\t")
        if header is None:
            self.added_rows, header = 1, Row(table.add_header(), {0: "text"})
            self._headers = [header]
        width = len(table.cells(header.line))
        table.add_headings(header.line, width, names)
        header.cells.update(enumerate(names, width))
        found = self._headings.columns(header, kind, self._file.name)
        if unread := set(names) - set(found.values()):
            raise cannot_edit(self._file.name, f'cannot have a column "{min(unread)}"')
        return {name: column for column, name in found.items()}


def _needed(cards: Sequence[Mapping[str, str]], is_list: bool) -> list[str]:
    names = [name for card in cards for name, text in card.items() if text]
    # Only a table can quote a line break, and a second column makes a list a table.
    if is_list and any("\n" in text for card in cards for text in card.values()):
        names.append("id")
    return list(dict.fromkeys(names))
