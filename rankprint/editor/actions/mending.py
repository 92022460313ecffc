"""Shows and changes the row or the lines that a problem names, where no card stands for them."""

from rankprint.editor.edits.table_cards import first_rows, separator_and_start
from rankprint.editor.edits.table_file import TableFile
from rankprint.editor.edits.text_file import TextFile
from rankprint.editor.game_view import TEXT_FILES
from rankprint.editor.refusals import conflict, not_found
from rankprint.editor.request import Json, Request
from rankprint.load.decks.cells import column_letters
from rankprint.load.decks.text_deck import ONE_COLUMN

_LINES_AROUND = 20


def read_place(request: Request, file: str, line: int) -> Json:
    text = _opened(request, file)
    if table := _table(request, text, line):
        cells, headings = table.cells(line), _headings(request, file, line)
        columns = range(max(len(cells), max(headings, default=0) + 1))
        labels = [headings.get(column, "").strip() or column_letters(column) for column in columns]
        cells += [""] * (len(columns) - len(cells))
        return {"texts": cells, "labels": labels, "first_line": line}
    first, span = _lines_around(text, line)
    return {"texts": [text.text[span]], "labels": None, "first_line": first}


def mend_place(request: Request, file: str, line: int, was: list[str], texts: list[str]) -> None:
    """`was` is what `read_place` gave. A row of which every cell is emptied is removed."""
    if read_place(request, file, line)["texts"] != was:
        raise conflict(file)
    text = _opened(request, file)
    if not (table := _table(request, text, line)):
        _replace(text, _lines_around(text, line)[1], "".join(texts))
    elif any(cell.strip() for cell in texts):
        cells, width = (
            [cell.strip() for cell in texts],
            max(_headings(request, file, line), default=0) + 1,
        )
        while len(cells) > width and not cells[-1]:
            cells.pop()
        # Written anew, a cell with a stray quote is whole even if nothing in it was changed.
        table.replace_row(line, cells)
    else:
        table.remove_row(line)
    request.save()


def _opened(request: Request, file: str) -> TextFile:
    is_text = file.isprintable() and file.lower().endswith(TEXT_FILES)
    is_own = is_text and request.view.own_file(str(request.game.folder / file)) == file
    if not is_own or request.draft.read(file) is None:
        raise not_found(f'text file "{file}" in this game')
    return request.draft.text(file)


def _table(request: Request, text: TextFile, row: int) -> TableFile | None:
    """Returns the file as a table, if it is one and has this row."""
    if not text.name.lower().endswith((".csv", ".tsv")):
        return None
    separator, start = separator_and_start(text, request.headings())
    table = TableFile(text, "" if separator == ONE_COLUMN else separator.decode(), start)
    return table if 1 <= row <= table.row_count else None


def _headings(request: Request, file: str, row: int) -> dict[int, str]:
    view = request.view
    heads = (head for head in view.source.tables if view.name_of(head.place.file) == file)
    above = [head for head in heads if (head.place.line or 0) < row]
    if above:
        return dict(above[-1].headings)
    # Reading may have stopped before it took note of the header.
    text, headings = request.draft.text(file), request.headings()
    header = headings.header_in(first_rows(text, *separator_and_start(text, headings)))
    return dict(header.cells) if header and header.line < row else {}


def _lines_around(text: TextFile, line: int) -> tuple[int, slice]:
    """Returns the number of the first line to show, and where the shown lines lie in the text."""
    lines = text.text.split("\n")
    first = max(min(line, len(lines)) - _LINES_AROUND, 1)
    start = sum(len(each) + 1 for each in lines[: first - 1])
    shown = "\n".join(lines[first - 1 : first + 2 * _LINES_AROUND])
    return first, slice(start, start + len(shown))


def _same_start(one: str, other: str) -> int:
    differing = (n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differing, min(len(one), len(other)))


def _replace(text: TextFile, span: slice, new: str) -> None:
    """Replaces only what differs, so that the other lines keep their line ends."""
    old = text.text[span]
    head = _same_start(old, new)
    tail = _same_start(old[head:][::-1], new[head:][::-1])
    text.splice(span.start + head, span.stop - tail, new[head : len(new) - tail])
