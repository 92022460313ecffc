"""Finds a table's header row, and what each of its columns is for."""

from collections.abc import Sequence
from typing import NamedTuple

from rankprint.diagnostics import Place, did_you_mean, failure, misuse
from rankprint.load.decks.cards import CardMaker
from rankprint.load.decks.kinds import NO_FIELD, Kinds, chosen_kind, folded, heading_key

ROWS_SEARCHED = 30
_TEXT_HEADINGS = ("text", "name", "caption")


class Row(NamedTuple):
    line: int
    cells: dict[int, str]
    """Only the cells that hold something are here, by column from 0."""
    width: int = 0
    """A line of delimited text has this many cells, empty ones included."""


class Headings:
    def __init__(self, maker: CardMaker) -> None:
        context = maker.context
        self.kinds = Kinds(context.layouts)
        self.chosen_kind = chosen_kind(context.table.kind, self.kinds)
        self._maker = maker
        self._fields = {folded(name): name for name in (*maker.fields_of(context.layouts), "kind")}
        layouts = context.layouts.values()
        self._titles = {layout.text_field for layout in layouts}
        self._titles.update(n for k in layouts for n in k.required if k.fields.get(n) == "text")
        self._chosen: dict[str, str] = {}
        for heading, name in context.table.columns.items():
            if not (field := {NO_FIELD: NO_FIELD, **self._fields}.get(folded(name))):
                hint = did_you_mean(name, (*self._fields.values(), NO_FIELD))
                raise misuse(f'--column: "{name}" is not a field', hint)
            self._chosen[heading_key(heading)] = field

    def header_in(self, rows: Sequence[Row]) -> Row | None:
        """Returns the first row that names a card's text or picture, unless it is only a title."""
        found = None
        for row in rows:
            if not self._names_cards(row):
                continue
            if found is None or self._is_title(found, row, rows):
                found = row
            if self.known_in(found) > 1:
                break
        return found

    def known_in(self, row: Row) -> int:
        return sum(1 for cell in row.cells.values() if self._field(cell) or self._is_text(cell))

    def own_kinds(self, header: Row) -> list[str]:
        """Returns the kinds that head a column of text."""
        if any(self._field(cell) == "text" for cell in header.cells.values()):
            return []
        free = (cell for cell in header.cells.values() if not self._field(cell))
        return list(dict.fromkeys(filter(None, map(self.kinds.named, free))))

    def has_kind_column(self, header: Row) -> bool:
        return any(self._field(cell) == "kind" for cell in header.cells.values())

    def columns(self, header: Row, kind: str | None, file: str) -> dict[int, str]:
        """Returns the field of each column that is used. `kind` is None where it varies by row."""
        usable = {*self._maker.fields_of([kind] if kind else self.kinds.names)}
        if not self.chosen_kind:
            usable.add("kind")
        claims: dict[str, dict[int, list[int]]] = {}
        for column, cell in header.cells.items():
            field, rank = self._field(cell), int(heading_key(cell) not in self._chosen)
            if field not in usable:
                if not self._is_text(cell):
                    continue
                named = self.kinds.named(cell)
                field, rank = "text", (3 if named is None else 2 if named == kind else 4)
            elif kind and field == self._maker.context.layouts[kind].text_field:
                field = "text"
            assert field
            claims.setdefault(field, {}).setdefault(rank, []).append(column)
        found = {}
        for field, by_rank in claims.items():
            first, *others = by_rank[min(by_rank)]
            if others:
                both = " and ".join(describe_column(header, c) for c in (first, others[0]))
                hint = f"rename one, or choose with --column HEADING={field}"
                place = Place(file, header.line, others[0] + 1)
                raise failure("duplicate-column", place, f"{both} both give the {field}", hint)
            found[first] = field
        return found

    def ignored(self, header: Row) -> set[int]:
        """Returns the columns that the user has said are for no field."""
        return {column for column, cell in header.cells.items() if self._field(cell) == NO_FIELD}

    def nearest(self, cell: str) -> str | None:
        """Returns the heading that `cell` may be a misspelling of."""
        from difflib import get_close_matches

        known = (*self._fields, *_TEXT_HEADINGS, *self.kinds.names)
        near = get_close_matches(heading_key(cell), known, n=1, cutoff=0.75)
        return near[0] if near and near[0] != heading_key(cell) else None

    def _field(self, cell: str) -> str | None:
        return self._chosen.get(heading_key(cell)) or self._fields.get(heading_key(cell))

    def _is_text(self, cell: str) -> bool:
        if heading_key(cell) in self._chosen:
            return self._chosen[heading_key(cell)] == "text"
        return heading_key(cell) in _TEXT_HEADINGS or bool(self.kinds.named(heading_key(cell)))

    def _names_cards(self, row: Row) -> bool:
        cells = row.cells.values()
        if any(self._is_text(cell) or self._field(cell) in self._titles for cell in cells):
            return True
        # With an unknown heading beside it, that column is likely the text, under another name.
        complete = self.known_in(row) == len(cells)
        return complete and any(self._field(cell) in ("picture", "id") for cell in cells)

    def _is_title(self, row: Row, later: Row, rows: Sequence[Row]) -> bool:
        """Tells whether `row` is a title, such as "Questions", above the real header `later`."""
        if len(row.cells) > 1:
            return self.known_in(later) == len(later.cells) > len(row.cells)
        if self.known_in(later) > 1:
            return True
        kind = self.kinds.named(*row.cells.values())
        cells = later.cells.values()
        same = any(heading_key(cell) == "text" or self.kinds.named(cell) == kind for cell in cells)
        after_gap = rows[rows.index(later) - 1].line < later.line - 1
        apart = after_gap or (len(cells) > 1 and row.width != 1)
        return kind is not None and later.line <= row.line + 4 and (same or apart)


def describe_column(header: Row, column: int) -> str:
    letters, number = "", column + 1
    while number:
        number, digit = divmod(number - 1, 26)
        letters = chr(ord("A") + digit) + letters
    heading = header.cells.get(column, "").strip()[:40]
    return f'column {letters} ("{heading}")' if heading else f"column {letters}"
