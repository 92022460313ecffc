"""Makes cards from a pasted list, or from cells that were copied out of a table."""

import csv
import io
import re
from itertools import accumulate, pairwise

from rankprint.editor.actions.writing_cards import add_cards
from rankprint.editor.refusals import Refusal
from rankprint.editor.request import Json, Request
from rankprint.load.decks.cells import Row
from rankprint.load.decks.field_values import clean
from rankprint.load.decks.list_marks import LIST_MARK
from rankprint.model.layout import Layout

_ORDINAL = re.compile(r"([0-9]{1,9})\. ")
# A spreadsheet puts quotes round a cell that has a line break or quotes in it. Others were typed.
_QUOTED_CELL = re.compile(r'(?<![^\t\n])"[^"\n]*(?:\n|"")(?:[^"]|"")*"(?![^\t\r\n])')


def read_paste(request: Request, kind: str, text: str) -> Json:
    cards = _cards_in(request, kind, text)
    return {"count": len(cards), "first": cards[0] if cards else {}}


def paste_cards(request: Request, kind: str, text: str) -> Json:
    return add_cards(request, kind, _cards_in(request, kind, text))


def _cards_in(request: Request, kind: str, text: str) -> list[dict[str, str]]:
    layout = request.sound_view.layout(kind)
    text = _without_list_marks(text, layout)
    lines = _lines_of(text)
    is_quoted = bool(_QUOTED_CELL.search(text))
    if not (is_quoted or any("\t" in line for line in lines)):
        return [{"text": line} for line in lines]
    try:
        cells = csv.reader(
            io.StringIO(text),
            "excel-tab",
            quoting=csv.QUOTE_MINIMAL if is_quoted else csv.QUOTE_NONE,
        )
        rows = [row for row in cells if clean("".join(row))]
    except csv.Error:
        raise Refusal("too-large", "a pasted cell is too long", "shorten it") from None
    header = Row(1, {n: cell for n, cell in enumerate(rows[0] if rows else ()) if cell.strip()})
    headings = request.headings()
    if header.cells and headings.known_in(header) == len(header.cells):
        columns, rows = headings.columns(header, kind, "the pasted cells"), rows[1:]
    else:
        columns = _usual_columns(layout)
        if spare := next((cell for row in rows for cell in row[len(columns) :] if clean(cell)), ""):
            message = f'there are more cells than this card has fields, such as "{spare[:40]}"'
            raise Refusal("invalid", message, "copy fewer columns, or add the table as a file")
    columns = {column: name for column, name in columns.items() if name != "kind"}
    return [{columns[n]: cell for n, cell in enumerate(row) if n in columns} for row in rows]


def _lines_of(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if clean(line)]


def _without_list_marks(text: str, layout: Layout) -> str:
    lines = _lines_of(text)
    # A word processor puts a tab after each mark, so a line with no tab is a heading.
    if listed := [line for line in lines if "\t" in line]:
        is_list = all(LIST_MARK.fullmatch(line[: line.index("\t") + 1]) for line in listed)
    else:
        listed, is_list = lines, all(map(LIST_MARK.match, lines)) and _count_up(lines)
    if not is_list:
        return text
    # Where a card needs two cells, "1." before a tab is the first of them.
    if layout.required - {"text"} and not all("\t" in LIST_MARK.sub("", line) for line in listed):
        return text
    return "\n".join(LIST_MARK.sub("", line) for line in lines)


def _count_up(lines: list[str]) -> bool:
    """Says whether no number skips ahead, as those of dates do in "1. Mai" and "3. Oktober"."""
    numbers = [int(found[1]) for line in lines if (found := _ORDINAL.match(line))]
    return all(now <= most + 1 for most, now in pairwise(accumulate(numbers, max)))


def _usual_columns(layout: Layout) -> dict[int, str]:
    needed = sorted(layout.required - {"text"})
    own = (name for name in layout.fields if name != layout.text_field)
    return dict(enumerate(dict.fromkeys(("text", *needed, *own, "note", "picture"))))
