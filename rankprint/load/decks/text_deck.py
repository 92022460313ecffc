"""Reads decks from delimited text (.csv, .tsv) and from one card a line (.txt)."""

import csv
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from io import BytesIO
from itertools import islice
from pathlib import Path

from rankprint.diagnostics import Place, RankprintError, failure, problem
from rankprint.load import limits
from rankprint.load.decks.anki import AnkiExport
from rankprint.load.decks.cards import CardMaker
from rankprint.load.decks.cells import BLANK, Doubtful, Row
from rankprint.load.decks.headings import ROWS_SEARCHED, Headings
from rankprint.load.decks.kinds import FLASHCARDS, kind_in_names, no_kind
from rankprint.load.decks.pairs import SEPARATORS, PairList, with_backs
from rankprint.load.decks.synonyms import ANSWER
from rankprint.load.decks.tables import TWO_SIDES, Table, is_among_pairs, warn_of_heading
from rankprint.load.files import read_utf8
from rankprint.load.yaml.nodes import Scalar

_SEPARATORS = (b",", b";", b"\t", b"|")
ONE_COLUMN = b"\0"  # which no decoded file holds
SEPARATOR_LINE = re.compile(rb'(?i)"?sep=([^\w\n"\x80-\xff])"?[,;\t ]*\n')
_CELLS = rb"""(?x) (?<![^%(end)s]) (?:
    (?P<sound> (?:
        (?<![^\n]) [^"]*\n                                                  # lines without a quote
      | (?: "(?:[^"]++|""|(?!))*+" | (?!%(pad)s") [^%(end)s]*+ ) [%(end)s]  # a cell that csv reads
      |(?!))++ )
  | %(pad)s (?P<padded> "(?:[^"]++|""|(?!))*+" ) %(pad)s (?![^%(end)s])     #  "Well, who?"
  | (?P<quoting> %(pad)s "(?:[^"%(end)s]++|""|(?!))*+" [^%(end)s]*+ )       # "Weird" Al
  | %(pad)s (?P<unclosed> " )
)"""
_LOOKS_SEPARATED = re.compile(r"\t|;(?![\s)])|,(?![\s\"”’])(?<![0-9],(?=[0-9]))")
_AFTER_AN_END = re.compile(r"\t|[?!][,;]|[,;](?:[0-9]*|[,;].*)$")
_QUOTED_CELL = re.compile(
    rb"""(?xm) (?:^|\t) " [^"\t\n]*+ (?: "" | [\t\n] [^"]*+ "(?:$|\t) )  # with a quote, tab or line
      | \A (?: "[^"\n]*+" \t "[^"\n]*+" \n ){2}                          # or every cell in quotes
    """
)
_HTML = re.compile(rb"<br ?/?>|</(?:b|i|u|div|span)>|&(?:nbsp|amp|quot);|<img src=")
_ROW_BYTES = 1 << 20
_QUOTE_IT = 'put the whole cell in "double quotes", and write "" for each quote inside it'


def read_text_deck(path: Path, maker: CardMaker) -> None:
    data, file, headings = _unfenced(read_utf8(path, maker.report)), str(path), Headings(maker)
    anki = AnkiExport(data)
    if not anki.settings and (path.suffix.lower() != ".txt" or _has_headings(data, file, headings)):
        _read_table(data, path, maker, headings)
        return
    kind = headings.chosen_kind or kind_in_names([path.stem], headings.kinds, Place(file, 1))
    # A game's own layout named "flashcards" may have no answer.
    are_flashcards = kind == FLASHCARDS and ANSWER in maker.fields_of([kind])
    may_be_flashcards = are_flashcards or not (kind or _starts_with_kind(data, headings))
    pairs = PairList(data, file)
    if anki.settings:
        rows = anki.notes(table_rows(anki.table, anki.separator, file), file, maker.report)
        header, back = anki.header(), anki.back
    elif separator := pairs.separator(SEPARATORS if are_flashcards else "\t", may_be_flashcards):
        if separator == "\t" and _QUOTED_CELL.search(data):
            rows = table_rows(data, b"\t", file)
        else:
            rows = pairs.joined_rows(separator) if may_be_flashcards else pairs.rows(separator)
        if may_be_flashcards:
            _warn_of_html(data, file, maker)
        header, back = TWO_SIDES, 1
    elif may_be_flashcards and not kind and pairs.separator(SEPARATORS, may_run_on=False):
        raise no_kind(
            Place(file, 1), headings.kinds, f"for fronts and backs, add --kind {FLASHCARDS}"
        )
    else:
        _read_lines(_lines(data), kind, file, headings, maker)
        return
    if may_be_flashcards and not headings.has_chosen(ANSWER):
        rows = with_backs(rows, back, file, maker.report)
    Table(rows, file, headings, header=header).read(path.stem, maker)


