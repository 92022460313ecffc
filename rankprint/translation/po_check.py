"""Prepares the lines of a PO file for polib, which finds the keywords that are out of place.

polib takes an unclosed quote, a repeated plural form or a mistyped escape without a word, and a
misread catalogue ends up on paper. It also refuses spellings that gettext allows, and keeps neither
the line of a translation nor every comment. So this finds that damage and notes what would be lost.
"""

import re
from contextlib import suppress

import polib

from rankprint.diagnostics import Place, RankprintError, Report, failure
from rankprint.load import limits
from rankprint.translation.entry import Entry

MOST_ERRORS = 20
MOST_ENTRIES = 500_000
"""This is more than 64 MB can hold of the entries that `translate` writes."""
SPARE_LINES, LINES_PER_ENTRY = 300_000, 40
"""Lines take time, and 64 MB holds millions. Blank ones are free, and a run of comments is one."""

_COMMENTS_OR_LINE = re.compile(r"#(?![~|,:.]).*+(?:\n#(?![~|,:.]).*+|(?!))*+|\S.*")
_KEYWORD = r"(msgctxt|msgid_plural|msgid|msgstr)\s*(?:\[\s*0?([0-9])\s*\])?"
_FIELD = re.compile(rf'(?:{_KEYWORD})?\s*"((?:[^"\\]++|\\.|(?!))*+)"')
_ESCAPE = re.compile(r"((?:\\[0-7]{1,3}|\\x[0-9a-fA-F]{1,2})+)|\\(.)")


def check_po(text: str, file: str) -> "PoLines":
    """Returns what polib is to read. Raises with all damage, or past a limit."""
    checked, report = PoLines(file), Report()
    number, position, lost = 1, 0, False
    for count, found in enumerate(_COMMENTS_OR_LINE.finditer(text)):
        number += text.count("\n", position, found.start())
        position, checked.place = found.start(), Place(file, number)
        if count >= SPARE_LINES + LINES_PER_ENTRY * (len(checked.entries) - 1):
            things = f"lines, and {LINES_PER_ENTRY} more for each entry"
            raise limits.too_many(checked.place, SPARE_LINES, things)
        # After damage, reading starts afresh at the next entry, so that one slip gets one error.
        if lost and not found[0].startswith("msgctxt"):
            continue
        try:
            checked.read(found[0].rstrip())
            lost = False
        except RankprintError as damage:
            report.add(*damage.diagnostics)
            checked.lines, lost = [], True
            if len(report.diagnostics) == MOST_ERRORS:
                break
    report.raise_if_failed()
    checked.end_entry()
    return checked


class PoLines:
    """Collects one line for polib for each keyword, and an entry for each translation."""

    def __init__(self, file: str) -> None:
        self.place = Place(file, 1)
        self.lines: list[tuple[Place, str, list[str]]] = []
        """Each is the place, the keyword and the pieces of its text."""
        self.entries = [Entry()]
        """These hold what polib would lose. The last has only the comments that end the file."""
        self._previous: list[tuple[Place, str, list[str]]] = []
        self._obsolete = False
        self._start = self._length = self._forms = 0

    def read(self, line: str) -> None:
        """Takes a line or a run of comments. Raises if it is damaged or past a limit."""
        obsolete, entry = line.startswith("#~"), self.entries[-1]
        if obsolete:
            line = "#" + line[2:] if line.startswith("#~|") else line[2:].lstrip()
        if line.startswith("#,"):
            entry.flags += filter(None, map(str.strip, line[2:].split(",")))
            self._check_length(len(", ".join(entry.flags)))
        elif line.startswith("#:"):
            entry.location = entry.location or line[2:].strip()
        elif line.startswith("#|"):
            keyword, _, text = self._parts(line[2:].strip())
            self._earlier_source(keyword, text)
        elif line.startswith("#."):
            entry.context.append(line[2:].strip())
        elif line.startswith("#"):
            entry.comments.append(f"\n{line}".replace("\n# ", "\n#").replace("\n#", "\n")[1:])
        elif line:
            self._field(*self._parts(line), obsolete)

    def _earlier_source(self, keyword: str | None, text: str) -> None:
        if keyword:
            # polib refuses a previous msgstr. Like a previous msgctxt, it is of no use here.
            self._previous.append((self.place, f"#| {keyword.replace('msgstr', 'msgctxt')}", []))
        if self._previous:
            self._previous[-1][2].append(text)

    def _field(self, keyword: str | None, form: str | None, text: str, obsolete: bool) -> None:
        before = self.lines[-1][1] if self.lines else ""
        if keyword == "msgctxt" or (keyword == "msgid" and before != "msgctxt"):
            self.end_entry()
            self._obsolete, self._forms, self._start = obsolete, 0, len(self.lines)
        elif not before or obsolete != self._obsolete:
            raise self._damage("this line belongs to no entry", "restore the lost line or #~ mark")
        if keyword == "msgstr":
            self._translation(form, before)
        if keyword:
            self._length = 0
            self.lines.append((self.place, f"{keyword}[{form}]" if form else keyword, []))
        self._length += len(polib.unescape(text) if "\\" in text else text)
        self._check_length(self._length)
        self.lines[-1][2].append(text)

    def _translation(self, form: str | None, before: str) -> None:
        due = str(self._forms) if self._forms or before == "msgid_plural" else None
        if form != due:
            raise self._damage("msgstr is out of place", "number the plural forms in order, from 0")
        if not self._forms:
            if len(self.entries) > MOST_ENTRIES:
                raise limits.too_many(self.place, MOST_ENTRIES, "entries")
            self.entries[-1].line, self.entries[-1].obsolete = self.place.line or 0, self._obsolete
            self.entries.append(Entry())
            self.lines[self._start : self._start], self._previous = self._previous, []
        self._forms += 1

    def end_entry(self) -> None:
        if self.lines and not self._forms:
            place, keyword, _ = self.lines[-1]
            message = f"this entry stops after its {keyword}"
            raise failure("bad-catalogue", place, message, "restore the lines that follow it")

    def _parts(self, line: str) -> tuple[str | None, str | None, str]:
        """Returns the keyword, the plural form, and the text with only escapes that polib knows."""
        # A character that is written in octal escapes takes up to 16.
        self._check_length(len(line) // 17)
        if not (found := _FIELD.fullmatch(line)):
            hint = 'write msgstr "like this", in straight quotes, with \\" for a quote inside'
            raise self._damage("this is not a whole line of a PO file", hint)
        return found[1], found[2], _ESCAPE.sub(self._known_escape, found[3])

    def _known_escape(self, found: re.Match[str]) -> str:
        numbers, letter = found.groups()
        if numbers:
            codes = numbers.split("\\")[1:]
            with suppress(ValueError):
                utf8 = bytes(int(c[1:], 16) if c[0] == "x" else int(c, 8) for c in codes)
                return polib.escape(utf8.decode())
        elif letter in 'antrbfv\\"':
            return "\a" if letter == "a" else found[0]
        hint = "type the character itself, or \\\\ for a backslash"
        raise self._damage(f"{found[0][:20]} stands for no character", hint)

    def _check_length(self, characters: int) -> None:
        if characters > limits.FIELD_CHARACTERS:
            raise limits.field_too_large(self.place)

    def _damage(self, message: str, hint: str) -> RankprintError:
        return failure("bad-catalogue", self.place, message, hint)
