"""Reads a workbook's worksheets as rows of the text that their cells show.

It drives openpyxl's parsers part by part. `load_workbook` would fill in every cell of a merged
range before a limit could be checked, and would refuse a workbook over a style that no card uses.
"""

import posixpath
import re
from collections.abc import Iterator
from io import BytesIO
from typing import Any, NamedTuple
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from openpyxl.packaging.relationship import get_dependents
from openpyxl.styles.numbers import BUILTIN_FORMATS
from openpyxl.utils.cell import column_index_from_string
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, to_excel
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser
from openpyxl.xml.constants import REL_NS, SHEET_MAIN_NS

from rankprint.diagnostics import Place, Report, Severity, problem
from rankprint.load import limits
from rankprint.load.decks.archive import Archive
from rankprint.load.decks.headings import Row
from rankprint.load.decks.number_formats import REGIONAL, UnknownFormat, show_number, show_text
from rankprint.load.decks.tables import Doubtful, Merged

_MERGE = re.compile(rb"""mergeCell\s+ref=["']([A-Z]{1,3})(\d{1,7}):([A-Z]{1,3})(\d{1,7})["']""")
_STRICT_NAMESPACES = {
    "http://purl.oclc.org/ooxml/spreadsheetml/main": SHEET_MAIN_NS,
    "http://purl.oclc.org/ooxml/officeDocument/relationships": REL_NS,
}
_BUILT_IN = {
    # The formats for money take the computer's currency, so they cannot be known.
    **{n: code for n, code in BUILTIN_FORMATS.items() if not (5 <= n <= 8 or 41 <= n <= 44)},
    # The order of a short date is the computer's choice, so the one that nobody misreads is used.
    14: "[$-x-sysdate]yyyy-mm-dd",
    22: "[$-x-sysdate]yyyy-mm-dd h:mm",
    47: "mm:ss.0",
}
_TRUE = ("1", "true")
_AS_TEXT = "type it as text, with an apostrophe in front"
_MOST_MERGED_COLUMNS = 64


class Worksheet(NamedTuple):
    name: str
    part: str
    hidden: bool


class _Merge(NamedTuple):
    top: int
    bottom: int
    left: int
    right: int


