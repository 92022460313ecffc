"""Checks the lines of a PO file before polib reads them.

polib takes an unclosed quote, a lost line or a mistyped escape without a word, and a misread
catalogue ends up on paper. It also refuses spellings that gettext allows, and keeps neither the
line of a translation nor every comment. So this finds the damage, notes what polib would lose,
and hands the rest on in the spelling that polib reads rightly.
"""

import re
from contextlib import suppress
from typing import NamedTuple

import polib

from rankprint.diagnostics import Place, Report
from rankprint.load import limits
from rankprint.translation.entry import Entry

MOST_ERRORS = 20
MOST_ENTRIES = 500_000
"""This is more than 64 MB can hold of the entries that `translate` writes."""
SPARE_LINES, LINES_PER_ENTRY = 300_000, 40
"""Lines take time, and 64 MB holds millions. Blank ones are free, and a run of comments is one."""

_COMMENTS_OR_LINE = re.compile(r"#(?![~|,:.]).*+(?:\n#(?![~|,:.]).*+)*+|\S.*")
_KEYWORD = re.compile(
    r'(msgctxt|msgid_plural|msgid|msgstr)(?:\s*\[\s*([0-9]{1,2})\s*\])?\s*(?="|$)'
)
_STRING = re.compile(r'"((?:[^"\\]++|\\.)*+)"\s*')
_ESCAPE = re.compile(r"((?:\\[0-7]{1,3}|\\x[0-9a-fA-F]{1,2})+)|\\(.)")
_LONGEST_STRING = 16 * limits.FIELD_CHARACTERS + 2
"""A character that is written in octal escapes takes up to 16."""
_FOLLOWERS = {
    "msgctxt": ("msgid",),
    "msgid": ("msgstr", "msgid_plural"),
    "msgid_plural": ("msgstr[0]",),
    **{f"msgstr[{form}]": (f"msgstr[{form + 1}]",) for form in range(9)},
}


class CheckedPo(NamedTuple):
    lines: list[str]
    """The lines for polib to read."""
    entries: list[Entry]
    """Each has only its line, comments and location so far, and whether it is obsolete."""
    closing_comments: list[str]


class _Damage(Exception):
    def __init__(self, message: str, hint: str, line: int | None = None) -> None:
        self.message, self.hint, self.line = message, hint, line


def check_po(text: str, file: str, report: Report) -> CheckedPo | None:
    """Returns what polib is to read, or None after reporting all damage. Raises past a limit."""
    checker, position = _Checker(file), 0
    for count, found in enumerate(_COMMENTS_OR_LINE.finditer(text)):
        checker.number += text.count("\n", position, found.start())
        position = found.start()
        if count >= SPARE_LINES + LINES_PER_ENTRY * len(checker.entries):
            things = f"lines, and {LINES_PER_ENTRY} more for each entry"
            raise limits.too_many(checker.place, SPARE_LINES, things)
        try:
            checker.read(found[0].rstrip())
        except _Damage as damage:
            checker.recover(damage)
            if len(checker.damage) == MOST_ERRORS:
                break
    try:
        checker.end_entry()
    except _Damage as damage:
        checker.recover(damage)
    for place, fault in checker.damage:
        report.error("bad-catalogue", place, fault.message, fault.hint)
    if checker.damage:
        return None
    return CheckedPo(checker.lines, checker.entries, checker.entry.comments)


