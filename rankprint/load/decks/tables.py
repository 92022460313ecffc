"""Makes cards from the rows of a table, whatever file they came from."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice

from rankprint.diagnostics import Diagnostic, Place, Report, failure, problem
from rankprint.load import limits
from rankprint.load.decks.cards import CardMaker, suggestion
from rankprint.load.decks.headings import ROWS_SEARCHED, Headings, Row, describe_column
from rankprint.load.decks.kinds import folded, kind_in_names, no_kind
from rankprint.load.yaml.nodes import Scalar
from rankprint.model.game import TableHead

_TOTALS = {"total", "totals", "grand total", "sum", "summe", "gesamt", "totale", "totaal"}
_FILLED_DOWN = {"kind", "translate"}
"""People fill these far down a sheet, so alone they make no card."""


class Doubtful(str):
    """This cell has a problem, which matters only if its column is used."""

    problem: Diagnostic

    @classmethod
    def of(cls, text: str, problem: Diagnostic) -> "Doubtful":
        cell = cls(text)
        cell.problem = problem
        return cell


class Merged(str):
    """This cell is merged with the one above it, and shows that one's value."""


class Table:
    def __init__(
        self, rows: Iterator[Row], file: str, headings: Headings, sheet: str | None = None
    ) -> None:
        """Reads as far as the header row may be. `rows` must leave out the empty ones."""
        self.sheet = sheet
        self.head = list(islice(rows, ROWS_SEARCHED))
        self.header = headings.header_in(self.head)
        self._rest, self._file, self._headings = rows, file, headings

    def own_kinds(self) -> list[str]:
        """Returns the kinds that the table could be by its headings or its worksheet's name."""
        if self.header is None:
            return self._headings.kinds.within(self.sheet or "")
        if self._headings.has_kind_column(self.header):
            return list(self._headings.kinds.names)
        named = self._headings.kinds.within(self.sheet or "")
        return self._headings.own_kinds(self.header) or named

    def read(self, file_name: str, maker: CardMaker) -> None:
        if not self.head:
            return
        header = self.header or self._no_header(maker)
        place = Place(self._file, header.line or self.head[0].line)
        maker.tables.append(TableHead(place, header.cells, self.sheet))
        by_row = not self._headings.chosen_kind and self._headings.has_kind_column(header)
        kind = self._kind(header, [self.sheet or "", file_name], place, by_row)
        columns = self._headings.columns(header, None if by_row else kind, self._file)
        if self.header is None:
            columns = dict.fromkeys(self.head[0].cells, "text")
        self._check_title([row for row in self.head if row.line < header.line], columns, maker)
        self._read_rows(header, columns, kind, maker)
        if "count" in columns.values() and maker.cards:
            _check_total(maker)

    def _read_rows(
        self, header: Row, columns: dict[int, str], kind: str | None, maker: CardMaker
    ) -> None:
        unused = self._headings.ignored(header)
        for row in chain((row for row in self.head if row.line > header.line), self._rest):
            maker.count(Place(self._file, row.line))
            if len(row.cells) > 1 and row.cells == header.cells:
                continue
            if row.width and self._is_split(row, header, columns, maker):
                continue
            for column in sorted(row.cells.keys() - columns.keys() - unused):
                unused.add(column)
                self._warn_unused(header, column, row, maker)
            self._add(row, columns, kind, maker)

    def _no_header(self, maker: CardMaker) -> Row:
        """Returns an empty header for a single column of cards, and refuses any other table."""
        first = max(self.head, key=lambda row: len(row.cells) > 1)
        cells = [cell.strip()[:40] for cell in first.cells.values()]
        place = Place(self._file, first.line)
        near = [(cell, self._headings.nearest(cell)) for cell in cells[:50]]
        slips = [f'did you mean "{word}" for "{cell}"? Or ' for cell, word in near if word]
        if slips or len({column for row in self.head for column in row.cells}) > 1:
            unknown = (c for c in cells if not self._headings.known_in(Row(0, {0: c})))
            choose = f'--column "{next(unknown, "HEADING")}=text"'
            hint = "".join(slips[:1]) + f'head that column "text", or name it, as in {choose}'
            raise failure("missing-column", place, "no column is headed as the cards' text", hint)
        message = f'there is no heading, so "{cells[0]}" is read as a card'
        hint = 'put "text" in a row above the first card'
        maker.report.warning("missing-heading", place, message, hint)
        return Row(0, {})

    def _kind(self, header: Row, names: Sequence[str], place: Place, by_row: bool) -> str | None:
        headings = self._headings
        if headings.chosen_kind:
            return headings.chosen_kind
        headed = headings.own_kinds(header)
        if len(headed) == 1:
            return headed[0]
        if by_row:
            found = next(filter(None, map(headings.kinds.within, names)), [])
            return found[0] if len(found) == 1 else None
        kind = kind_in_names(names, headings.kinds, place)
        if headed and kind not in headed:
            message = f"there are columns for {' and '.join(headed)}, and a row is one card"
            hint = f"choose with --kind {headed[0]}, or give each kind its own worksheet or file"
            raise failure("missing-kind", place, message, hint)
        if kind is None:
            raise no_kind(place, headings.kinds)
        return kind

    def _check_title(self, above: list[Row], columns: dict[int, str], maker: CardMaker) -> None:
        like_cards = any(len(row.cells.keys() & columns.keys()) > 1 for row in above)
        touching = above and self.header and above[-1].line + 1 == self.header.line
        if len(above) > 2 or like_cards or (touching and len(columns) == 1):
            message = f"the rows above the headings are left out, from row {above[0].line}"
            hint = "if they are cards, put the headings above them"
            maker.report.warning("unused-rows", Place(self._file, above[0].line), message, hint)

    def _is_split(self, row: Row, header: Row, columns: dict[int, str], maker: CardMaker) -> bool:
        """Returns True, after reporting it, if a separator meant as text has cut a cell in two."""
        cut = max(row.cells) if header.width and max(row.cells) >= header.width else None
        for column, field in columns.items():
            if field == "text":
                text, rest = row.cells.get(column, "?"), row.cells.get(column + 1, "")
                open_ended = text[-1:].isalnum() and not text.startswith(" ")
                if (
                    open_ended
                    and rest.startswith(" ")
                    and rest[1:2].islower()
                    and rest.endswith("?")
                ):
                    cut = column + 1
        if cut is not None:
            message = (
                f'a separator cuts "{row.cells[cut].strip()[:40]}" off from the cell before it'
            )
            hint = 'put the whole cell in "double quotes", or give this column a heading'
            maker.report.error("bad-table", Place(self._file, row.line, cut + 1), message, hint)
        return cut is not None

    def _warn_unused(self, header: Row, column: int, row: Row, maker: CardMaker) -> None:
        heading = header.cells.get(column, "").strip()[:40]
        hint = "to use it, give it a field's name as its heading"
        if heading:
            near = self._headings.nearest(heading)
            hint = f'did you mean "{near}"?' if near else f'{hint}, or --column "{heading}=FIELD"'
        place = Place(self._file, header.line if heading else row.line, column + 1)
        message = f"{describe_column(header, column)} is not used"
        maker.report.warning("unused-column", place, message, hint)

    def _add(self, row: Row, columns: dict[int, str], kind: str | None, maker: CardMaker) -> None:
        fields: dict[str, Scalar] = {}
        problems = Report()
        is_card = False
        for column, field in columns.items():
            cell = row.cells.get(column)
            if cell is None or (isinstance(cell, Merged) and field in ("text", "id")):
                continue
            place = Place(self._file, row.line, column + 1)
            if isinstance(cell, Doubtful):
                maker.report.add(cell.problem)
                problems.add(cell.problem)
                if cell.problem.severity == "error":
                    return
            is_card |= field not in _FILLED_DOWN and not isinstance(cell, Merged)
            fields[field] = Scalar(str(cell), place)
        if not is_card:
            return
        place = Place(self._file, row.line)
        if "kind" in columns.values():
            kind = self._row_kind(fields, kind, place, maker)
            for name in fields.keys() - maker.fields_of([kind]) if kind else ():
                message = f'{kind} have no field "{name}", so this cell is not used'
                problems.warning("unused-column", fields.pop(name).place, message, "empty it")
        if kind and fields.keys() == {"text"} and not problems.diagnostics:
            maker.add_text(kind, fields["text"])
        elif kind:
            maker.add(kind, fields, place, problems)

    def _row_kind(
        self, fields: dict[str, Scalar], kind: str | None, place: Place, maker: CardMaker
    ) -> str | None:
        kinds = self._headings.kinds
        if typed := fields.pop("kind", None):
            if len(typed.text) > limits.FIELD_CHARACTERS:
                raise limits.field_too_large(typed.place)
            if (kind := kinds.named(typed.text)) is None:
                word = typed.text.strip()[:40]
                message, hint = f'"{word}" is not a kind of card', suggestion(word, kinds.names)
                maker.report.error("unknown-kind", typed.place, message, hint)
        elif kind is None:
            hint = "fill in its cell in the kind column"
            maker.report.error("missing-kind", place, "this card has no kind", hint)
        return kind


def _check_total(maker: CardMaker) -> None:
    """Warns if the last card looks like the sum under a column of counts."""
    last = maker.cards[-1]
    if last.count > 1 and folded(last.text) in _TOTALS:
        message = f'"{last.text}" looks like a sum, and is read as {last.count} cards'
        warning = problem("total-row", last.place, message, "if it is a sum, delete it", "warning")
        maker.report.add(warning)
        maker.cards[-1] = last._replace(diagnostics=(*last.diagnostics, warning))
