"""Takes in a spreadsheet or a deck, and makes an editable copy of a workbook."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from rankprint.diagnostics import Place, RankprintError, Report
from rankprint.editor.answers import problems_json
from rankprint.editor.decks import Decks
from rankprint.editor.drafts import safe_stem, split_name
from rankprint.editor.edits.table_cards import separator_and_start
from rankprint.editor.edits.table_file import TableFile
from rankprint.editor.edits.text_file import TextFile
from rankprint.editor.edits.yaml_file import YamlFile
from rankprint.editor.game_view import WORKBOOKS
from rankprint.editor.refusals import Refusal, not_found
from rankprint.editor.request import Json, Request
from rankprint.load import limits
from rankprint.load.decks.cards import CardMaker
from rankprint.load.decks.cells import Row
from rankprint.load.decks.headings import ROWS_SEARCHED, Headings
from rankprint.load.decks.kinds import NO_FIELD, heading_key
from rankprint.load.decks.text_deck import table_rows
from rankprint.load.game_file import NAME

_TABLES = (".csv", ".tsv", ".txt", *WORKBOOKS)
DECKS = (*_TABLES, ".yaml", ".yml")
_ROWS_SHOWN = 8


class _Upload(NamedTuple):
    """A table as it would be read with no help."""

    header: Row
    rows: list[Row]
    has_header: bool
    """False if `header` is only the first row, in which no heading is known."""
    headings: Headings


def read_table(request: Request, name: str, kind: str | None = None) -> Json:
    header, rows, has_header, headings = _read(request, name)
    said = headings.own_kinds(header) if has_header else []
    said = said or headings.kinds.within(split_name(name)[0])
    own_kind = said[0] if len(said) == 1 else None
    fields = _fields(headings, header, kind or own_kind) if has_header else {}
    columns = range(max(max(row.cells) for row in (header, *rows[:ROWS_SEARCHED])) + 1)
    if len(columns) == 1:
        fields = fields or {0: "text"}
    return {
        "headings": [header.cells.get(column, "").strip() for column in columns],
        "rows": [[row.cells.get(n, "") for n in columns] for row in rows[:_ROWS_SHOWN]],
        "row_count": len(rows),
        "fields": [fields.get(column) for column in columns],
        "kind": own_kind,
        "has_header": has_header,
    }


def _read(request: Request, name: str) -> _Upload:
    context = request.sound_view.deck_context
    headings = Headings(CardMaker(request.game.folder, context, Report()))
    if not (rows := _rows(request, name, headings)):
        raise Refusal("invalid", f'"{name}" holds nothing', "choose another file")
    header = headings.header_in(rows[:ROWS_SEARCHED])
    # A title above the table has a single cell.
    first = header or max(rows[:ROWS_SEARCHED], key=lambda row: len(row.cells) > 1)
    return _Upload(first, [row for row in rows if row.line > first.line], bool(header), headings)


def _rows(request: Request, name: str, headings: Headings) -> list[Row]:
    suffix = _suffix_of(request, name, _TABLES)
    if suffix in WORKBOOKS:
        from rankprint.load.decks.workbook_deck import first_sheet_rows

        with request.scratch() as scratch:
            (path := scratch / f"workbook{suffix}").write_bytes(request.upload)
            return list(first_sheet_rows(path))
    file = TextFile(name, request.upload)
    separator, start = separator_and_start(file, headings)
    if suffix == ".txt" and separator != b"\t":
        lines = enumerate(file.text.split("\n"), 1)
        return [Row(number, {0: line}) for number, line in lines if line.strip()]
    return list(table_rows(file.text[start:].encode(), separator, name))


def _suffix_of(request: Request, name: str, known: tuple[str, ...]) -> str:
    if (suffix := split_name(name)[1]) not in known:
        message = f'"{name}" is of no type that cards are read from'
        raise Refusal("invalid", message, "save it as one of " + ", ".join(known))
    if len(request.upload) > limits.FILE_BYTES:
        raise limits.file_too_large(Place(name))
    return suffix


def _fields(headings: Headings, header: Row, kind: str | None) -> dict[int, str]:
    with suppress(RankprintError):
        return headings.columns(header, kind if kind in headings.kinds.names else None, "")
    return {}


def add_deck(
    request: Request,
    name: str,
    kind: str | None = None,
    columns: dict[str, str] | None = None,
    has_header: bool = True,
) -> Json:
    view, draft = request.sound_view, request.draft
    suffix, stem = _suffix_of(request, name, DECKS), safe_stem(split_name(name)[0], "cards")
    data = request.upload
    if suffix in _TABLES:
        upload = _read(request, name)
        if kind:
            stem = _stem_for(stem, view.layout(kind).kind, upload.headings)
        if columns and not has_header:
            data, suffix = _headed(upload, columns), ".csv"
        elif columns:
            _save_columns(request, upload, columns, kind)
    file = draft.free_name("decks", stem, suffix)
    draft.write(file, data)
    request.save()
    view = request.view
    pieces = [piece for piece, card in view.cards.items() if view.name_of(card.place.file) == file]
    own = [found for found in view.problems if found.file and view.name_of(found.file) == file]
    return {"file": file, "pieces": pieces, "problems": problems_json(own, view)}


def _stem_for(stem: str, kind: str, headings: Headings) -> str:
    """Returns a name for a table that says its kind, and no other."""
    named = headings.kinds.within(stem)
    return stem if named == [kind] else kind if named else f"{stem}-{kind}"


def _headed(upload: _Upload, columns: Mapping[str, str]) -> bytes:
    """Returns a table whose first row is a card as CSV, below the names of the chosen fields."""
    chosen = {n: columns.get(cell.strip(), NO_FIELD) for n, cell in upload.header.cells.items()}
    chosen = {column: field for column, field in chosen.items() if field != NO_FIELD}
    rows = [[row.cells.get(n, "") for n in chosen] for row in (upload.header, *upload.rows)]
    file = TextFile("table", "\ufeff".encode())
    TableFile(file, "," if len(chosen) > 1 else "").append_rows([list(chosen.values()), *rows])
    return file.encode()


def _save_columns(
    request: Request, upload: _Upload, columns: Mapping[str, str], kind: str | None
) -> None:
    """Saves in `game.yaml` the choices that the headings would not have given by themselves."""
    view, header, headings = request.view, upload.header, upload.headings
    usual = _fields(headings, header, kind) if upload.has_header else {}
    is_misleading = bool(kind) and headings.own_kinds(header) not in ([], [kind])
    in_use = {heading_key(cell) for head in view.source.tables for cell in head.headings.values()}
    saved = {heading_key(heading) for heading in view.deck_context.table.columns}
    file = YamlFile(request.draft.text(NAME))
    for column, cell in header.cells.items():
        field = columns.get(cell.strip())
        if field is None or (
            field == usual.get(column) and not (is_misleading and field == "text")
        ):
            continue
        if field not in (*view.field_names, "kind", NO_FIELD):
            raise Refusal("invalid", f'"{field}" is not a field', "choose another")
        if heading_key(cell) in in_use and (column in usual or heading_key(cell) in saved):
            if field == NO_FIELD and column not in usual:
                continue
            message = f'another table of this game reads the heading "{cell.strip()}" differently'
            raise Refusal("invalid", message, "rename that column in your file")
        file.set(["columns", cell.strip()], field)


def copy_deck(request: Request, file: str) -> Json:
    view, draft = request.sound_view, request.draft
    cards = [card for card in view.cards.values() if view.name_of(card.place.file) == file]
    if not (cards and view.is_own(cards[0]) and view.is_frozen(cards[0].place.file)):
        raise not_found(f'workbook "{file}"')
    decks, path = Decks(view, draft), PurePosixPath(file)
    copy = draft.free_name("decks", path.stem, ".yaml")
    for kind in dict.fromkeys(card.kind for card in cards):
        decks.add_to(copy, kind, [decks.as_new(card) for card in cards if card.kind == kind])
    draft.add("originals", path.stem, path.suffix, draft.read(file) or b"")
    draft.write(file, None)
    _forget_columns(request, Path(cards[0].place.file))
    request.save()
    return {"file": copy}


def _forget_columns(request: Request, table: Path) -> None:
    """Removes the saved columns that only this table has."""
    heads = request.view.source.tables
    own, others = (
        {
            heading_key(c)
            for h in heads
            if (Path(h.place.file) == table) == mine
            for c in h.headings.values()
        }
        for mine in (True, False)
    )
    file = YamlFile(request.draft.text(NAME))
    for heading in request.view.deck_context.table.columns:
        if heading_key(heading) in own - others:
            file.remove(["columns", heading], prune=0)
