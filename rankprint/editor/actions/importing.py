"""Takes in a spreadsheet or a deck."""

from collections.abc import Mapping
from pathlib import PurePosixPath

from rankprint.diagnostics import Place
from rankprint.editor.actions.deck_files import DECKS, TABLES, move_to_originals, stored_deck
from rankprint.editor.answers import problems_json
from rankprint.editor.column_fields import declare_fields, new_field_names
from rankprint.editor.drafts import safe_stem, split_name
from rankprint.editor.earlier_versions import earlier_version
from rankprint.editor.edits.yaml_file import YamlFile
from rankprint.editor.refusals import Refusal, conflict
from rankprint.editor.request import Json, Request
from rankprint.editor.uploaded_table import UploadedTable, read_upload
from rankprint.load import limits
from rankprint.load.decks.headings import Headings
from rankprint.load.decks.kinds import FLASHCARDS, NO_FIELD, heading_key
from rankprint.load.game_file import NAME
from rankprint.model.layout import WORDS

_ROWS_SHOWN = 8


def read_table(
    request: Request, name: str, kind: str | None = None, sheet: str | None = None
) -> Json:
    _suffix_of(request, name, TABLES)
    table = read_upload(request, name, sheet)
    header, rows, columns = table.header, table.rows, table.columns
    own_kind = _likely_kind(request, table, split_name(name)[0])
    fields = table.known_fields(kind or own_kind)
    if table.note_column is not None and not table.has_header:
        fields[table.note_column] = "note"
    if kind or len(columns) == 1:
        fields |= _guessed_fields(request, table, fields, kind or own_kind)
    brings_others = table.sheet in table.telling_sheets and table.is_readable_as(kind, fields)
    along = [other for other in table.telling_sheets if brings_others and other != table.sheet]
    new = new_field_names(request, table, kind or own_kind)
    return {
        "headings": [header.cells.get(column, "").strip() for column in columns],
        "rows": [[row.cells.get(n, "") for n in columns] for row in rows[:_ROWS_SHOWN]],
        "row_count": len(rows),
        "fields": [fields.get(column) for column in columns],
        "new_fields": [None if column in fields else new.get(column) for column in columns],
        "kind": own_kind,
        "has_header": table.has_header or table.note_column is not None,
        "sheet": table.sheet,
        "sheets": list(table.sheets),
        "earlier": earlier_version(request.view, table, name, along),
        "along": along,
    }


def _likely_kind(request: Request, table: UploadedTable, stem: str) -> str | None:
    headings, names = table.headings, (table.sheet, stem)
    if headings.has_two_sides(table.header):
        return FLASHCARDS
    said = headings.own_kinds(table.header) if table.has_header else []
    if said := said or next(filter(None, map(headings.kinds.within, names)), []):
        return said[0] if len(said) == 1 else None
    # Among other cards, a second column is more likely their note than an answer.
    is_alone = all(card.kind == FLASHCARDS for card in request.view.cards.values())
    has_two_sides = len(table.worded_columns) == 2 or table.note_column is not None
    is_word_list = is_alone and not table.has_header and has_two_sides
    return headings.kinds.standby_within(names) or (FLASHCARDS if is_word_list else None)


def _guessed_fields(
    request: Request, table: UploadedTable, known: Mapping[int, str], kind: str | None
) -> dict[int, str]:
    """Gives the words that a card needs, and that no heading names, to the first free columns."""
    needed = {"text"}
    if kind:
        layout = request.view.layout(kind)
        needed |= {n for n in layout.required if layout.fields.get(n) in WORDS}
        needed -= {layout.text_field} - {"text"}
    missing = sorted(needed - set(known.values()), key=lambda name: (name != "text", name))
    ignored = table.headings.ignored(table.header)
    free = (n for n in dict.fromkeys((*table.worded_columns, *table.columns)) if n not in known)
    return dict(zip(sorted(free, key=lambda n: n in ignored), missing, strict=False))


def _suffix_of(request: Request, name: str, known: tuple[str, ...]) -> str:
    if (suffix := split_name(name)[1]) not in known:
        message = f'"{name}" is of no type that cards are read from'
        raise Refusal("invalid", message, "save it as one of " + ", ".join(known))
    if len(request.upload) > limits.FILE_BYTES:
        raise limits.file_too_large(Place(name))
    return suffix


