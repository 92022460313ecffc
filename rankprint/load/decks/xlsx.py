"""Reads a workbook's worksheets as rows of the text that their cells show.

It drives openpyxl's parsers part by part. `load_workbook` would fill in every cell of a merged
range before a limit could be checked, and would refuse a workbook over a style that no card uses.
"""

import posixpath
import re
from collections.abc import Iterator
from functools import cache
from io import BytesIO
from typing import Any, TypeAlias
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
from rankprint.load.decks.cells import PLAIN, Doubtful, Look, Row, cell_of
from rankprint.load.decks.merges import Merge, with_merges
from rankprint.load.decks.number_formats import REGIONAL, UnknownFormat, show_number, show_text
from rankprint.load.decks.worksheets import Worksheet, warn_of_hidden_rows
from rankprint.load.decks.xlsx_pictures import Placed, pictures_in_cells, pictures_over_cells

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
_OFF = ("0", "false", "none", "baseline")

_StoredRuns: TypeAlias = list[tuple[str, Look | None]]
"""A run with no look of its own has that of its cell."""


class Workbook:
    def __init__(self, archive: Archive) -> None:
        self.archive = archive
        self.sheets: list[Worksheet] = []
        self._from_1904 = self._never_calculated = False
        with archive.reading("its list of worksheets"):
            self._main = main = next(iter(self._links("", "officeDocument").values()))
            self._read_settings(main)
        if not self.sheets or len({sheet.part.lower() for sheet in self.sheets}) < len(self.sheets):
            raise archive.damaged("its list of worksheets is empty or wrong")
        with archive.reading("its list of formats or of texts"):
            self._styles = self._read_styles(self._linked_xml(main, "styles"))
            strings = archive.elements(self._linked_xml(main, "sharedStrings"), "si")
            self._strings: Any = [_runs(element) for element in strings]

    def rows(self, sheet: Worksheet, report: Report) -> Iterator[Row]:
        """Yields the rows that hold something, with merged cells filled in."""
        with self.archive.reading(f'the worksheet "{sheet.name}"'):
            xml = self._xml(sheet.part)
            yield from with_merges(self._stored_rows(xml, report), self._merges(xml))

    def pictures(self, sheet: Worksheet) -> Iterator[Placed]:
        """Yields the line and column of each picture, and the part of the archive that holds it."""
        links = cache(self._links)
        yield from pictures_in_cells(self.archive, links, self._main, self._xml(sheet.part))
        yield from pictures_over_cells(self.archive, links, sheet.part)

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
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        links: Any = get_dependents(archive, listing) if listing.lower() in archive.parts else ()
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

    def _read_styles(self, xml: bytes) -> dict[int, tuple[str, Look]]:
        """Returns the number format and the look of each cell style."""
        codes, looks, used = dict(_BUILT_IN), {}, []
        for group in self.archive.elements(xml, "numFmts", "fonts", "cellXfs"):
            for index, element in enumerate(group):
                number = int(element.get("numFmtId", 0))
                if group.tag.endswith("numFmts"):
                    codes[number] = element.get("formatCode", "")
                elif group.tag.endswith("fonts"):
                    looks[str(index)] = _look(element)
                else:
                    used.append((number, element.get("fontId", "0")))
        return {
            style: (codes.get(number, f"[regional format {number}]"), looks.get(font, PLAIN))
            for style, (number, font) in enumerate(used)
        }

    def _merges(self, xml: bytes) -> list[Merge]:
        """Returns the merged ranges. They are stored after the rows, so it searches for them."""
        merges = []
        for found in _MERGE.finditer(xml):
            left, right = (column_index_from_string(found[n].decode()) - 1 for n in (1, 3))
            merges.append(Merge(int(found[2]), int(found[4]), left, right))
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
                warn_of_hidden_rows(Place(file, line), report)
            if row.cells:
                yield row

    def _shown(self, cell: dict[str, Any], stored: Element) -> str:
        """Returns what a cell shows, given openpyxl's reading of it and its XML."""
        value, (code, look) = cell["value"], self._styles.get(cell["style_id"], ("General", PLAIN))
        if cell["data_type"] in ("s", "str", "inlineStr"):
            inline = stored.find("{*}is")
            value = value if inline is None else _runs(inline)
            return _shown_text(
                value if isinstance(value, list) else [(value or "", None)], code, look
            )
        # Programs that write workbooks without calculating store nothing, or 0.
        unsaved = value is None or (value == 0 and self._never_calculated)
        if unsaved and stored.find(FORMULA_TAG) is not None:
            hint = "open the workbook in a spreadsheet and save it again"
            return self._doubtful("=", cell, "this formula has no saved result", hint)
        if value is None or ("vm" in stored.attrib and cell["data_type"] == "e"):
            return ""  # `vm` marks a picture in the cell, which `pictures` finds
        if cell["data_type"] == "b":
            return "TRUE" if value else "FALSE"
        if cell["data_type"] == "e":
            message = f"this cell shows the error {value[:20]}"
            return self._doubtful(value, cell, message, f"correct its formula, or {_AS_TEXT}")
        return self._shown_number(cell, code, look)

    def _shown_number(self, cell: dict[str, Any], code: str, look: Look) -> str:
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
        return cell_of([(shown, look)])

    def _doubtful(
        self, text: str, cell: dict[str, Any], message: str, hint: str, level: Severity = "error"
    ) -> str:
        place = Place(self.archive.place.file, cell["row"], cell["column"])
        code = "bad-cell" if level == "error" else "regional-date"
        return Doubtful.of(text, problem(code, place, message, hint, level))


def _runs(string: Element) -> _StoredRuns:
    # The text is plain or in runs. Any other `t` is a reading aid, which is not shown.
    runs: _StoredRuns = [(text.text or "", None) for text in string.findall("{*}t")]
    for run in string.findall("{*}r"):
        font = run.find("{*}rPr")
        runs.append((run.findtext("{*}t", ""), None if font is None else _look(font)))
    return runs


def _look(font: Element) -> Look:
    on = {e.tag.rpartition("}")[2]: e.get("val", "") for e in font if e.get("val") not in _OFF}
    return Look("b" in on, "i" in on, "strike" in on, on.get("vertAlign", ""))


def _shown_text(runs: _StoredRuns, code: str, look: Look) -> str:
    text = cell_of([(_unescaped(part), own or look) for part, own in runs])
    shown = show_text(text, code)
    return text if shown == text else cell_of([(shown, look)])


def _unescaped(text: str) -> str:
    """Undoes escapes such as `_x000D_`, which write an emoji as two halves."""
    if "_x" in text:
        halves = unescape(text[: 14 * limits.FIELD_CHARACTERS + 14])
        text = halves.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return text[: limits.FIELD_CHARACTERS + 1]