class Workbook:
    def __init__(self, archive: Archive) -> None:
        self.archive = archive
        self.sheets: list[Worksheet] = []
        self._from_1904 = self._never_calculated = False
        with archive.reading("its list of worksheets"):
            main = next(iter(self._links("", "officeDocument").values()))
            self._read_settings(main)
        if not self.sheets or len({sheet.part.lower() for sheet in self.sheets}) < len(self.sheets):
            raise archive.damaged("its list of worksheets is empty or wrong")
        with archive.reading("its list of formats or of texts"):
            self._formats = self._read_formats(self._linked_xml(main, "styles"))
            strings = archive.elements(self._linked_xml(main, "sharedStrings"), "si")
            self._strings: Any = [_string(element) for element in strings]

    def rows(self, sheet: Worksheet, report: Report) -> Iterator[Row]:
        """Yields the rows that hold something, with merged cells filled in."""
        with self.archive.reading(f'the worksheet "{sheet.name}"'):
            xml = self._xml(sheet.part)
            yield from _merged(self._stored_rows(xml, report), self._merges(xml))

    def _xml(self, part: str) -> bytes:
        """Returns a part. "Strict Open XML" gets the namespaces that openpyxl knows."""
        xml = self.archive.read(part)
        for strict, usual in _STRICT_NAMESPACES.items():
            xml = xml.replace(f'="{strict}"'.encode(), f'="{usual}"'.encode())
        return xml

    def _links(self, part: str, kind: str) -> dict[str, str]:
        """Returns the parts of one kind that `part` refers to, by the references' ids."""
        folder, name = posixpath.split(part)
        archive: Any = self.archive  # openpyxl needs only its `read`
        links: Any = get_dependents(archive, posixpath.join(folder, "_rels", f"{name}.rels"))
        return {link.Id: unquote(link.Target) for link in links if link.Type.endswith(f"/{kind}")}

    def _linked_xml(self, main: str, kind: str) -> bytes:
        parts = list(self._links(main, kind).values())
        return self._xml(parts[0]) if parts else b"<none/>"

    def _read_settings(self, main: str) -> None:
        parts = self._links(main, "worksheet")
        for element in self.archive.elements(self._xml(main), "workbookPr", "calcPr", "sheet"):
            self._from_1904 |= element.get("date1904") in _TRUE
            self._never_calculated |= element.get("fullCalcOnLoad") in _TRUE
            if part := parts.get(element.get(f"{{{REL_NS}}}id", "")):
                name = _unescaped(element.get("name", "")[:200])
                self.sheets.append(
                    Worksheet(name, part, element.get("state", "visible") != "visible")
                )

    def _read_formats(self, xml: bytes) -> dict[int, str]:
        """Returns the number format of each cell style."""
        codes, used = dict(_BUILT_IN), []
        for group in self.archive.elements(xml, "numFmts", "cellXfs"):
            for element in group:
                number = int(element.get("numFmtId", 0))
                if group.tag.endswith("numFmts"):
                    codes[number] = element.get("formatCode", "")
                else:
                    used.append(number)
        return {style: codes.get(n, f"[regional format {n}]") for style, n in enumerate(used)}

    def _merges(self, xml: bytes) -> list[_Merge]:
        """Returns the merged ranges. They are stored after the rows, so it searches for them."""
        merges = []
        for found in _MERGE.finditer(xml):
            left, right = (column_index_from_string(found[n].decode()) - 1 for n in (1, 3))
            merges.append(_Merge(int(found[2]), int(found[4]), left, right))
            if len(merges) > limits.VALUES:
                raise limits.too_many(self.archive.place, limits.VALUES, "merged cells")
        return merges

    def _stored_rows(self, xml: bytes, report: Report) -> Iterator[Row]:
        parser: Any = WorkSheetParser(BytesIO(), self._strings, data_only=True)
        file, previous, warned = self.archive.place.file, 0, False
        for element in self.archive.elements(xml, "row"):
            line, cells = parser.parse_row(element)
            parser.row_dimensions.clear()
            if line <= previous:
                raise self.archive.damaged("its rows are out of order")
            previous, row = line, Row(line, {})
            for cell, stored in zip(cells, element, strict=True):
                if cell["column"] > limits.COLUMNS:
                    raise limits.too_many(Place(file, line), limits.COLUMNS, "columns")
                if (shown := self._shown(cell, stored)).strip():
                    row.cells[cell["column"] - 1] = shown
            if row.cells and element.get("hidden") in _TRUE and not warned:
                warned = True
                message = "hidden rows are read like the others, and this is the first"
                hint = "to leave cards out, delete their rows, or tag them and use --skip-tag"
                report.warning("hidden-rows", Place(file, line), message, hint)
            if row.cells:
                yield row

    def _shown(self, cell: dict[str, Any], stored: Element) -> str:
        """Returns what a cell shows, given openpyxl's reading of it and its XML."""
        value, code = cell["value"], self._formats.get(cell["style_id"], "General")
        if cell["data_type"] in ("s", "str", "inlineStr"):
            return show_text(_unescaped(value or ""), code)
        # Programs that write workbooks without calculating store nothing, or 0.
        unsaved = value is None or (value == 0 and self._never_calculated)
        if unsaved and stored.find(FORMULA_TAG) is not None:
            hint = "open the workbook in a spreadsheet and save it again"
            return self._doubtful("=", cell, "this formula has no saved result", hint)
        if value is None or ("vm" in stored.attrib and cell["data_type"] == "e"):
            return ""  # `vm` marks a picture in the cell, which gets its own warning
        if cell["data_type"] == "b":
            return "TRUE" if value else "FALSE"
        if cell["data_type"] == "e":
            message = f"this cell shows the error {value[:20]}"
            return self._doubtful(value, cell, message, f"correct its formula, or {_AS_TEXT}")
        return self._shown_number(cell, code)

    def _shown_number(self, cell: dict[str, Any], code: str) -> str:
        value = cell["value"]
        if cell["data_type"] == "d":
            epoch = MAC_EPOCH if self._from_1904 else WINDOWS_EPOCH
            value = to_excel(value, epoch)  # type: ignore[no-untyped-call]
        try:
            shown = show_number(float(value), code, self._from_1904)
        except (UnknownFormat, ArithmeticError, ValueError):
            message = f'Rankprint cannot tell how this cell shows {value!s:.30} as "{code[:40]}"'
            return self._doubtful(str(value), cell, message, _AS_TEXT)
        if REGIONAL.search(code):
            message = f'how this date looks depends on the computer, and it is read as "{shown}"'
            return self._doubtful(shown, cell, message, f"to choose, {_AS_TEXT}", "warning")
        return shown

    def _doubtful(
        self, text: str, cell: dict[str, Any], message: str, hint: str, level: Severity = "error"
    ) -> str:
        place = Place(self.archive.place.file, cell["row"], cell["column"])
        code = "bad-cell" if level == "error" else "regional-date"
        return Doubtful.of(text, problem(code, place, message, hint, level))


def _merged(rows: Iterator[Row], merges: list[_Merge]) -> Iterator[Row]:
    """Yields the rows as they look: a merged range shows its first value and hides the rest."""
    waiting = sorted(merges, reverse=True)
    covering: dict[_Merge, str] = {}
    for row in rows:
        while waiting and waiting[-1].top <= row.line:
            merge = waiting.pop()
            if merge.left < _MOST_MERGED_COLUMNS and len(covering) < 2 * _MOST_MERGED_COLUMNS:
                covering[merge] = row.cells.get(merge.left, "") if merge.top == row.line else ""
        for merge, value in list(covering.items()):
            if merge.bottom < row.line:
                del covering[merge]
            else:
                _cover(row, merge, value)
        if row.cells:
            yield row


def _cover(row: Row, merge: _Merge, value: str) -> None:
    first = merge.left + 1 if row.line == merge.top else merge.left
    for column in [column for column in row.cells if first <= column <= merge.right]:
        del row.cells[column]
    if value and row.line > merge.top:
        row.cells[merge.left] = value if isinstance(value, Doubtful) else Merged(value)


def _string(element: Element) -> str:
    # The text is plain or in runs. Any other `t` is a reading aid, which is not shown.
    return "".join(run.text or "" for run in element.findall("{*}t") + element.findall("{*}r/{*}t"))


def _unescaped(text: str) -> str:
    """Undoes escapes such as `_x000D_`, which write an emoji as two halves."""
    if "_x" in text:
        halves = unescape(text[: 14 * limits.FIELD_CHARACTERS + 14])
        text = halves.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return text[: limits.FIELD_CHARACTERS + 1]
