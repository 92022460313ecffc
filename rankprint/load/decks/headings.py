"""Finds a table's header row, and what each of its columns is for."""

from collections.abc import Iterable, Iterator, Sequence

from rankprint.diagnostics import Place, did_you_mean, failure, misuse, shell_word
from rankprint.load.decks.cards import CardMaker, is_emoji
from rankprint.load.decks.cells import Row, column_letters
from rankprint.load.decks.kinds import IMAGES, NO_FIELD, chosen_kind, folded, heading_key
from rankprint.load.decks.picture_folder import is_picture
from rankprint.load.decks.synonyms import ANSWER, ART_SIDES, SIDES, SYNONYMS
from rankprint.model.layout import WORDS

ROWS_SEARCHED = 30
LETTERED = 26
"""`--column` can name this many columns by their letter."""
_TEXT_HEADINGS = ("text", "name", "caption")
_NAMES, _BODIES = ("name", "title", "card name", "card title", "card"), ("text", "card text")
_CHOSEN, _FIELD, _OWN_KIND, _TEXT_HEADING, _OTHER_KIND, _SYNONYM = range(6)
"""Of several columns that could give a field, the one with the first of these reasons does."""


class Headings:
    def __init__(self, maker: CardMaker) -> None:
        context = maker.context
        self.kinds = maker.kinds
        self.chosen_kind = chosen_kind(context.table.kind, self.kinds)
        self._maker = maker
        self._fields = {folded(name): name for name in (*maker.fields_of(self.kinds.usual), "kind")}
        layouts = [context.layouts[kind] for kind in self.kinds.usual]
        self._titles = {layout.text_field for layout in layouts}
        self._titles.update(n for k in layouts for n in k.required if k.fields.get(n) in WORDS)
        self._chosen: dict[str, str] = {}
        for heading, name in context.table.columns.items():
            known = {folded(f): f for f in (NO_FIELD, *maker.fields_of(self.kinds.names), "kind")}
            if folded(name) not in known:
                hint = did_you_mean(name, known.values())
                raise misuse(f'--column: "{name}" is not a field', hint)
            self._chosen[heading_key(heading)] = known[folded(name)]

    def header_in(self, rows: Sequence[Row]) -> Row | None:
        """Returns the first row that names a card's text or picture, unless it is only a title."""
        found = None
        for row in filter(self.names_cards, rows):
            if self._is_word_in_a_list(row, rows):
                continue
            if found and self._is_next_section(found, row, rows):
                break
            if found is None or self._is_title(found, row, rows):
                found = row
            if self.known_in(found) > 1:
                break
        return found

    def with_letters(self, header: Row, head: Sequence[Row]) -> Row:
        """Returns the header with a letter over each unheaded column that `--column` names so."""
        used = {column for row in head for column in row.cells}
        cells = dict(header.cells)
        for column in range(LETTERED):
            field = self._chosen.get(column_letters(column).lower())
            is_headed = header.line and column in cells
            if field and not is_headed and (column in used or field == NO_FIELD):
                if not header.line:
                    cells = {other: cell for other, cell in cells.items() if cell != field}
                cells[column] = column_letters(column)
        return header._replace(cells=cells)

    def has_chosen(self, field: str) -> bool:
        """Tells whether the user has named a column for this field."""
        return field in self._chosen.values()

    def known_in(self, row: Row) -> int:
        return sum(1 for cell in row.cells.values() if self.is_known(cell))

    def is_known(self, cell: str) -> bool:
        key = heading_key(cell)
        return bool(self._field(cell)) or self._is_text(cell) or key in SYNONYMS or key == ANSWER

    def names_cards(self, row: Row) -> bool:
        cells = row.cells.values()
        if any(self._is_text(cell) or self._field(cell) in self._titles for cell in cells):
            return True
        meant = {self._field(cell) or SYNONYMS.get(heading_key(cell)) for cell in cells}
        # With an unknown heading beside it, that column is likely the text, under another name.
        complete = self.known_in(row) == len(cells)
        return "text" in meant or (complete and bool(meant & {"picture", "id"}))

    def sections(self, rows: Iterable[Row], header_line: int) -> Iterator[tuple[Row, bool]]:
        """Yields each row below a header, and whether it is the title or header of a new section.

        A section starts after an empty row, unless empty rows also stand between the cards.
        """
        previous, is_first, spaced, titled = header_line, True, False, False
        for row in rows:
            gap = row.line > previous + 1
            heads = (titled or (gap and not spaced)) and self._heads_section(row, titled)
            spaced, titled = gap and not (heads or is_first), heads and bool(self.kind_alone(row))
            previous, is_first = row.line, heads
            yield row, heads

    def kind_alone(self, row: Row) -> str | None:
        """Returns the kind whose name is all that the row holds."""
        return self.kinds.heading(*row.cells.values()) if len(row.cells) == 1 else None

    def own_kinds(self, header: Row) -> list[str]:
        """Returns the kinds that head a column of text."""
        if any(self._field(cell) == "text" for cell in header.cells.values()):
            return []
        free = (cell for cell in header.cells.values() if not self._field(cell))
        return list(dict.fromkeys(filter(None, map(self.kinds.heading, free))))

    def has_two_sides(self, header: Row) -> bool:
        """Tells whether the headings are those of flashcards, and of nothing that the game has."""
        has_text = any(map(self._is_text, header.cells.values()))
        return self._has_pair(header, SIDES) and not has_text

    def has_two_pictures(self, header: Row) -> bool:
        """Tells whether the headings are those of finished fronts and backs."""
        return self._has_pair(header, ART_SIDES)

    def _has_pair(self, header: Row, pairs: Iterable[Iterable[str]]) -> bool:
        free = {heading_key(cell) for cell in header.cells.values() if not self._field(cell)}
        return any(map(free.issuperset, pairs))

    def name_and_body(self, header: Row) -> tuple[int, int] | None:
        """Returns the columns of a card's name and of its body, if either could be its text."""
        free = {
            heading_key(c): n for n, c in header.cells.items() if heading_key(c) not in self._chosen
        }
        names, bodies = ([free[key] for key in keys if key in free] for keys in (_NAMES, _BODIES))
        return (names[0], bodies[0]) if names and bodies else None

    def gives(self, header: Row, field: str) -> bool:
        """Tells whether a column could give this field, to a kind that has it."""
        keys = [(self._field(cell), heading_key(cell)) for cell in header.cells.values()]
        return any(field == (own or SYNONYMS.get(key, key)) for own, key in keys)

    def columns(self, header: Row, kind: str | None, file: str) -> dict[int, str]:
        """Returns the field of each column that is used. `kind` is None where it varies by row."""
        usable = {folded(f): f for f in self._maker.fields_of([kind] if kind else self.kinds.names)}
        if not self.chosen_kind:
            usable["kind"] = "kind"
        claims: dict[str, dict[int, list[int]]] = {}
        for column, cell in header.cells.items():
            if claim := self._claim(cell, kind, usable):
                claims.setdefault(claim[0], {}).setdefault(claim[1], []).append(column)
        found = {}
        for field, by_reason in claims.items():
            first, *others = by_reason[min(by_reason)]
            if others and min(by_reason) != _SYNONYM:
                raise _duplicate(header, (first, others[0]), field, file)
            found[first] = field
        if kind and "note" not in found.values() and (both := self.name_and_body(header)):
            shows_note = "note" in self._maker.context.layouts[kind].shown
            is_free = {found.get(column) for column in both} == {"text", None}
            # A column headed "Text" has always been the text, whatever stands beside it.
            if shows_note and is_free and self.is_synonym(header.cells[both[1]]):
                found |= {both[0]: "text", both[1]: "note"}
        return found

    def is_synonym(self, cell: str) -> bool:
        return heading_key(cell) in SYNONYMS and not (self._field(cell) or self._is_text(cell))

    def ignored(self, header: Row) -> set[int]:
        """Returns the columns that the user has said are for no field."""
        return {column for column, cell in header.cells.items() if self._field(cell) == NO_FIELD}

    def nearest(self, cell: str) -> str | None:
        """Returns the heading that `cell` may be a misspelling of."""
        from difflib import get_close_matches

        known = (*self._fields, *_TEXT_HEADINGS, *self.kinds.usual)
        near = get_close_matches(heading_key(cell), known, n=1, cutoff=0.75)
        is_slip = near and (near[0] in self._fields or not self.is_known(cell))
        return near[0] if is_slip and near[0] != heading_key(cell) else None

    def _claim(self, cell: str, kind: str | None, usable: dict[str, str]) -> tuple[str, int] | None:
        """Returns the field that a heading asks for, and the reason."""
        key = heading_key(cell)
        text_field = self._maker.context.layouts[kind].text_field if kind else "text"
        if field := usable.get(folded(self._chosen[key]) if key in self._chosen else key):
            reason = _CHOSEN if key in self._chosen else _FIELD
            return "text" if field == text_field else field, reason
        if self._is_text(cell):
            named = self.kinds.heading(cell)
            return "text", (_OWN_KIND if named == kind else _OTHER_KIND) if named else _TEXT_HEADING
        # "Rules text" is for a layout's own rich field "rules".
        own = usable.get(key.removesuffix(" text")) if key not in self._chosen else None
        if kind and own and self._maker.context.layouts[kind].fields.get(own) == "rich":
            return "text" if own == text_field else own, _SYNONYM
        field = SYNONYMS.get(key, "")
        if kind == IMAGES and any(key in pair for pair in SIDES):
            field = "back" if field == ANSWER else "picture"
        if kind and field == "note" and field not in self._maker.context.layouts[kind].shown:
            return None
        return (field, _SYNONYM) if field in usable and key not in self._chosen else None

    def _field(self, cell: str) -> str | None:
        key = heading_key(cell)
        return self._chosen.get(key) or self._fields.get(key)

    def _is_text(self, cell: str) -> bool:
        key = heading_key(cell)
        if key in self._chosen:
            return self._chosen[key] == "text"
        return key in _TEXT_HEADINGS or bool(self.kinds.heading(key))

    def _is_word_in_a_list(self, row: Row, rows: Sequence[Row]) -> bool:
        """Tells whether "Art" or "Title" is a card of a list that has one column and no heading."""
        if not all(map(self.is_synonym, row.cells.values())):
            return False
        if any(other.cells.keys() != row.cells.keys() or len(other.cells) > 1 for other in rows):
            return False
        index = rows.index(row)
        if index > 2 or (index and rows[index - 1].line == row.line - 1):
            return True
        below = [cell.strip() for other in rows[index + 1 :] for cell in other.cells.values()]
        are_words = below and not any(is_picture(cell) or is_emoji(cell) for cell in below)
        return bool(are_words) and self.gives(row, "picture")

    def _heads_section(self, row: Row, under_title: bool) -> bool:
        if len(row.cells) == 1 and not under_title:
            return bool(self.kind_alone(row)) and self.names_cards(row)
        return self.known_in(row) == len(row.cells) and self.names_cards(row)

    def _is_next_section(self, header: Row, later: Row, rows: Sequence[Row]) -> bool:
        """Tells whether `later` heads another kind of cards, below those of `header`."""
        before = rows[rows.index(later) - 1]
        is_apart = before is not header and before.line < later.line - 1
        return is_apart and self.own_kinds(later) not in ([], self.own_kinds(header))

    def _is_title(self, row: Row, later: Row, rows: Sequence[Row]) -> bool:
        """Tells whether `row` is a title, such as "Questions", above the real header `later`."""
        if len(row.cells) > 1:
            # "Title, Our party" is a line about the table, if proper headings follow.
            is_label = any(map(self.is_synonym, row.cells.values()))
            return self.known_in(later) == len(later.cells) > (1 if is_label else len(row.cells))
        if self.known_in(later) > 1:
            return True
        kind = self.kind_alone(row)
        cells = later.cells.values()
        same = any(heading_key(c) == "text" or self.kinds.heading(c) == kind for c in cells)
        after_gap = rows[rows.index(later) - 1].line < later.line - 1
        apart = after_gap or (len(cells) > 1 and row.width != 1)
        return kind is not None and later.line <= row.line + 4 and (same or apart)


def _duplicate(header: Row, columns: tuple[int, int], field: str, file: str) -> Exception:
    both = " and ".join(describe_column(header, column) for column in columns)
    one, other = (header.cells[column] for column in columns)
    hint = "rename one"
    if heading_key(one) != heading_key(other):
        hint += f", or leave one out with {column_option(other, NO_FIELD)}"
    place = Place(file, header.line, columns[1] + 1)
    return failure("duplicate-column", place, f"{both} both give the {field}", hint)


def column_option(heading: str, field: str) -> str:
    """Returns the option that gives a heading a field, ready to be pasted."""
    return "--column " + shell_word(f"{' '.join(heading.strip()[:200].split())}={field}")


def describe_column(header: Row, column: int) -> str:
    heading = " ".join(header.cells.get(column, "").split())
    cut = heading if len(heading) <= 80 else f"{heading[:80]}..."
    return f"column {column_letters(column)}" + (f' ("{cut}")' if heading else "")