class _Checker:
    def __init__(self, file: str) -> None:
        self.file, self.number = file, 1
        self.lines: list[str] = []
        self.entries: list[Entry] = []
        self.damage: list[tuple[Place, _Damage]] = []
        self.lost = False
        """This is true from damage until the next entry, so that one slip gets one error."""
        self._start_entry()

    @property
    def place(self) -> Place:
        return Place(self.file, self.number)

    def _start_entry(self) -> None:
        self.entry = Entry()
        self.flags = ""
        self.previous: list[str] = []
        self.fields: list[str] = []
        self.keyword, self.keyword_line, self.length = "", 0, 0

    def recover(self, damage: _Damage) -> None:
        self.damage.append((Place(self.file, damage.line or self.number), damage))
        self._start_entry()
        self.lost = True

    def read(self, line: str) -> None:
        obsolete = line.startswith("#~")
        if obsolete:
            line = "#" + line[2:] if line.startswith("#~|") else line[2:].lstrip()
        if line.startswith("#"):
            self._comment(line)
        elif line and (not self.lost or line.startswith("msgctxt")):
            self.lost = False
            self._field(line, obsolete)

    def _comment(self, line: str) -> None:
        if self.entry.line:
            self.end_entry()
        mark, rest = line[1:2], line[2:].strip()
        if mark == ",":
            self.flags += f"{rest},"
            if len(self.flags) > limits.FIELD_CHARACTERS:
                raise limits.field_too_large(self.place)
        elif mark == "|":
            self._previous(rest)
        elif mark == ":":
            self.entry.location = self.entry.location or rest
        elif mark != ".":
            self.entry.comments.append(f"\n{line}".replace("\n# ", "\n#").replace("\n#", "\n")[1:])

    def _previous(self, line: str) -> None:
        """Notes a line of the source as it was when it was translated."""
        found = _KEYWORD.match(line)
        text = self._respelt(line[found.end() :] if found else line)
        if found:
            # polib refuses a previous msgstr. Like a previous msgctxt, it is of no use here.
            self.previous.append(f'#| {found[1].replace("msgstr", "msgctxt")} "{text}"')
        elif self.previous and len(self.previous[-1]) < 2 * limits.FIELD_CHARACTERS:
            self.previous[-1] = f'{self.previous[-1][:-1]}{text}"'

    def _field(self, line: str, obsolete: bool) -> None:
        keyword = ""
        if found := _KEYWORD.match(line):
            keyword = found[1] if found[2] is None else f"{found[1]}[{int(found[2])}]"
            self._start_field(keyword, obsolete)
            line = line[found.end() :]
            if not line:
                raise _Damage(f"{keyword} has no text", f'write {keyword} "" for an empty one')
        elif not line.startswith('"'):
            raise _not_po(line)
        elif not self.keyword:
            raise _Damage("this text belongs to no entry", "put msgid or msgstr before it")
        if obsolete != self.entry.obsolete:
            message = "only some lines of this entry start with #~"
            raise _Damage(message, "put #~ before all of its lines, or before none")
        text = self._respelt(line)
        self.length += len(polib.unescape(text) if "\\" in text else text)
        if self.length > limits.FIELD_CHARACTERS:
            raise limits.field_too_large(self.place)
        self.fields.append(f'{keyword} "{text}"')

    def _start_field(self, keyword: str, obsolete: bool) -> None:
        if keyword == "msgctxt" or (keyword == "msgid" and self.keyword != "msgctxt"):
            self.end_entry()
            self.entry.obsolete = obsolete
        elif keyword not in (expected := _FOLLOWERS.get(self.keyword, ("msgctxt",))):
            hint = f"write {expected[0]} here, or restore the line that is missing above"
            raise _Damage(f"{keyword} is out of place", hint)
        if keyword.startswith("msgstr") and not self.entry.line:
            self.entry.line = self.number
        self.keyword, self.keyword_line, self.length = keyword, self.number, 0

    def end_entry(self) -> None:
        if not self.keyword:
            return
        if not self.entry.line:
            hint = f'add {_FOLLOWERS[self.keyword][0]} "" below it, or restore the rest of the file'
            raise _Damage(f"this entry stops after its {self.keyword}", hint, self.keyword_line)
        if len(self.entries) == MOST_ENTRIES:
            raise limits.too_many(Place(self.file, self.entry.line), MOST_ENTRIES, "entries")
        self.entries.append(self.entry)
        if self.flags:
            self.lines.append(f"#, {self.flags}")
        self.lines += self.previous + self.fields
        self._start_entry()

    def _respelt(self, quoted: str) -> str:
        """Returns what stands between the quotes, with only the escapes that polib knows."""
        if len(quoted) > _LONGEST_STRING:
            raise limits.field_too_large(self.place)
        found = _STRING.match(quoted)
        if not found:
            raise _Damage("the quote is not closed", 'end the line with a straight quote: "')
        if found.end() < len(quoted):
            message = "there is more text after the closing quote"
            raise _Damage(message, 'write a quote inside the text as \\"')
        return _ESCAPE.sub(_known_escape, found[1]) if "\\" in quoted else found[1]


def _known_escape(found: re.Match[str]) -> str:
    numbers, letter = found.groups()
    if numbers:
        codes = numbers.split("\\")[1:]
        with suppress(ValueError):
            utf8 = bytes(int(code[1:], 16) if code[0] == "x" else int(code, 8) for code in codes)
            return polib.escape(utf8.decode())
    elif letter == "a":
        return "\a"
    elif letter in 'ntrbfv\\"':
        return found[0]
    hint = "type the character itself, or \\\\ for a backslash"
    raise _Damage(f"{found[0][:20]} stands for no character", hint)


def _not_po(line: str) -> _Damage:
    if line.startswith(("<<<<<<<", "=======", ">>>>>>>")):
        return _Damage("a merge conflict was left here", "keep one version and remove the marks")
    if line.startswith(("msgstr", "msgid", "msgctxt")):
        hint = 'write the keyword, a space and the text in straight quotes: msgstr "like this"'
        return _Damage("the text does not start with a straight double quote", hint)
    hint = 'start it with msgctxt, msgid, msgstr, a "quoted text", or # for a comment'
    return _Damage("this is not a line of a PO file", hint)
