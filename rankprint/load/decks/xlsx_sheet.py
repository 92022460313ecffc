"""Reads a workbook's worksheets as rows of the text that their cells show."""

import re
from collections.abc import Iterator
from datetime import datetime, time
from typing import NamedTuple

from rankprint.diagnostics import Place, Report, Severity, problem
from rankprint.load import limits
from rankprint.load.decks.headings import Row
from rankprint.load.decks.number_formats import (
    BUILT_IN,
    REGIONAL,
    UnknownFormat,
    show_number,
    show_text,
)
from rankprint.load.decks.tables import Doubtful, Merged
from rankprint.load.decks.xlsx_package import Package

_CELL = re.compile(r"\$?([A-Z]{1,3})\$?([0-9]{1,7})")
_MERGE = re.compile(
    rb"""mergeCell\s+ref=["']([A-Z]{1,3})([0-9]{1,7}):([A-Z]{1,3})([0-9]{1,7})["']"""
)
_ESCAPE = re.compile(r"(?:_x[0-9A-Fa-f]{4}_)+")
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
    def __init__(self, package: Package) -> None:
        self.package = package
        main = _first(package.links(""), "officeDocument")
        if main is None:
            raise package.damaged("it has no worksheets")
        links = package.links(main)
        self.sheets: list[Worksheet] = []
        self._from_1904 = self._never_calculated = False
        for name, attributes, _, _ in package.settings(main):
            if name == "workbookPr":
                self._from_1904 |= attributes.get("date1904") in _TRUE
            elif name == "calcPr":
                self._never_calculated = attributes.get("fullCalcOnLoad") in _TRUE
            elif name == "sheet":
                link = next((v for key, v in attributes.items() if key.endswith(":id")), "")
                if link not in links:
                    raise package.damaged("a worksheet is missing")
                if links[link][0] == "worksheet":
                    hidden = attributes.get("state", "visible") != "visible"
                    title = _unescaped(attributes.get("name", "")[:200])
                    self.sheets.append(Worksheet(title, links[link][1], hidden))
        if not self.sheets or len({sheet.part.lower() for sheet in self.sheets}) < len(self.sheets):
            raise package.damaged("its list of worksheets is empty or wrong")
        self._formats = self._read_formats(_first(links, "styles"))
        self._strings: list[str] = []
        self._unread_strings = self._read_strings(_first(links, "sharedStrings"))

    def rows(self, sheet: Worksheet, report: Report) -> Iterator[Row]:
        """The rows that hold something."""
        file = self.package.place.file
        waiting = sorted(self._merges(sheet), reverse=True)
        covering: dict[_Merge, str] = {}
        warned = False
        for row, hidden in self._stored_rows(sheet):
            while waiting and waiting[-1].top <= row.line:
                merge = waiting.pop()
                if merge.left < _MOST_MERGED_COLUMNS and len(covering) < 2 * _MOST_MERGED_COLUMNS:
                    covering[merge] = row.cells.get(merge.left, "") if merge.top == row.line else ""
            for merge, value in list(covering.items()):
                if merge.bottom < row.line:
                    del covering[merge]
                else:
                    _cover(row, merge, value)
            if hidden and not warned:
                warned = True
                message = "hidden rows are read like the others, and this is the first"
                hint = "to leave cards out, delete their rows, or tag them and use --skip-tag"
                report.warning("hidden-rows", Place(file, row.line), message, hint)
            if row.cells:
                yield row

    def _merges(self, sheet: Worksheet) -> set[_Merge]:
        """They are stored after the rows, so are sought first, without parsing."""
        found: set[_Merge] = set()
        tail = b""
        for chunk in self.package.chunks(sheet.part):
            for left, top, right, bottom in _MERGE.findall(tail + chunk):
                columns = _column(left.decode()), _column(right.decode())
                found.add(_Merge(int(top), int(bottom), *columns))
            if len(found) > limits.VALUES:
                raise limits.too_many(self.package.place, limits.VALUES, "merged cells")
            tail = chunk[-100:]
        return found

    def _stored_rows(self, sheet: Worksheet) -> Iterator[tuple[Row, bool]]:
        file = self.package.place.file
        cells: dict[int, str] = {}
        line, column, value, has_formula = 0, -1, None, False
        for name, attributes, text, parent in self.package.elements(sheet.part):
            if name == "v" and parent == "c":
                value = text
            elif name == "t" and parent in ("is", "r"):
                value = _joined(value or "", text)
            elif name == "f" and parent == "c":
                has_formula = True
            elif name == "c" and parent == "row":
                at = _CELL.fullmatch(attributes.get("r", ""))
                column = _column(at[1]) if at else column + 1
                if column >= limits.COLUMNS:
                    raise limits.too_many(Place(file, line + 1), limits.COLUMNS, "columns")
                if value or has_formula:
                    place = Place(file, int(at[2]) if at else line + 1, column + 1)
                    shown = self._shown(value or "", has_formula, attributes, place)
                    if shown.strip():
                        cells[column] = shown
                value, has_formula = None, False
            elif name == "row" and parent == "sheetData":
                stated = attributes.get("r", "")
                previous, line = line, _whole(stated) if stated else line + 1
                if line <= previous:
                    raise self.package.damaged("its rows are out of order")
                if cells:
                    yield Row(line, cells), attributes.get("hidden") in _TRUE
                cells, column = {}, -1

    def _shown(self, value: str, formula: bool, attributes: dict[str, str], place: Place) -> str:
        stored_as, style = attributes.get("t", "n"), _whole(attributes.get("s", "0"))
        code = self._formats[style] if 0 <= style < len(self._formats) else "General"
        if stored_as == "s":
            return show_text(self._string(_whole(value)), code)
        if stored_as in ("str", "inlineStr"):
            return show_text(_unescaped(value), code)
        # Programs that write workbooks without calculating store nothing, or 0.
        if formula and (not value or (value == "0" and self._never_calculated)):
            hint = "open the workbook in a spreadsheet and save it again"
            return _doubtful("=", place, "this formula has no saved result", hint)
        if stored_as == "b":
            return "TRUE" if value in _TRUE else "FALSE"
        if stored_as == "e":
            if "vm" in attributes:
                return ""  # a picture in the cell, which gets its own warning
            message = f"this cell shows the error {value[:20]}"
            return _doubtful(value, place, message, f"correct its formula, or {_AS_TEXT}")
        try:
            shown = show_number(self._number(value, stored_as), code or "", self._from_1904)
        except (UnknownFormat, ArithmeticError, ValueError):
            message = f'Rankprint cannot tell how this cell shows {value[:30]} as "{code[:40]}"'
            return _doubtful(value, place, message, _AS_TEXT)
        if REGIONAL.search(code):
            message = f'how this date looks depends on the computer, and it is read as "{shown}"'
            return _doubtful(shown, place, message, f"to choose, {_AS_TEXT}", "warning")
        return shown

    def _number(self, value: str, stored_as: str) -> float:
        if stored_as != "d":
            return float(value)
        epoch = datetime(1904, 1, 1) if self._from_1904 else datetime(1899, 12, 30)
        if "-" in value[:5]:
            moment = datetime.fromisoformat(value)
        else:
            moment = datetime.combine(epoch, time.fromisoformat(value))
        return (moment.replace(tzinfo=None) - epoch).total_seconds() / 86400

    def _string(self, index: int) -> str:
        """Strings are stored in order of use, so a limit is met before most are read."""
        while (
            index >= len(self._strings) and (text := next(self._unread_strings, None)) is not None
        ):
            self._strings.append(text)
        if not 0 <= index < len(self._strings):
            raise self.package.damaged("a cell's text is missing")
        return self._strings[index]

    def _read_strings(self, part: str | None) -> Iterator[str]:
        found = ""
        for name, _, text, parent in self.package.elements(part) if part else ():
            if name == "t" and parent != "rPh":  # a reading aid, which the cell does not show
                found = _joined(found, text)
            elif name == "si":
                yield _unescaped(found)
                found = ""

    def _read_formats(self, part: str | None) -> list[str]:
        codes, used = dict(BUILT_IN), []
        for name, attributes, _, parent in self.package.settings(part) if part else ():
            if name == "numFmt" and parent == "numFmts":
                codes[_whole(attributes.get("numFmtId", ""))] = attributes.get("formatCode", "")
            elif name == "xf" and parent == "cellXfs":
                used.append(_whole(attributes.get("numFmtId", "0")))
        return [codes.get(number, f"[regional format {number}]") for number in used]


