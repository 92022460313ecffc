"""Reads an OpenDocument spreadsheet's tables as rows of the text that their cells show.

It drives odfpy's parser part by part. odfpy's `load` would go on after a damaged part, and return
what it had read so far.
"""

from collections.abc import Iterator
from functools import cache
from io import BytesIO
from typing import Any
from xml.sax import handler, make_parser

from odf.load import LoadParser
from odf.namespaces import DRAWNS, FONS, OFFICENS, STYLENS, TABLENS, TEXTNS, XLINKNS
from odf.opendocument import OpenDocument

from rankprint.diagnostics import Place, Report, problem
from rankprint.load import limits
from rankprint.load.decks.archive import Archive
from rankprint.load.decks.cells import PLAIN, Doubtful, Look, Row, cell_of
from rankprint.load.decks.merges import Merge, with_merges
from rankprint.load.decks.worksheets import Worksheet, warn_of_hidden_rows

_CALC = "urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0"
_GROUPS = {f"table-{n}" for n in ("header-rows", "rows", "row-group")}
_GROUPS |= {f"table-{n}" for n in ("header-columns", "columns", "column-group")}
_WHITE_SPACE = {"tab": "\t", "line-break": "\n"}
_MOST_FILLED_COLUMNS = 256
"""A value that is repeated across a whole row is read for this many columns."""


class Spreadsheet:
    def __init__(self, archive: Archive) -> None:
        self.archive = archive
        with archive.reading("its content"):
            document = _parsed(archive)
            styles = [*document.styles.childNodes, *document.automaticstyles.childNodes]
            self._styles = {_get(s, STYLENS, "name"): s for s in styles if _name(s) == "style"}
            (body,) = _children(document.body, "spreadsheet")
            self._tables = {str(n): table for n, table in enumerate(_children(body, "table"))}
            self.sheets = [
                Worksheet((_get(table, TABLENS, "name") or "")[:200], part, self._is_hidden(table))
                for part, table in self._tables.items()
            ]
        self._look = cache(self._styled)

    def rows(self, sheet: Worksheet, report: Report) -> Iterator[Row]:
        """Yields the rows that hold something, with merged cells filled in."""
        with self.archive.reading(f'the worksheet "{sheet.name}"'):
            merges = []
            for line, column, cell in self._cells(sheet):
                down, across = (_count(cell, f"{way}-spanned") for way in ("rows", "columns"))
                if down > 1 or across > 1:
                    merges.append(Merge(line, line + down - 1, column, column + across - 1))
            yield from with_merges(self._stored_rows(sheet, report), merges)

    def pictures(self, sheet: Worksheet) -> Iterator[tuple[tuple[int, int], str]]:
        """Yields the line and column of each picture that is anchored to a cell, and its part."""
        for line, column, cell in self._cells(sheet):
            for frame in _children(cell, "frame"):
                # An SVG is followed by a PNG of itself, for programs that cannot draw it.
                for image in [i for i in _children(frame, "image") if i.qname[0] == DRAWNS][:1]:
                    yield (line, column), _get(image, XLINKNS, "href") or ""

    def _cells(self, sheet: Worksheet) -> Iterator[tuple[int, int, Any]]:
        for line, _, row in _numbered(self._tables[sheet.part], "rows", "table-row"):
            for column, _, cell in _numbered(row, "columns", "table-cell", "covered-table-cell"):
                yield line, column - 1, cell

    def _stored_rows(self, sheet: Worksheet, report: Report) -> Iterator[Row]:
        table, file, warned = self._tables[sheet.part], self.archive.place.file, False
        column_styles = {
            column: _get(element, TABLENS, "default-cell-style-name")
            for first, times, element in _numbered(table, "columns", "table-column")
            for column in range(first, min(first + times, _MOST_FILLED_COLUMNS))
        }
        for first, times, row in _numbered(table, "rows", "table-row"):
            cells: dict[int, str] = {}
            for column, across, cell in _numbered(
                row, "columns", "table-cell", "covered-table-cell"
            ):
                style = _get(cell, TABLENS, "style-name") or column_styles.get(column)
                shown = self._shown(cell, style, Place(file, first, column))
                if shown.strip() and _name(cell) == "table-cell":
                    if column > limits.COLUMNS:
                        raise limits.too_many(Place(file, first), limits.COLUMNS, "columns")
                    end = column - 1 + min(across, _MOST_FILLED_COLUMNS)
                    cells |= dict.fromkeys(range(column - 1, end), shown)
            if cells and not warned and _get(row, TABLENS, "visibility") in ("collapse", "filter"):
                warned = True
                warn_of_hidden_rows(Place(file, first), report)
            yield from (Row(first + n, dict(cells)) for n in range(times if cells else 0))

    def _shown(self, cell: Any, style: str | None, place: Place) -> str:
        """Returns a cell's text. The file holds it as it is shown, beside the cell's value."""
        runs: list[tuple[str, Look]] = []
        for paragraph in _children(cell, "p", "h"):
            runs += [("\n", PLAIN)] * bool(runs)
            runs += self._runs(paragraph, self._look(style, PLAIN))
        text = cell_of(runs)
        if _get(cell, _CALC, "value-type") == "error":
            message, hint = f"this cell shows the error {text[:20]}", "correct its formula"
        elif not _children(cell, "p", "h") and _holds_a_value(cell):
            text, message = "=", "this cell has a value or a formula, and no text was saved for it"
            hint = "open the file in a spreadsheet and save it again"
        else:
            return text
        return Doubtful.of(text, problem("bad-cell", place, message, hint))

    def _runs(self, element: Any, look: Look) -> Iterator[tuple[str, Look]]:
        for node in element.childNodes:
            if node.nodeType == node.TEXT_NODE:
                yield node.data, look
            elif _name(node) == "s":
                yield " " * min(int(_get(node, TEXTNS, "c") or 1), 100), look
            elif _name(node) in _WHITE_SPACE:
                yield _WHITE_SPACE[_name(node)], look
            elif node.qname[0] == TEXTNS and _name(node) != "ruby-text":
                yield from self._runs(node, self._look(_get(node, TEXTNS, "style-name"), look))

    def _styled(self, name: str | None, look: Look) -> Look:
        """Returns `look` as the style of this name, and those that it is based on, change it."""
        said: dict[tuple[str, str], str] = {}
        for _ in range(limits.NESTING):
            if name is None or (style := self._styles.get(name)) is None:
                break
            for properties in _children(style, "text-properties"):
                said = properties.attributes | said
            name = _get(style, STYLENS, "parent-style-name")
        if weight := said.get((FONS, "font-weight")):
            look = look._replace(bold=weight in ("bold", "600", "700", "800", "900"))
        if slant := said.get((FONS, "font-style")):
            look = look._replace(italic=slant != "normal")
        if line := said.get((STYLENS, "text-line-through-style")):
            look = look._replace(struck=line != "none")
        if position := said.get((STYLENS, "text-position")):
            lowered, level = position.startswith(("sub", "-")), position.startswith("0%")
            look = look._replace(script="" if level else "subscript" if lowered else "superscript")
        return look

    def _is_hidden(self, table: Any) -> bool:
        style = self._styles.get(_get(table, TABLENS, "style-name") or "")
        settings = _children(style, "table-properties") if style else []
        return any(_get(setting, TABLENS, "display") == "false" for setting in settings)


