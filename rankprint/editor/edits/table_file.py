"""Sets cells, and adds and removes rows, in delimited text."""

import re
from collections.abc import Mapping, Sequence

from rankprint.editor.edits.text_file import TextFile


class TableFile:
    """Rows count from 1 as a spreadsheet shows them, and columns from 0."""

    def __init__(self, file: TextFile, separator: str, start: int = 0, quotes: bool = True) -> None:
        """A table of one column has the separator "". A list of lines has no `quotes` either."""
        self.file, self.separator, self._start, self._quotes = file, separator, start, quotes
        self._find_rows()

    def _find_rows(self) -> None:
        ends = re.escape(self.separator) + r"\n"
        quoted = rf' *+"(?:[^"]++|""|(?!))*+" *+(?![^{ends}])|' if self._quotes else ""
        cell = rf"(?:{quoted}[^{ends}]*+)"
        self._cell = re.compile(cell)
        others = f"(?:{re.escape(self.separator)}{cell}|(?!))*+" if self.separator else ""
        row = f"({cell}{others})"
        found = re.compile(row + r"(?:\n|\Z)").finditer(self.file.text, self._start)
        self._rows = [each.span(1) for each in found]

    @property
    def row_count(self) -> int:
        return sum(start < len(self.file.text) for start, _ in self._rows)

    def _cells(self, row: int) -> list[tuple[int, int]]:
        (at, end), cells = self._rows[row - 1], []
        while at <= end and (found := self._cell.match(self.file.text, at, end)):
            cells.append(found.span())
            at = found.end() + 1
        return cells

    def cells(self, row: int) -> list[str]:
        typed = (self.file.text[start:end] for start, end in self._cells(row))
        return [self._unquoted(cell) for cell in typed]

    def _unquoted(self, cell: str) -> str:
        found = self._quotes and re.fullmatch(r' *"((?:[^"]|"")*)" *', cell)
        return found[1].replace('""', '"') if found else cell

    def _spell(self, text: str, old: str = "") -> str:
        # In a single column, a comma could be taken for the start of another.
        special = '"\n' + (self.separator or ",;\t|")
        if self._quotes and (any(c in text for c in special) or self._unquoted(old) != old):
            return '"' + text.replace('"', '""') + '"'
        return text

    def set_cells(self, row: int, values: Mapping[int, str]) -> None:
        """Changes a row. Later rows move, so several rows are changed from the last upwards."""
        cells, (start, end) = self._cells(row), self._rows[row - 1]
        length = len(self.file.text)
        added = range(len(cells), max((c for c, text in values.items() if text), default=0) + 1)
        self.file.splice(
            end, end, "".join(self.separator + self._spell(values.get(c, "")) for c in added)
        )
        for column in sorted((c for c in values if c < len(cells)), reverse=True):
            old = self.file.text[slice(*cells[column])]
            if self._unquoted(old).strip() != values[column]:
                self.file.splice(*cells[column], self._spell(values[column], old))
        self._rows[row - 1] = start, end + len(self.file.text) - length

    def replace_row(self, row: int, cells: Sequence[str]) -> None:
        self.file.splice(*self._rows[row - 1], self.separator.join(map(self._spell, cells)))
        self._find_rows()

    def remove_row(self, row: int) -> None:
        self.file.remove_lines(*self._rows[row - 1])

    def append_rows(self, rows: Sequence[Sequence[str]]) -> int:
        """Adds rows at the end, and returns the number of the last."""
        self.file.append("\n".join(self.separator.join(map(self._spell, row)) for row in rows))
        self._find_rows()
        return self.row_count

    def add_headings(self, header: int, width: int, headings: Sequence[str]) -> None:
        """Adds columns to the right of the first `width`."""
        self.set_cells(header, dict(enumerate(headings, width)))
        self._find_rows()

    def add_header(self) -> int:
        """Heads a single column that has no heading, and returns the header's row."""
        index = next(n for n, row in enumerate(self._rows) if self.file.text[slice(*row)].strip())
        self.file.splice(self._rows[index][0], self._rows[index][0], "text\n")
        self._find_rows()
        return index + 1

    def allow_columns(self, separator: str) -> None:
        """Makes room for a second column, by quoting the cells that would otherwise be cut."""
        rows = [(span, self.file.text[slice(*span)]) for span in self._rows]
        typed = [(span, cell) for span, cell in rows if self._unquoted(cell) == cell]
        self.separator, self._quotes = separator, True
        for span, cell in reversed(typed):
            if separator in cell or cell.lstrip().startswith('"'):
                self.file.splice(*span, self._spell(cell))
        self._find_rows()