def _has_headings(data: bytes, file: str, headings: Headings) -> bool:
    """Tells whether a .txt file is a table, as Excel's "Unicode text" and nanDECK's lists are."""
    head = _head(data, b"\t", file) if b"\t" in data else []
    header = headings.header_in(head)
    if header and len(header.cells) > 1:
        return not is_among_pairs(header, head, headings)
    for head in (_head(data, separator, file) for separator in (b",", b";")):
        # A sentence has a space after its comma.
        is_tight = head and not any(cell[0] == " " for cell in head[0].cells.values())
        if is_tight and headings.known_in(head[0]) > 1 and headings.names_cards(head[0]):
            return len(head) > 1 and all(row.width == head[0].width for row in head)
    return False


def _starts_with_kind(data: bytes, headings: Headings) -> bool:
    return any(map(headings.kind_alone, islice(_lines(data), 1)))


def _warn_of_html(data: bytes, file: str, maker: CardMaker) -> None:
    """Warns of an export from an older Anki, which does not say that it is HTML."""
    if b"\t" in data and (found := _HTML.search(data)):
        place = Place(file, data.count(b"\n", 0, found.start()) + 1)
        message = f'"{found[0].decode()}" looks like HTML, and is printed as it stands'
        hint = "if the file is from Anki, put #html:true on a new first line"
        maker.report.warning("garbled-text", place, message, hint)


def _read_lines(
    rows: Iterable[Row], kind: str | None, file: str, headings: Headings, maker: CardMaker
) -> None:
    """Reads a card from each line. A line that is only a kind's name may head the next ones."""
    for index, (row, heads) in enumerate(headings.sections(rows, -1)):
        named = headings.kind_alone(row) if heads else None
        # A line cannot give a tile its picture, so "Tiles" among other lines is a card.
        if named and (maker.needs_only_text(named) if index else kind in (None, named)):
            kind = headings.chosen_kind or named
            # In a text file, a heading looks no different from a card.
            warn_of_heading(row, file, maker)
        elif kind is None:
            raise no_kind(Place(file, 1), headings.kinds)
        else:
            maker.count(place := Place(file, row.line))
            maker.add_text(kind, Scalar(row.cells[0], place))


def _unfenced(data: bytes) -> bytes:
    """Removes the Markdown code block that text copied from a web page may still be in."""
    opening = re.match(rb"```\w*(?=\n)", data)
    if opening and data[-100:].rstrip().endswith(b"\n```"):
        return data[opening.end() : data.rindex(b"```")]
    return data


def _lines(data: bytes) -> Iterator[Row]:
    for line, typed in enumerate(BytesIO(data), 1):
        if (text := typed.decode("utf-8").strip()).strip(BLANK):
            yield Row(line, {0: text})


def _read_table(data: bytes, path: Path, maker: CardMaker, headings: Headings) -> None:
    file = str(path)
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
            below = headings.sections((row for row in rows if row.line > header.line), header.line)
            known = max(map(headings.known_in, [header, *(row for row, heads in below if heads)]))
            return known, divided, header.width
        tight = sum(row.width > 1 and row.cells.get(1, "")[:1] != " " for row in rows)
        return 0, separator == ONE_COLUMN or tight * 2 > len(rows), tight

    return max((ONE_COLUMN, *_SEPARATORS), key=merit)


def table_rows(data: bytes, separator: bytes, file: str) -> Iterator[Row]:
    """Yields the rows that hold something, numbered as a spreadsheet would number them."""
    number, typed = 0, b""
    strict = separator == ONE_COLUMN and _is_mostly_separated(data)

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
                cells = [_unquoted_line(cells[0], Place(file, number, 1), strict)]
            if filled := {column: cell for column, cell in enumerate(cells) if cell.strip(BLANK)}:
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


def _is_mostly_separated(data: bytes) -> bool:
    """Tells whether most lines below the first look as if they had a second cell."""
    lines = [row.cells[0] for row in islice(_lines(data), 1, ROWS_SEARCHED)]
    return 2 * sum(bool(_LOOKS_SEPARATED.search(line)) for line in lines) > len(lines)


def _unquoted_line(text: str, place: Place, strict: bool) -> str:
    """Returns a cell of a one-column table, marked as doubtful if it could be two cells."""
    found = _LOOKS_SEPARATED.search(text.strip())
    if found and (strict or _AFTER_AN_END.search(text.strip())):
        message = f"the table has one column, and the {found[0]!r} here could start another"
        hint = f"give each column a heading, or {_QUOTE_IT}"
        return Doubtful.of(text, problem("bad-table", place, message, hint))
    return text