def _cover(row: Row, merge: _Merge, value: str) -> None:
    """A merged cell shows its first value, whatever the cells under it still hold."""
    first = merge.left + (row.line == merge.top)
    for column in [column for column in row.cells if first <= column <= merge.right]:
        del row.cells[column]
    if value and row.line > merge.top:
        row.cells[merge.left] = value if isinstance(value, Doubtful) else Merged(value)


def _doubtful(text: str, place: Place, message: str, hint: str, level: Severity = "error") -> str:
    code = "bad-cell" if level == "error" else "regional-date"
    return Doubtful.of(text, problem(code, place, message, hint, level))


def _first(links: dict[str, tuple[str, str]], wanted: str) -> str | None:
    return next((part for kind, part in links.values() if kind == wanted), None)


def _whole(text: str) -> int:
    """-1 for anything that is not a count."""
    digits = text.strip()
    return int(digits) if digits.isascii() and digits.isdigit() and len(digits) < 10 else -1


def _column(letters: str) -> int:
    number = 0
    for letter in letters:
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1


def _joined(text: str, run: str) -> str:
    return text if len(text) > 7 * limits.FIELD_CHARACTERS else text + run


def _unescaped(text: str) -> str:
    def decode(found: re.Match[str]) -> str:
        units = bytes.fromhex(found[0].replace("_x", "").replace("_", ""))
        return units.decode("utf-16-be", "replace")

    text = _ESCAPE.sub(decode, text) if "_x" in text else text
    return text[: limits.FIELD_CHARACTERS + 1]