def _parsed(archive: Archive) -> Any:
    document = OpenDocument("application/vnd.oasis.opendocument.spreadsheet", add_generator=False)
    for part in ("styles.xml", "content.xml"):
        if part == "content.xml" or part in archive.parts:
            xml = archive.read(part)
            # odfpy holds every element, at about a kilobyte each.
            if xml.count(b"<") > 8 * limits.VALUES:
                raise limits.too_many(archive.place, 8 * limits.VALUES, "XML tags in an .ods file")
            document._parsing = part
            parser = make_parser()  # the archive has refused any entities
            parser.setFeature(handler.feature_namespaces, True)
            parser.setContentHandler(LoadParser(document))
            parser.parse(BytesIO(xml))
    return document


def _numbered(parent: Any, way: str, *names: str) -> Iterator[tuple[int, int, Any]]:
    """Yields each row, column or cell after its number from 1, and how often it is repeated."""
    number = 1
    for element in _ungrouped(parent, names):
        times = _count(element, f"{way}-repeated")
        yield number, times, element
        number += times


def _ungrouped(parent: Any, names: tuple[str, ...]) -> Iterator[Any]:
    for node in parent.childNodes:
        if _name(node) in _GROUPS:
            yield from _ungrouped(node, names)
        elif _name(node) in names:
            yield node


def _holds_a_value(cell: Any) -> bool:
    stored = any(_get(cell, OFFICENS, f"{t}value") for t in ("", "date-", "time-", "boolean-"))
    return stored or bool(_get(cell, TABLENS, "formula") and not _get(cell, OFFICENS, "value-type"))


def _children(parent: Any, *names: str) -> list[Any]:
    return [node for node in parent.childNodes if _name(node) in names]


def _name(node: Any) -> str:
    return str(node.qname[1]) if node.nodeType == node.ELEMENT_NODE else ""


def _get(element: Any, namespace: str, name: str) -> str | None:
    return element.attributes.get((namespace, name))  # type: ignore[no-any-return]


def _count(element: Any, what: str) -> int:
    return max(1, int(_get(element, TABLENS, f"number-{what}") or 1))
