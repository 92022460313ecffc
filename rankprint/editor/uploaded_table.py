"""A table or one worksheet as it was handed in, and what its columns are likely to be."""

from collections.abc import Iterator, Mapping
from itertools import chain, islice
from typing import NamedTuple

from rankprint.diagnostics import RankprintError
from rankprint.editor.drafts import split_name
from rankprint.editor.edits.table_cards import separator_and_start
from rankprint.editor.edits.table_file import TableFile
from rankprint.editor.edits.text_file import TextFile
from rankprint.editor.game_view import WORKBOOKS
from rankprint.editor.refusals import Refusal, not_found
from rankprint.editor.request import Request
from rankprint.load.decks.cells import Row
from rankprint.load.decks.headings import ROWS_SEARCHED, Headings
from rankprint.load.decks.kinds import heading_key
from rankprint.load.decks.tables import Table
from rankprint.load.decks.text_deck import table_rows


class UploadedTable(NamedTuple):
    header: Row
    rows: list[Row]
    """Those below the header."""
    has_header: bool
    """False if `header` is only the first row, in which no heading is known."""
    headings: Headings
    sheet: str
    sheets: Mapping[str, Table]
    """The first rows of each worksheet that holds something. Other tables have none."""

    @property
    def columns(self) -> range:
        return range(max(max(row.cells) for row in (self.header, *self.rows[:ROWS_SEARCHED])) + 1)

    @property
    def worded_columns(self) -> list[int]:
        """Returns the columns that hold words, and not only numbers such as a row's own."""
        rows = self.rows[:ROWS_SEARCHED] or [self.header]
        cells = ((n, cell) for row in rows for n, cell in row.cells.items())
        return sorted({n for n, cell in cells if any(map(str.isalpha, cell))})

    @property
    def note_column(self) -> int | None:
        """Returns the column that is headed as a note, beside two others that hold words."""
        worded = self.worded_columns
        notes = (column for column in worded if self.key(column) in ("note", "notes"))
        return next(notes, None) if len(worded) == 3 else None

    @property
    def telling_sheets(self) -> list[str]:
        """Returns the worksheets that say their kind, all of which a game reads."""
        return [name for name, table in self.sheets.items() if table.own_kinds()]

    def key(self, column: int) -> str:
        return heading_key(self.header.cells.get(column, ""))

    def known_fields(self, kind: str | None) -> dict[int, str]:
        """Returns the fields that the headings give by themselves."""
        usable = kind if kind in self.headings.kinds.names else None
        try:
            return self.headings.columns(self.header, usable, "") if self.has_header else {}
        except RankprintError:
            return {}

    def is_readable_as(self, kind: str | None, fields: Mapping[int, str]) -> bool:
        """Says whether a game can be told by headings alone to read this worksheet so."""
        keys = [self.key(column) for column in self.columns]
        if any(not self.key(column) or keys.count(self.key(column)) > 1 for column in fields):
            return False
        if self.sheet in self.telling_sheets:
            return not kind or self.headings.kinds.within(self.sheet) in ([], [kind])
        # If none says its kind, a game reads the first worksheet that has headings.
        names = list(self.sheets)
        before = [self.sheets[name] for name in names[: names.index(self.sheet)]] if names else []
        said = {
            heading_key(c) for table in before for row in table.head for c in row.cells.values()
        }
        is_taken = any(table.header for table in before) or said & set(map(self.key, fields))
        return not (self.telling_sheets or is_taken)

    def as_csv(self, fields: Mapping[int, str], has_header: bool) -> bytes:
        """Returns these columns, below the names of their fields."""
        cards = self.rows if has_header else (self.header, *self.rows)
        rows = [[row.cells.get(column, "") for column in fields] for row in cards]
        file = TextFile("table", "\ufeff".encode())
        TableFile(file, "," if len(fields) > 1 else "").append_rows([list(fields.values()), *rows])
        return file.encode()


def read_upload(request: Request, name: str, sheet: str | None) -> UploadedTable:
    headings = request.headings()
    sheets: dict[str, Table] = {}
    if (suffix := split_name(name)[1]) in WORKBOOKS:
        from rankprint.load.decks.workbook_deck import visible_sheets

        with request.scratch() as scratch:
            (path := scratch / f"workbook{suffix}").write_bytes(request.upload)
            rests = visible_sheets(path)
            for each, rest in rests.items():
                sheets[each] = Table(islice(rest, ROWS_SEARCHED), name, headings, each)
            if sheet and sheet not in sheets:
                raise not_found(f'worksheet "{sheet}"')
            sheet = sheet or _likeliest(sheets)
            rows = list(chain(sheets[sheet].head, rests[sheet])) if sheet else []
    else:
        sheet, rows = "", list(_text_rows(TextFile(name, request.upload), headings))
    if not rows:
        raise Refusal("invalid", f'"{name}" holds nothing', "choose another file")
    header = headings.header_in(rows[:ROWS_SEARCHED])
    # A title above the table has a single cell.
    first = header or max(rows[:ROWS_SEARCHED], key=lambda row: len(row.cells) > 1)
    below = [row for row in rows if row.line > first.line]
    return UploadedTable(first, below, bool(header), headings, sheet, sheets)


def _likeliest(sheets: Mapping[str, Table]) -> str:
    return min(sheets, key=lambda n: (not sheets[n].own_kinds(), not sheets[n].header), default="")


def _text_rows(file: TextFile, headings: Headings) -> Iterator[Row]:
    separator, start = separator_and_start(file, headings)
    if file.name.lower().endswith(".txt") and separator != b"\t":
        lines = enumerate(file.text.split("\n"), 1)
        return (Row(number, {0: line}) for number, line in lines if line.strip())
    return table_rows(file.text[start:].encode(), separator, file.name)
