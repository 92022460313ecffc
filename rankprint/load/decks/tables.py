"""Reads a table, whatever file it came from: its header, its kind, and each of its sections."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice

from rankprint.diagnostics import Place, failure
from rankprint.load.decks.cards import CardMaker
from rankprint.load.decks.cells import CellPictures, Row
from rankprint.load.decks.headings import ROWS_SEARCHED, Headings, column_option
from rankprint.load.decks.kinds import FLASHCARDS, IMAGES, kind_in_names, no_kind
from rankprint.load.decks.picture_folder import is_picture, picture_kind
from rankprint.load.decks.rows import RowReader
from rankprint.load.decks.synonyms import ANSWER
from rankprint.model.game import TableHead

TWO_SIDES = Row(0, {0: "text", 1: ANSWER})
"""This is the header of a list of pairs that has none of its own."""


class Table:
    def __init__(
        self,
        rows: Iterator[Row],
        file: str,
        headings: Headings,
        sheet: str | None = None,
        header: Row | None = None,
    ) -> None:
        """Reads as far as the header row may be. `rows` must leave out the empty ones.

        `header` is for a file whose format says what its columns are. Its line is 0.
        """
        self.sheet = sheet
        self.head = list(islice(rows, ROWS_SEARCHED))
        self.header = header or headings.header_in(self.head)
        self._rest, self._file, self._headings = rows, file, headings

    def own_kinds(self) -> list[str]:
        """Returns the kinds that the table could be by its headings or its worksheet's name."""
        headings = self._headings
        if self.header and headings.gives(self.header, "kind"):
            return list(headings.kinds.names)
        named = headings.kinds.within(self.sheet or "")
        return (headings.own_kinds(self.header) if self.header else []) or named

    def read(self, file_name: str, maker: CardMaker, pictures: CellPictures | None = None) -> None:
        if not self.head:
            return
        names, pictures = [self.sheet or "", file_name], {} if pictures is None else pictures
        typed = self._header(names, maker)
        header = self._headings.with_letters(typed, self.head)
        above = [row for row in self.head if row.line < header.line]
        title = next(filter(None, map(self._headings.kind_alone, above)), None)
        reader = self._reader(header, self._kind(header, names, title, maker), maker, pictures)
        self._check_title(above, header, reader.columns, maker)
        rows = chain((row for row in self.head if row.line > header.line), self._rest)
        heading: Row | None = None
        for row, heads in self._headings.sections(reader.with_pictures(rows), header.line):
            maker.count(Place(self._file, row.line))
            if len(row.cells) > 1 and row.cells in (reader.header.cells, typed.cells):
                continue
            if heads:
                reader.finish()
                reader, heading = self._next_section(row, reader, maker, pictures), row
            else:
                reader.read(row)
                heading = None
        reader.finish()
        if heading:
            warn_of_heading(heading, self._file, maker)

    def _reader(
        self, header: Row, kind: str | None, maker: CardMaker, pictures: CellPictures
    ) -> RowReader:
        maker.tables.append(TableHead(self._place(header), header.cells, self.sheet))
        return RowReader(header, kind, self._file, self._headings, maker, pictures)

    def _next_section(
        self, row: Row, reader: RowReader, maker: CardMaker, pictures: CellPictures
    ) -> RowReader:
        """Returns the reader for what follows a kind's name, or a new row of headings."""
        headings = self._headings
        sides = [FLASHCARDS] * (headings.has_two_sides(row) and FLASHCARDS in headings.kinds.names)
        kind = headings.chosen_kind or next(iter(headings.own_kinds(row) + sides), reader.kind)
        return self._reader(
            reader.header if headings.kind_alone(row) else row, kind, maker, pictures
        )

    def _place(self, header: Row) -> Place:
        return Place(self._file, header.line or self.head[0].line)

    def _header(self, names: Sequence[str], maker: CardMaker) -> Row:
        """Returns the header, or makes one up for a list of cards or of pairs, with a warning."""
        headings, first = self._headings, max(self.head, key=lambda row: len(row.cells) > 1)
        used = sorted({column for row in self.head for column in row.cells})
        said = headings.chosen_kind or headings.kinds.standby_within(names)
        are_pairs = said == FLASHCARDS and len(first.cells) == 2 == len(used[: first.width or None])
        if self.header and not (are_pairs and self._is_one_more_pair(self.header)):
            return self.header
        cells = [cell.strip() for cell in first.cells.values()]
        place = Place(self._file, first.line)
        slips = [(cell, word) for cell in cells[:50] if (word := headings.nearest(cell))]
        if not are_pairs and (slips or len(used) > 1):
            option = column_option(self._likeliest_text(first), "text")
            hint = f'head that column "text", or name it, as in {option}'
            if slips:
                hint = f'did you mean "{slips[0][1]}" for "{slips[0][0][:40]}"? Or {hint}'
            if len(cells) == 2 and FLASHCARDS in headings.kinds.names and said != FLASHCARDS:
                hint += f"; for fronts and backs, add --kind {FLASHCARDS}"
            raise failure("missing-column", place, "no column is headed as the cards' text", hint)
        message = f'there is no heading, so "{cells[0][:40]}" is read as a card'
        hint = 'put "text" in a row above the first card'
        if are_pairs:
            options = f"{column_option(cells[0], 'text')} {column_option(cells[1], ANSWER)}"
            hint = (
                f'put "Front" and "Back" in a row above it; if that is the heading, add {options}'
            )
        maker.report.warning("missing-heading", place, message, hint)
        width = first.width if are_pairs else 0
        return Row(0, dict(zip(used, TWO_SIDES.cells.values(), strict=False)), width)

    def _is_one_more_pair(self, header: Row) -> bool:
        """Tells whether a row such as "term, Begriff" is a flashcard and not their header."""
        headings = self._headings
        is_half_known = headings.known_in(header) < len(header.cells)
        lacks_back = is_half_known and not (
            headings.gives(header, ANSWER) or headings.has_chosen("text")
        )
        return lacks_back or is_among_pairs(header, self.head, headings)

    def _likeliest_text(self, header: Row) -> str:
        """Returns the unknown heading that has the most letters below it."""

        def letters(column: int) -> int:
            below = (row.cells.get(column, "") for row in self.head if row.line > header.line)
            return sum(map(str.isalpha, "".join(cell[:200] for cell in below)))

        unknown = [c for c, cell in header.cells.items() if not self._headings.is_known(cell)]
        return header.cells[max(unknown[:50] or list(header.cells)[:1], key=letters)].strip()

    def _kind(
        self, header: Row, names: Sequence[str], title: str | None, maker: CardMaker
    ) -> str | None:
        """Returns the kind of the cards, or None if each row must give its own."""
        headings, kinds, place = self._headings, self._headings.kinds, self._place(header)
        if kind := headings.chosen_kind or self._two_sided_kind(header, names):
            return kind
        headed = headings.own_kinds(header)
        if len(headed) == 1:
            return headed[0]
        found = next(filter(None, map(kinds.within, names)), [])
        if headings.gives(header, "kind"):
            return found[0] if len(found) == 1 else None
        kind = title if title and len(found) != 1 else kind_in_names(names, kinds, place)
        if headed and kind not in headed:
            message = f"there are columns for {' and '.join(headed)}, and a row is one card"
            hint = f"choose with --kind {headed[0]}, or give each kind its own worksheet or file"
            raise failure("missing-kind", place, message, hint)
        if kind := kind or self._only_fitting_kind(header, maker):
            return kind
        if (both := headings.name_and_body(header)) and "characters" in kinds.names:
            name, body = (header.cells[column] for column in both)
            options = f"{column_option(name, 'text')} {column_option(body, 'note')}"
            raise no_kind(place, kinds, f"for a name above a text, add --kind characters {options}")
        may_be_pairs = len(header.cells) == 2 > headings.known_in(header)
        raise no_kind(place, kinds, f"for fronts and backs, add --kind {FLASHCARDS}" * may_be_pairs)

    def _two_sided_kind(self, header: Row, names: Sequence[str]) -> str | None:
        headings, kinds = self._headings, self._headings.kinds
        if headings.gives(header, "kind") or FLASHCARDS not in kinds.names:
            return None
        if headings.has_two_pictures(header) and not headings.gives(header, "text"):
            return IMAGES
        if headings.has_two_sides(header):
            below = next((row.cells for row in self.head if row.line > header.line), {})
            are_files = sum(is_picture(cell.strip()) for cell in below.values()) > 1
            return IMAGES if are_files else FLASHCARDS
        is_named = kinds.standby_within(names) == FLASHCARDS and not any(map(kinds.within, names))
        return FLASHCARDS if is_named and headings.gives(header, ANSWER) else None

    def _only_fitting_kind(self, header: Row, maker: CardMaker) -> str | None:
        """Returns the kind for a table that names none, if the game or the columns leave one."""
        headings, own = self._headings, maker.context.game_kinds
        if len(own) == 1:
            return own[0]
        if headings.gives(header, ANSWER) and FLASHCARDS in headings.kinds.names:
            return FLASHCARDS
        if headings.gives(header, "picture"):
            has_note = headings.gives(header, "note") or headings.name_and_body(header)
            return picture_kind(maker, "characters" if has_note else "tiles")
        # Of the shipped kinds, only this one has another tool's name and description.
        described = Row(
            0, {c: cell for c, cell in header.cells.items() if headings.is_synonym(cell)}
        )
        both = headings.name_and_body(header)
        if not own and (headings.gives(described, "note") or (both and both[1] in described.cells)):
            return headings.kinds.named("characters")
        return None

    def _check_title(
        self, above: list[Row], header: Row, columns: dict[int, str], maker: CardMaker
    ) -> None:
        """Warns unless the rows above the header are plainly a title."""
        if not above:
            return
        like_cards = any(
            len(row.cells.keys() & columns.keys()) > 1
            or any(cell.rstrip().endswith("?") for cell in row.cells.values())
            for row in above
        )
        like_a_list = len(above) > (1 if self._headings.names_cards(above[0]) else 2)
        touching = len(columns) == 1 and above[-1].line + 1 == header.line
        if like_cards or like_a_list or touching:
            message = f"the rows above the headings are left out, from row {above[0].line}"
            hint = "if they are cards, put the headings above them"
            maker.report.warning("unused-rows", Place(self._file, above[0].line), message, hint)


def is_among_pairs(header: Row, head: Sequence[Row], headings: Headings) -> bool:
    """Tells whether what looks like a header is one more pair of a list, such as "name, nom"."""
    is_below_a_pair = any(len(row.cells) > 1 for row in head if row.line < header.line)
    return is_below_a_pair and (headings.known_in(header) < 2 or header.line > 3)


def warn_of_heading(row: Row, file: str, maker: CardMaker) -> None:
    """Warns that a row which could be a card is taken for a heading."""
    message = f'"{next(iter(row.cells.values())).strip()}" is read as a heading, not as a card'
    hint = "if it is a card, put it right below another"
    maker.report.warning("unused-rows", Place(file, row.line), message, hint)
