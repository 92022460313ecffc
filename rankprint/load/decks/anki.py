"""Reads the plain text that Anki exports: `#key:value` lines, then a table of notes in HTML."""

import re
from collections.abc import Iterable, Iterator
from html.parser import HTMLParser
from itertools import count

from rankprint.diagnostics import Place, Report, problem
from rankprint.load.decks.cells import PLAIN, Doubtful, Look, Row, cell_of, with_script_letters
from rankprint.load.decks.synonyms import ANSWER

_KEYS = rb"separator|html|columns|if matches|(?:tags|deck|notetype|guid)(?: column)?"
_SETTING = re.compile(rb"\n*#(%s):(.*)\n" % _KEYS, re.IGNORECASE)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_CLOZE = re.compile(r"\{\{c\d+::(.{0,5000}?)(?:::(.{0,200}?))?\}\}", re.DOTALL)
_SOUND = re.compile(r"\[(?:sound|anki:play):[^\]\[]*\]|\[\[type:[^\]\[]*\]\]")
_FORMULA = re.compile(r"\\[(\[]|\[(?:latex|\$\$?)\]")
_PICTURE = -1
"""A picture on the front is moved to a column of its own."""
_LOOKS = {
    **dict.fromkeys(("b", "strong"), ("bold", True)),
    **dict.fromkeys(("i", "em"), ("italic", True)),
    **dict.fromkeys(("s", "strike", "del"), ("struck", True)),
    "sup": ("script", "superscript"),
    "sub": ("script", "subscript"),
}
_MARKS = {"br": "\n", "rt": "("}
"""A reading that stands above its word in Anki is printed after it, in brackets."""
_BLOCKS = ("div", "p", "li", "tr", "hr", "h1", "h2", "h3", "ol", "ul")


class AnkiExport:
    def __init__(self, data: bytes) -> None:
        self.settings: dict[str, str] = {}
        """This is empty for a file that is not from Anki."""
        start = 0
        while found := _SETTING.match(data, start):
            self.settings[found[1].decode().lower()] = found[2].decode()
            start = found.end()
        self.table = b"\n" * data.count(b"\n", 0, start) + data[start:]
        typed = self.settings.get("separator", "tab")
        named = _SEPARATORS.get(typed.strip().lower(), typed)
        self.separator = named.encode() if named in _SEPARATORS.values() else b"\t"
        numbers = {key: text.strip() for key, text in self.settings.items() if "column" in key}
        self._special = {int(n) - 1: key for key, n in numbers.items() if re.fullmatch(r"\d\d?", n)}
        fields = (column for column in count() if column not in self._special)
        self._front, self.back = next(fields), next(fields)

    def header(self) -> Row:
        tags = {column: "tags" for column, key in self._special.items() if key == "tags column"}
        return Row(0, {self._front: "text", self.back: ANSWER, _PICTURE: "Image", **tags})

    def notes(self, rows: Iterable[Row], file: str, report: Report) -> Iterator[Row]:
        """Yields the rows as they look in Anki, without the columns that are only its own."""
        for line, typed, _ in rows:
            if "::image-occlusion:" in typed.get(self._front, ""):
                message = "this note hides parts of a picture, and is left out"
                report.warning("unused-rows", Place(file, line), message, "export it as a picture")
                continue
            cells: dict[int, str] = {}
            for column, cell in self._without_clozes(typed).items():
                if column not in self._special:
                    cells |= self._shown(cell, column, Place(file, line, column + 1))
                elif self._special[column] == "tags column":
                    cells[column] = ",".join(cell.split())
            if cells := {column: cell for column, cell in cells.items() if cell.strip()}:
                yield Row(line, cells)

    def _without_clozes(self, cells: dict[int, str]) -> dict[int, str]:
        """Returns the note with a gap for each cloze on its front, and their words on its back."""
        front = cells.get(self._front, "")
        if not (hidden := [found[1] for found in _CLOZE.finditer(front)]):
            return cells
        back = "<br>" if self._is_html else "\n"
        answer = back.join(filter(None, (", ".join(hidden), cells.get(self.back))))
        asked = _CLOZE.sub(lambda found: f"[{found[2] or '…'}]", front)
        return {**cells, self._front: asked, self.back: answer}

    @property
    def _is_html(self) -> bool:
        return self.settings.get("html", "").strip().lower() == "true"

    def _shown(self, cell: str, column: int, place: Place) -> dict[int, str]:
        cell = _SOUND.sub("", cell)
        field = _Field()
        if self._is_html:
            field.feed(cell)
            field.close()
            cell = cell_of(field.runs)
        cells = {column: cell}
        if _FORMULA.search(cell):
            message = "this formula is printed as it is typed"
            hint = "write it in plain letters, such as x²"
            warning = problem("lost-formatting", place, message, hint, "warning")
            cells[column] = Doubtful.of(cell, warning)
        if field.pictures and column == self._front:
            cells[_PICTURE] = field.pictures.pop(0)
        if field.pictures:
            message = f'the picture "{field.pictures[0]}" is left out'
            hint = "a flashcard shows one picture, on its front"
            warning = problem("unused-picture", place, message, hint, "warning")
            cells[column] = Doubtful.of(cells[column], warning)
        return cells


class _Field(HTMLParser):
    """Collects the text that a note's field shows, and the names of its pictures."""

    def __init__(self) -> None:
        super().__init__()
        self.runs: list[tuple[str, Look]] = []
        self.pictures: list[str] = []
        self._look = PLAIN
        self._in_fallback = False
        self._numbers: Iterator[int] | None = None
        """This counts the items of a numbered list."""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _LOOKS:
            self._look = self._look._replace(**dict([_LOOKS[tag]]))  # type: ignore[arg-type]
        elif tag == "img" and (source := dict(attrs).get("src")):
            self.pictures.append(source)
        elif tag in _MARKS:
            self._add(_MARKS[tag])
        elif tag == "hr" and dict(attrs).get("id") == "answer":
            # An exported card's back repeats its front above this rule.
            self.runs.clear()
            self.pictures.clear()
        elif tag in ("td", "th") and not self._is_at_line_start:
            self._add(" | ")
        elif tag == "rp":
            self._in_fallback = True
        else:
            self.handle_endtag(tag)
        if tag in ("ol", "ul"):
            self._numbers = count(1) if tag == "ol" else None
        elif tag == "li":
            self._add(f"{next(self._numbers)}. " if self._numbers else "• ")

    def handle_endtag(self, tag: str) -> None:
        if tag in _LOOKS:
            name = _LOOKS[tag][0]
            self._look = self._look._replace(**{name: getattr(PLAIN, name)})
        elif tag == "rt":
            self._add(")")
        elif tag == "rp":
            self._in_fallback = False
        elif tag in _BLOCKS and not self._is_at_line_start:
            self._add("\n")

    def handle_data(self, data: str) -> None:
        if self.cdata_elem is None and not self._in_fallback:  # type: ignore[attr-defined,unused-ignore]
            # Anki's editor types no-break spaces where ordinary ones are meant.
            text = re.sub(r"\s+", " ", data.lstrip() if self._is_at_line_start else data)
            if text:
                self.runs.append(with_script_letters(text, self._look))

    @property
    def _is_at_line_start(self) -> bool:
        return not self.runs or self.runs[-1][0].endswith("\n")

    def _add(self, mark: str) -> None:
        self.runs.append((mark, PLAIN))
