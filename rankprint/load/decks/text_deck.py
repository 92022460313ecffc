"""Reads decks from delimited text (.csv, .tsv) and from one card a line (.txt)."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from itertools import islice
from pathlib import Path

from rankprint.diagnostics import Place, RankprintError, failure, problem
from rankprint.load import limits
from rankprint.load.decks.cards import CardMaker, clean
from rankprint.load.decks.headings import ROWS_SEARCHED, Headings, Row
from rankprint.load.decks.kinds import kind_in_names, no_kind
from rankprint.load.decks.tables import Doubtful, Table
from rankprint.load.files import read_utf8
from rankprint.load.yaml.nodes import Scalar

_SEPARATORS = (b",", b";", b"\t", b"|")
ONE_COLUMN = b"\0"  # which no decoded file holds
SEPARATOR_LINE = re.compile(rb'(?i)"?sep=([^\w\n"\x80-\xff])"?[,;\t ]*\n')
_CELLS = rb"""(?x) (?<![^%(end)s]) (?:
    (?P<sound> (?:
        (?<![^\n]) [^"]*\n                                             # lines without a quote
      | (?: "(?:[^"]++|"")*+" | (?!%(pad)s") [^%(end)s]*+ ) [%(end)s]  # a cell that csv can read
    )++ )
  | %(pad)s (?P<padded> "(?:[^"]++|"")*+" ) %(pad)s (?![^%(end)s])     #  "Well, who?"
  | (?P<quoting> %(pad)s "(?:[^"%(end)s]++|"")*+" [^%(end)s]*+ )       # "Weird" Al
  | %(pad)s (?P<unclosed> " )
)"""
_LOOKS_SEPARATED = re.compile(r"\t|;(?![\s)])|,(?![\s\"”’])(?<![0-9],(?=[0-9]))")
_ROW_BYTES = 1 << 20
_BLANK = " \t\n\xa0\u200b\u3000\ufeff"
_QUOTE_IT = 'put the whole cell in "double quotes", and write "" for each quote inside it'


def read_delimited(path: Path, maker: CardMaker) -> None:
    _read_table(_unfenced(read_utf8(path, maker.report)), path, maker)


def read_lines(path: Path, maker: CardMaker) -> None:
    data, file, headings = _unfenced(read_utf8(path, maker.report)), str(path), Headings(maker)
    # Excel saves "Unicode text" and "Text (tab delimited)" as .txt.
    header = headings.header_in(_head(data, b"\t", file)) if b"\t" in data else None
    if header and len(header.cells) > 1:
        _read_table(data, path, maker)
        return
    place = Place(file, 1)
    kind = headings.chosen_kind or kind_in_names([path.stem], headings.kinds, place)
    for index, typed in enumerate(_lines(data, file)):
        headed = headings.kinds.named(typed.text) if index == 0 else None
        if headed and kind in (None, headed) and not typed.text.rstrip().endswith(("?", "!")):
            kind, message = headed, f'"{clean(typed.text)}" is read as a heading, not as a card'
            maker.report.warning(
                "unused-rows", typed.place, message, "if it is a card, move it down"
            )
        elif kind is None:
            raise no_kind(place, headings.kinds)
        else:
            maker.count(typed.place)
            maker.add_text(kind, typed)


def _unfenced(data: bytes) -> bytes:
    """Removes the Markdown code block that text copied from a web page may still be in."""
    opening = re.match(rb"```\w*(?=\n)", data)
    if opening and data[-100:].rstrip().endswith(b"\n```"):
        return data[opening.end() : data.rindex(b"```")]
    return data


def _lines(data: bytes, file: str) -> Iterator[Scalar]:
    for line, typed in enumerate(BytesIO(data), 1):
        if (text := typed.decode("utf-8").strip()).strip(_BLANK):
            yield Scalar(text, Place(file, line))


def _read_table(data: bytes, path: Path, maker: CardMaker) -> None:
    file, headings = str(path), Headings(maker)
    if declared := SEPARATOR_LINE.match(data):
        # A spreadsheet does not show this line, so it is not a row.
        separator, data = declared[1], data[declared.end() :]
    else:
        separator = separator_of(data, file, headings)
    Table(table_rows(data, separator, file), file, headings).read(path.stem, maker)


def _head(data: bytes, separator: bytes, file: str) -> list[Row]:
    rows: list[Row] = []
    # The real reading reports what is wrong, if this turns out to be the separator.
    with suppress(RankprintError):
        start = data[:_ROW_BYTES].decode("utf-8", "ignore").encode()
        rows.extend(islice(table_rows(start, separator, file), ROWS_SEARCHED))
    return rows


def separator_of(data: bytes, file: str, headings: Headings) -> bytes:
    """Returns the separator that gives the most known headings, or else is on most lines."""

    def merit(separator: bytes) -> tuple[int, bool, int]:
        rows = _head(data, separator, file)
        if header := headings.header_in(rows):
            divided = header.width > 1 or separator == ONE_COLUMN
            return headings.known_in(header), divided, header.width
        tight = sum(row.width > 1 and row.cells.get(1, "")[:1] != " " for row in rows)
        return 0, separator == ONE_COLUMN or tight * 2 > len(rows), tight

    return max((ONE_COLUMN, *_SEPARATORS), key=merit)


def table_rows(data: bytes, separator: bytes, file: str) -> Iterator[Row]:
    """Yields the rows that hold something, numbered as a spreadsheet would number them."""
    number, typed = 0, b""

    def lines() -> Iterator[str]:
        nonlocal typed
        for typed, line in zip(BytesIO(data), BytesIO(_requoted(data, separator)), strict=True):
            if len(typed) > _ROW_BYTES:
                raise limits.field_too_large(Place(file, number + 1))
            yield line.decode("utf-8")

    try:
        for cells in csv.reader(lines(), delimiter=separator.decode(), strict=True):
            number += 1
            if len(cells) > limits.COLUMNS:
                raise limits.too_many(Place(file, number), limits.COLUMNS, "columns")
            if separator == ONE_COLUMN and cells == [typed.decode().rstrip("\n")]:
                cells = [_unquoted_line(cells[0], Place(file, number, 1))]
            if filled := {column: cell for column, cell in enumerate(cells) if cell.strip(_BLANK)}:
                yield Row(number, filled, len(cells))
    except csv.Error as error:
        if "field limit" in str(error):
            raise limits.field_too_large(Place(file, number + 1)) from None
        message = "a cell in this row starts with a quote and does not end with one"
        raise failure("bad-table", Place(file, number + 1), message, _QUOTE_IT) from None


def _requoted(data: bytes, separator: bytes) -> bytes:
    """Returns the table with the quotes that people type by hand put as `csv` expects them.

    Spaces around a quoted cell go, and a cell that only starts with a quotation keeps its quotes.
    """

    def mend(found: re.Match[bytes]) -> bytes:
        if found["quoting"]:
            return b'"%s"' % found["quoting"].replace(b'"', b'""')
        return found["sound"] or found["padded"] or found["unclosed"]

    if b'"' not in data:
        return data
    padding = b"" if separator == b" " else b"[ ]*+"
    return re.sub(_CELLS % {b"end": re.escape(separator + b"\n"), b"pad": padding}, mend, data)


def _unquoted_line(text: str, place: Place) -> str:
    """Returns a cell of a one-column table, marked as doubtful if it could be two cells."""
    if found := _LOOKS_SEPARATED.search(text.strip()):
        message = f"the table has one column, and the {found[0]!r} here could start another"
        hint = f"give each column a heading, or {_QUOTE_IT}"
        return Doubtful.of(text, problem("bad-table", place, message, hint))
    return text
