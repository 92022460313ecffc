"""Makes cards from the rows below one header."""

from collections.abc import Collection, Iterable, Iterator

from rankprint.diagnostics import Place, Report, problem
from rankprint.load import limits
from rankprint.load.decks.cards import CardMaker, suggestion
from rankprint.load.decks.cells import (
    CellPictures,
    Doubtful,
    Formatted,
    Merged,
    Row,
    column_letters,
)
from rankprint.load.decks.headings import LETTERED, Headings, column_option, describe_column
from rankprint.load.decks.kinds import FLASHCARDS, NO_FIELD, folded
from rankprint.load.decks.picture_folder import is_picture
from rankprint.load.decks.synonyms import ANSWER
from rankprint.load.yaml.nodes import Scalar
from rankprint.model.game import PictureFile
from rankprint.model.guessed_fields import as_warning

_TOTALS = {"total", "totals", "grand total", "sum", "summe", "gesamt", "totale", "totaal"}
_FILLED_DOWN = {"kind", "translate", "focus"}
"""People fill these far down a sheet, so alone they make no card."""


class RowReader:
    def __init__(
        self,
        header: Row,
        kind: str | None,
        file: str,
        headings: Headings,
        maker: CardMaker,
        pictures: CellPictures,
    ) -> None:
        """`kind` is that of the rows which give none of their own."""
        self.header, self.kind = header, kind
        by_row = not headings.chosen_kind and headings.gives(header, "kind")
        self.columns = headings.columns(header, None if by_row else kind, file)
        self._file, self._headings, self._maker, self._pictures = file, headings, maker, pictures
        self._unused = headings.ignored(header)
        self._first_card = len(maker.cards)
        synonyms = {
            field: column_option(header.cells[column], NO_FIELD)
            for column, field in self.columns.items()
            if headings.is_synonym(header.cells[column])
        }
        # Beside our own heading for the text, "Image" or "Quantity" may be the author's own notes.
        guessable = () if "text" in synonyms else ("note", "picture", "count")
        self._guessed = {field: synonyms[field] for field in guessable if field in synonyms}
        self._takes_cells_as_typed = not (by_row or self._guessed)
        layouts = [maker.context.layouts[k] for k in (maker.kinds.names if by_row else [kind]) if k]
        types = {name for k in layouts for name, type_ in k.fields.items() if type_ == "picture"}
        self._picture_columns = [c for c, f in self.columns.items() if f in ("picture", *types)]
        self._needs_text = any("text" in layout.required for layout in layouts)

    def with_pictures(self, rows: Iterable[Row]) -> Iterator[Row]:
        """Yields the rows, and among them those that hold nothing but a picture."""
        lines = {n for n, column in self._pictures if column in self._picture_columns}
        waiting = sorted((n for n in lines if n > self.header.line), reverse=True)
        for row in rows:
            while waiting and waiting[-1] <= row.line:
                if (line := waiting.pop()) < row.line and not self._needs_text:
                    yield Row(line, {})
            yield row
        if not self._needs_text:
            yield from (Row(line, {}) for line in reversed(waiting))

    def read(self, row: Row) -> None:
        if row.width and self._is_split(row):
            return
        for column in sorted(row.cells.keys() - self.columns.keys() - self._unused):
            self._unused.add(column)
            self._warn_unused(column, row)
        cells = self._cells(row)
        given = (
            n not in _FILLED_DOWN and type(cell.text) is not Merged for n, cell in cells.items()
        )
        if "text" not in cells and not any(given):
            return
        maker, place = self._maker, Place(self._file, row.line)
        if not (kind := self._kind_of(cells.pop("kind", None), place)):
            return
        if len(cells) == 1 and "text" in cells and type(cells["text"].text) is str:
            maker.add_text(kind, cells["text"])
            return
        problems = Report()
        if self._takes_cells_as_typed and all(type(cell.text) is str for cell in cells.values()):
            maker.add(kind, cells, place, problems)
            return
        fields = {n: f for n, cell in cells.items() if (f := self._field(kind, n, cell, problems))}
        if problems.failed and "text" in cells and "text" not in fields:
            maker.report.add(*problems.diagnostics)
        else:
            maker.add(kind, fields, place, problems, self._optional_guesses(kind, fields))

    def finish(self) -> None:
        """Warns if the last card looks like the sum under a column of counts."""
        cards = self._maker.cards
        last = cards[-1] if len(cards) > self._first_card else None
        if last and last.count > 1 and folded(last.text) in _TOTALS:
            message = f'"{last.text}" looks like a sum, and is read as {last.count} cards'
            hint = "if it is a sum, delete it"
            warning = problem("total-row", last.place, message, hint, "warning")
            self._maker.report.add(warning)
            cards[-1] = last._replace(diagnostics=(*last.diagnostics, warning))

    def _optional_guesses(self, kind: str, fields: Collection[str]) -> dict[str, str]:
        """Returns the guessed fields that this card could be drawn without."""
        kept = {"count", *self._maker.context.layouts[kind].required}
        return {n: option for n, option in self._guessed.items() if n in fields and n not in kept}

    def _cells(self, row: Row) -> dict[str, Scalar]:
        """Returns the row's cells by field. A picture in an empty cell is named after that cell."""
        cells = {}
        for column, field in self.columns.items():
            cell = row.cells.get(column)
            is_free = cell is None and column in self._picture_columns
            if is_free and (unpack := self._pictures.pop((row.line, column), None)):
                cell = f"picture in {column_letters(column)}{row.line}"
                self._maker.know(PictureFile(cell, unpack()))
            if cell is not None and not (type(cell) is Merged and field in ("text", "id")):
                # A picture that was taken out of an Anki field has no column in the file.
                cells[field] = Scalar(cell, Place(self._file, row.line, column + 1 or None))
        return cells

    def _field(self, kind: str, name: str, cell: Scalar, problems: Report) -> Scalar | None:
        """Returns the value that a cell gives a field, or None after reporting why it has none."""
        text, place, layout = cell.text, cell.place, self._maker.context.layouts[kind]
        if name not in self._maker.fields_of([kind]):
            message = f'{kind} have no field "{name}", so this cell is not used'
            problems.warning("unused-column", place, message, "empty it")
            return None
        text = text.source if isinstance(text, Merged) else text
        if isinstance(text, Formatted):
            text = text.text_for(name in layout.rich_fields, place, problems)
        found = [text.problem] if isinstance(text, Doubtful) else []
        field = cell if type(cell.text) is str else Scalar(str(text), place)
        if name in self._guessed and name not in layout.required:
            found += self._maker.errors_in(name, field)
            problems.add(*(as_warning(d, self._guessed[name]) for d in found))
        else:
            problems.add(*found)
        return None if any(d.severity == "error" for d in found) else field

    def _kind_of(self, typed: Scalar | None, place: Place) -> str | None:
        kinds, report = self._headings.kinds, self._maker.report
        if typed is None:
            if self.kind is None:
                hint = "fill in its cell in the kind column"
                report.error("missing-kind", place, "this card has no kind", hint)
            return self.kind
        if len(typed.text) > limits.FIELD_CHARACTERS:
            raise limits.field_too_large(typed.place)
        if (kind := kinds.named(str(typed.text))) is None:
            word = typed.text.strip()[:40]
            message, hint = f'"{word}" is not a kind of card', suggestion(word, kinds.names)
            report.error("unknown-kind", typed.place, message, hint)
        return kind

    def _is_split(self, row: Row) -> bool:
        """Returns True, after reporting it, if a separator meant as text has cut a cell in two."""
        width = self.header.width
        cut = max(row.cells) if width and max(row.cells) >= width else None
        for column in (column for column, field in self.columns.items() if field == "text"):
            text, rest = row.cells.get(column, "?"), row.cells.get(column + 1, "")
            open_ended = text[-1:].isalnum() and not text.startswith(" ")
            if open_ended and rest.startswith(" ") and rest[1:2].islower() and rest.endswith("?"):
                cut = column + 1
        if cut is not None:
            shown, place = row.cells[cut].strip()[:40], Place(self._file, row.line, cut + 1)
            message = f'a separator cuts "{shown}" off from the cell before it'
            hint = 'put the whole cell in "double quotes", or give this column a heading'
            self._maker.report.error("bad-table", place, message, hint)
        return cut is not None

    def _field_for(self, cell: str) -> str | None:
        """Returns a field that the cards show, that no column gives, and that suits this cell."""
        field = "picture" if is_picture(cell.strip()) else "note"
        shown = self._maker.context.layouts[self.kind].shown if self.kind else ()
        return field if field in shown and field not in self.columns.values() else None

    def _free_fields(self) -> list[str]:
        """Returns the layout's own fields that no column gives, but for pictures."""
        if not self.kind:
            return []
        layout = self._maker.context.layouts[self.kind]
        taken = (layout.text_field, *self.columns.values())
        return [n for n, type_ in layout.fields.items() if n not in taken and type_ != "picture"]

    def _warn_unused(self, column: int, row: Row) -> None:
        heading = self.header.cells.get(column, "").strip()
        name = heading or (column_letters(column) if column < LETTERED else "")
        hint = "to use it, give it a field's name as its heading"
        if name:
            free = self._free_fields()
            if named := next((n for n in free if folded(n) in folded(heading).split()), None):
                hint = f"to use it, add {column_option(name, named)}; or"
            elif near := self._headings.nearest(heading):
                hint = f'did you mean "{near}"? If not,'
            elif self._headings.gives(Row(0, {0: heading}), ANSWER) and self.kind != FLASHCARDS:
                hint = f"to print it on the back, add --kind {FLASHCARDS}; or"
            elif self.kind == FLASHCARDS and self._field_for(row.cells[column]) == "note":
                front, back = column_option(name, "note"), column_option(name, ANSWER)
                hint = f"to print it on the front, add {front}; as the back, {back}; or"
            elif field := self._field_for(row.cells[column]):
                hint = f"to print it as the {field}, add {column_option(name, field)}; or"
            elif free:
                hint += f", such as {' or '.join(free[:3])}; or"
            else:
                hint += "; or"
            hint += f" leave it out with {column_option(name, NO_FIELD)}"
        place = Place(self._file, (heading and self.header.line) or row.line, column + 1)
        message = f"{describe_column(self.header, column)} is not used"
        self._maker.report.warning("unused-column", place, message, hint)
