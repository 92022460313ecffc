"""Reads decks from delimited text (.csv, .tsv) and from one card a line (.txt).

The `csv` module is not used: it drops the quotes of `"Honest" Abe` or else refuses stray spaces
beside quotes, and its limit on a field's length is set for the whole process.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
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
_ONE_COLUMN = b"\0"  # which no decoded file holds
_SEPARATOR_LINE = re.compile(rb'(?i)"?sep=([^\w\n"\x80-\xff])"?[,;\t ]*\n')
_QUOTED = re.compile(rb' *+"((?:[^"]++|"")*+)" *+')
_LOOKS_SEPARATED = re.compile(r"\t|;(?![\s)])|,(?![\s\"”’])(?<![0-9],(?=[0-9]))")
_FIELD_BYTES = 8 * limits.FIELD_CHARACTERS
_ROW_BYTES = 1 << 20
_BLANK = " \t\n\xa0\u200b\u3000\ufeff"
_QUOTE_IT = 'put the whole cell in "double quotes", and write "" for each quote inside it'


def read_delimited(path: Path, maker: CardMaker) -> None:
    _read_table(_unfenced(read_utf8(path)), path, maker)


def read_lines(path: Path, maker: CardMaker) -> None:
    data, file, headings = _unfenced(read_utf8(path)), str(path), Headings(maker)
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
    """Text copied from a chat or a web page may still be in its Markdown code block."""
    opening = re.match(rb"```\w*(?=\n)", data)
    if opening and data[-100:].rstrip().endswith(b"\n```"):
        return data[opening.end() : data.rindex(b"```")]
    return data


def _lines(data: bytes, file: str) -> Iterator[Scalar]:
    line, previous = 1, 0
    for found in re.finditer(rb"\S.*", data):
        line, previous = line + data.count(b"\n", previous, found.start()), found.end()
        place = Place(file, line)
        if found.end() - found.start() > _FIELD_BYTES:
            raise limits.field_too_large(place)
        if (text := found[0].decode("utf-8").strip()).strip(_BLANK):
            yield Scalar(text, place)


def _read_table(data: bytes, path: Path, maker: CardMaker) -> None:
    file, headings = str(path), Headings(maker)
    if declared := _SEPARATOR_LINE.match(data):
        # A spreadsheet does not show this line, so it is not a row.
        separator, data = declared[1], data[declared.end() :]
    else:
        separator = _separator(data, file, headings)
    Table(_rows(data, separator, file), file, headings).read(path.stem, maker)


def _head(data: bytes, separator: bytes, file: str) -> list[Row]:
    rows: list[Row] = []
    # The real reading reports what is wrong, if this turns out to be the separator.
    with suppress(RankprintError):
        for row in _rows(data[:_ROW_BYTES].decode("utf-8", "ignore").encode(), separator, file):
            rows.append(row)
            if len(rows) == ROWS_SEARCHED:
                break
    return rows


def _separator(data: bytes, file: str, headings: Headings) -> bytes:
    """The one that gives the most known headings, or else that is on nearly every line."""

    def merit(separator: bytes) -> tuple[int, bool, int]:
        rows = _head(data, separator, file)
        if header := headings.header_in(rows):
            divided = header.width > 1 or separator == _ONE_COLUMN
            return headings.known_in(header), divided, header.width
        tight = sum(row.width > 1 and row.cells.get(1, "")[:1] != " " for row in rows)
        return 0, separator == _ONE_COLUMN or tight * 2 > len(rows), tight

    return max((_ONE_COLUMN, *_SEPARATORS), key=merit)


def _rows(data: bytes, separator: bytes, file: str) -> Iterator[Row]:
    empty_rows = re.compile(rb"[\n \t%s]*\n" % re.escape(separator))
    start = line = 0
    while start < len(data):
        if skipped := empty_rows.match(data, start):
            line, start = line + data.count(b"\n", start, skipped.end()), skipped.end()
        line += 1
        end = _line_end(data, start)
        if end - start > _ROW_BYTES:
            raise limits.field_too_large(Place(file, line))
        if data.find(b'"', start, end) < 0 and separator != _ONE_COLUMN:
            cells = data[start:end].decode("utf-8").split(separator.decode())
        else:
            cells, end = _split_with_quotes(data, start, separator, Place(file, line))
        start = end + 1
        if len(cells) > limits.COLUMNS:
            raise limits.too_many(Place(file, line), limits.COLUMNS, "columns")
        if filled := {column: cell for column, cell in enumerate(cells) if cell.strip(_BLANK)}:
            yield Row(line, filled, len(cells))


def _line_end(data: bytes, start: int) -> int:
    end = data.find(b"\n", start)
    return end if end >= 0 else len(data)


def _split_with_quotes(
    data: bytes, start: int, separator: bytes, place: Place
) -> tuple[list[str], int]:
    cells: list[str] = []
    line_end = _line_end(data, start)
    while len(cells) <= limits.COLUMNS:
        here = place._replace(column=len(cells) + 1)
        quoted = _QUOTED.match(data, start)
        if quoted and data[quoted.end() : quoted.end() + 1] in (separator, b"\n", b""):
            end = quoted.end()
            if end - start > _FIELD_BYTES:
                raise limits.field_too_large(here)
            cells.append(quoted[1].replace(b'""', b'"').decode("utf-8"))
            line_end = _line_end(data, end) if end > line_end else line_end
        else:
            end = data.find(separator, start, line_end)
            end = end if end >= 0 else line_end
            if end - start > _FIELD_BYTES:
                raise limits.field_too_large(here)
            closed = quoted is not None and quoted.end() <= end
            cells.append(_unquoted(data[start:end].decode("utf-8"), closed, separator, here))
        if end == line_end:
            break
        start = end + 1
    return cells, line_end


def _unquoted(text: str, closed: bool, separator: bytes, place: Place) -> str:
    if text.lstrip(" ").startswith('"') and not closed:
        message = "this cell starts with a quote and does not end with one"
        raise failure("bad-table", place, message, _QUOTE_IT)
    if separator == _ONE_COLUMN and (found := _LOOKS_SEPARATED.search(text.strip())):
        message = f"the table has one column, and the {found[0]!r} here could start another"
        hint = f"give each column a heading, or {_QUOTE_IT}"
        return Doubtful.of(text, problem("bad-table", place, message, hint))
    return text