def add_deck(
    request: Request,
    name: str,
    kind: str | None = None,
    fields: list[str] | None = None,
    has_header: bool = True,
    sheet: str | None = None,
    replaces: str | None = None,
    earlier: str | None = None,
) -> Json:
    """`replaces` is this very file in the game, and `earlier` is an older version of it."""
    view, draft = request.sound_view, request.draft
    if replaces and stored_deck(request, replaces, TABLES) != request.upload:
        raise conflict(replaces)
    suffix, stem = _suffix_of(request, name, DECKS), safe_stem(split_name(name)[0], "cards")
    stem, copy = PurePosixPath(replaces).stem if replaces else stem, None
    if suffix in TABLES:
        table = read_upload(request, name, sheet)
        chosen = _chosen_fields(request, table, kind, fields)
        if chosen and not (has_header and table.is_readable_as(kind, chosen)):
            copy, suffix = table.as_csv(chosen, has_header), ".csv"
            stem = safe_stem(table.sheet, stem) if len(table.sheets) > 1 else stem
            if replaces:
                _retire(request, replaces, table.sheet)
            _excuse_worksheet(request, table.sheet)
        elif fields:
            _save_columns(request, table, fields, kind, replaces or earlier)
        if earlier and not replaces:
            stored_deck(request, earlier, DECKS)
            move_to_originals(request, earlier, () if copy else set(map(table.key, table.columns)))
        kinds_now = {c.kind for c in view.cards.values() if view.name_of(c.place.file) == replaces}
        if kind and (copy or kinds_now != {kind}):
            stem = _stem_for(stem, view.layout(kind).kind, table.headings)
    if replaces and not copy and stem == PurePosixPath(replaces).stem:
        file = replaces
    else:
        file = draft.free_name("decks", stem, suffix)
        draft.write(file, copy or request.upload)
        if replaces and not copy:
            draft.write(replaces, None)
    request.save()
    view = request.view
    pieces = [piece for piece, card in view.cards.items() if view.name_of(card.place.file) == file]
    own = [found for found in view.problems if found.file and view.name_of(found.file) == file]
    return {"file": file, "pieces": pieces, "problems": problems_json(own, view)}


def _chosen_fields(
    request: Request, table: UploadedTable, kind: str | None, fields: list[str] | None
) -> dict[int, str]:
    """Returns the field of each column that is not left out, and declares those that are new."""
    chosen = {column: field for column, field in enumerate(fields or ()) if field != NO_FIELD}
    new = dict(new_field_names(request, table, kind).items() & chosen.items())
    for field in set(chosen.values()) - {*request.view.field_names, *new.values(), "kind"}:
        raise Refusal("invalid", f'"{field}" is not a field', "choose another")
    if fields and not chosen:
        raise Refusal("invalid", "every column is left out", "choose the one with the cards' text")
    if kind and new:
        declare_fields(request, table, kind, dict(sorted(new.items())))
    return chosen


def _retire(request: Request, file: str, sheet: str) -> None:
    """Moves a table out of the game, if the copy of this worksheet stands in for it."""
    view = request.view
    read = {h.sheet or "" for h in view.source.tables if view.name_of(h.place.file) == file}
    if sheet in read and len(read) > 1:
        message = f'the worksheet "{sheet}" cannot be read so while others of its workbook are used'
        raise Refusal("invalid", message, "rename it or its headings in your spreadsheet")
    if read <= {sheet}:
        move_to_originals(request, file)


def _excuse_worksheet(request: Request, sheet: str) -> None:
    """A workbook that stays would go on warning that the worksheet copied from it is not used."""
    view, draft = request.view, request.draft
    files = {view.own_file(head.place.file) for head in view.source.tables if head.sheet}
    if any(file and draft.read(file) == request.upload for file in files):
        game, path = YamlFile(draft.text(NAME)), ["ignore", "unused-sheet"]
        known = game.get(path) or []
        names = known if isinstance(known, list) else [known]
        if sheet not in names:
            game.set(path, [*names, sheet])


def _stem_for(stem: str, kind: str, headings: Headings) -> str:
    """Returns a name for a table that says its kind, and no other."""
    named = headings.kinds.within(stem) or [*filter(None, [headings.kinds.standby_within([stem])])]
    return stem if named == [kind] else kind if named else f"{stem}-{kind}"


def _save_columns(
    request: Request,
    table: UploadedTable,
    fields: list[str],
    kind: str | None,
    replaces: str | None,
) -> None:
    """Saves in `game.yaml` the choices that the headings would not have given by themselves."""
    view, header, usual = request.view, table.header, table.known_fields(kind)
    is_misleading = bool(kind) and table.headings.own_kinds(header) not in ([], [kind])
    others = (head for head in view.source.tables if view.name_of(head.place.file) != replaces)
    in_use = {heading_key(cell) for head in others for cell in head.headings.values()}
    saved = {heading_key(heading): heading for heading in view.deck_context.table.columns}
    used = {table.key(column) for column, field in enumerate(fields) if field != NO_FIELD}
    file = YamlFile(request.draft.text(NAME))
    for column, field in enumerate(fields):
        heading, key = header.cells.get(column, "").strip(), table.key(column)
        is_usual = field == usual.get(column) and not (is_misleading and field == "text")
        if not heading or is_usual or (field == NO_FIELD and key in used):
            continue
        if key in in_use and (column in usual or key in saved):
            if field == NO_FIELD and column not in usual:
                continue
            message = f'another table of this game reads the heading "{heading}" differently'
            raise Refusal("invalid", message, "rename that column in your file")
        file.set(["columns", saved.get(key, heading)], field)
