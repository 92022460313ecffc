"""The syntax of gettext PO files.

General PO libraries pass over unclosed quotes and repeated entries, and keep no line for a
translation. Here each is an error at its line, since a misread catalogue ends up on paper.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from operator import itemgetter

from rankprint.diagnostics import Place, Report
from rankprint.load import limits

MOST_ERRORS = 20
MOST_ENTRIES = 500_000
"""More than 64 MB can hold of the entries that `translate` writes."""
SPARE_LINES, LINES_PER_ENTRY = 300_000, 40
"""Blank lines and long runs of comments aside. Lines take time, and 64 MB holds millions."""

_CHUNK = 1 << 18
"""Also the longest line: a field written all in octal escapes takes a third of it."""
_TRIAL_FROM = 1 << 24
_FILLED_LINE = re.compile(r"\S.*")
_KEYWORD = re.compile(
    r'(msgctxt|msgid_plural|msgid|msgstr)(?:\s*\[\s*([0-9]{1,2})\s*\])?\s*(?="|$)'
)
_STRING = re.compile(r'"((?:[^"\\]++|\\.)*+)"\s*')
_JSON_STRING = re.compile(r'"[^"\\]*+(?:\\[ntr\\"][^"\\]*+)*+"')
_decode_json = json.JSONDecoder(strict=False).decode
_ESCAPE = re.compile(r"((?:\\[0-7]{1,3}|\\x[0-9a-fA-F]{1,2})+)|\\(.)")
_ESCAPED = dict(zip('ntrabfv\\"', '\n\t\r\a\b\f\v\\"', strict=True))


@dataclass(slots=True)
class Entry:
    key: str | None = None
    source: str = ""
    plural: str | None = None
    forms: list[str] = field(default_factory=list)
    """The translation, or its plural forms."""
    line: int = 0
    """Where the translation starts."""
    flags: list[str] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)
    """The translator's own."""
    context: list[str] = field(default_factory=list)
    """What the translator is told. It is written afresh each time, so never read."""
    location: str = ""
    previous_source: str | None = None
    previous_plural: str | None = None
    obsolete: bool = False

    @property
    def fuzzy(self) -> bool:
        return "fuzzy" in self.flags

    @property
    def blank(self) -> bool:
        return not "".join(self.forms).strip()


class _Damage(Exception):
    """Its arguments are the message and the hint."""


def parse_entries(data: bytes, file: str, report: Report) -> tuple[list[Entry], list[str]] | None:
    """The entries and the comments after the last, or None once all damage has been reported.

    `data` is UTF-8 with `\\n` line ends.
    """
    # Entries take many times the room of their bytes, so a large file must first prove sound.
    if len(data) > _TRIAL_FROM and not _parse(data, _Parser(file, keep=False), report):
        return None
    parser = _Parser(file, keep=True)
    return (parser.entries, parser.entry.comments) if _parse(data, parser, report) else None


def _parse(data: bytes, parser: "_Parser", report: Report) -> bool:
    problems: list[tuple[int, _Damage]] = []
    for count, (number, line) in enumerate(_lines(data, parser.file)):
        if count >= parser.most_lines:
            things = f"lines, and {LINES_PER_ENTRY} more for each entry"
            raise limits.too_many(Place(parser.file, number), SPARE_LINES, things)
        try:
            parser.read(line, number)
        except _Damage as damage:
            problems.append((parser.blamed or number, damage))
            parser.recover()
            if len(problems) == MOST_ERRORS:
                break
    try:
        parser.end_entry()
    except _Damage as damage:
        problems.append((parser.blamed, damage))
    for number, found in problems:
        report.error("bad-catalogue", Place(parser.file, number), *found.args)
    return not problems


def _lines(data: bytes, file: str) -> Iterator[tuple[int, str]]:
    """Those that are not blank, with their numbers. One chunk is decoded at a time."""
    start, number = 0, 1
    while start < len(data):
        end = data.rfind(b"\n", start, start + _CHUNK) + 1
        if start + _CHUNK >= len(data):
            end = len(data)
        elif not end:
            raise limits.field_too_large(Place(file, number))
        text = data[start:end].decode("utf-8")
        at, line_number, breaks = 0, number, text.count("\n")
        if text.isspace():
            pass
        elif remark := _as_one_remark(text, breaks):
            yield number, remark
        elif breaks * 4 > len(text):
            # Mostly blank lines, which are far quicker to skip in runs.
            for found in _FILLED_LINE.finditer(text):
                line_number += text.count("\n", at, at := found.start())
                yield line_number, found[0].rstrip()
        else:
            yield from filter(itemgetter(1), enumerate(map(str.strip, text.split("\n")), number))
        start, number = end, number + breaks


def _as_one_remark(text: str, breaks: int) -> str | None:
    """Lines that are all a translator's comments, as one comment of many lines."""
    lines = "\n" + text.removesuffix("\n")
    if lines.count("\n#") != breaks + (text[-1] != "\n"):
        return None
    if any(mark in text and f"\n#{mark}" in lines for mark in "~|,:."):
        return None
    return "# " + lines.replace("\n# ", "\n#").replace("\n#", "\n")[1:]


class _Parser:
    def __init__(self, file: str, keep: bool) -> None:
        self.file, self.keep = file, keep
        self.entries: list[Entry] = []
        self.count, self.most_lines = 0, SPARE_LINES
        self.lost = False
        """After damage, until the next entry starts: one slip gets one error."""
        self._start()

    def _start(self) -> None:
        self.entry = Entry()
        self.fields: dict[str, str] = {}
        self.previous: dict[str, str] = {}
        self.last = self.last_previous = ""
        self.last_line = self.blamed = self.flag_characters = 0

    def recover(self) -> None:
        self._start()
        self.lost = True

    def read(self, line: str, number: int) -> None:
        obsolete = line.startswith("#~")
        if obsolete:
            line = "#" + line[2:] if line.startswith("#~|") else line[2:].lstrip()
            if not line:
                return
        if line[0] == "#":
            self._comment(line, number)
        elif line[0] == '"':
            self._continue(line, number, obsolete)
        else:
            self._keyword(line, number, obsolete)

    def _comment(self, line: str, number: int) -> None:
        if self.entry.line:
            self.end_entry()
        mark = line[1:2]
        if mark == ",":
            self.flag_characters += len(line)
            if self.flag_characters > limits.FIELD_CHARACTERS:
                raise limits.field_too_large(Place(self.file, number))
            self.entry.flags += filter(None, map(str.strip, line[2:].split(",")))
        elif mark == "|":
            rest = line[2:].lstrip()
            if found := _KEYWORD.match(rest):
                self.last_previous, rest = found[1], rest[found.end() :]
            before = self.previous.get(self.last_previous, "")
            self.previous[self.last_previous] = (before + _unquote(rest))[: limits.FIELD_CHARACTERS]
        elif mark == ":":
            self.entry.location = self.entry.location or line[2:].strip()
        elif mark != "." and self.keep:
            self.entry.comments.append(line[2:] if mark == " " else line[1:])

    def _continue(self, line: str, number: int, obsolete: bool) -> None:
        if self.lost:
            return
        if not self.last:
            raise _Damage("this text belongs to no entry", "put msgid or msgstr before it")
        self._add(line, number, obsolete)

    def _keyword(self, line: str, number: int, obsolete: bool) -> None:
        found = _KEYWORD.match(line)
        if self.lost and not (found and found[1] == "msgctxt"):
            return
        self.lost = False
        if not found:
            raise _not_po(line)
        name = found[1] if found[2] is None else f"{found[1]}[{int(found[2])}]"
        if name == "msgctxt" or (name == "msgid" and self.last != "msgctxt"):
            self.end_entry()
            self.entry.obsolete = obsolete
        elif name not in (expected := self._expected()):
            hint = f"write {expected[0]} here, or restore the line that is missing above"
            raise _Damage(f"{name} is out of place", hint)
        if found[1] == "msgstr" and not self.entry.line:
            self.entry.line = number
        self.last, self.last_line = name, number
        self.fields[name] = ""
        if rest := line[found.end() :]:
            self._add(rest, number, obsolete)
        else:
            raise _Damage(f"{name} has no text", f'write {name} "" for an empty one')

    def _expected(self) -> tuple[str, ...]:
        if self.last == "msgid":
            return ("msgstr", "msgid_plural")
        if self.last == "msgid_plural":
            return ("msgstr[0]",)
        if self.last.endswith("]"):
            return (f"msgstr[{int(self.last[7:-1]) + 1}]",)
        return ("msgid",) if self.last == "msgctxt" else ("msgctxt",)

    def _add(self, quoted: str, number: int, obsolete: bool) -> None:
        if obsolete != self.entry.obsolete:
            message = "only some lines of this entry start with #~"
            raise _Damage(message, "put #~ before all of its lines, or before none")
        self.fields[self.last] += _unquote(quoted)
        if len(self.fields[self.last]) > limits.FIELD_CHARACTERS:
            raise limits.field_too_large(Place(self.file, number))

    def end_entry(self) -> None:
        if not self.fields:
            return
        entry, fields = self.entry, self.fields
        if not entry.line:
            self.blamed = self.last_line
            hint = f'add {self._expected()[0]} "" below it, or restore the rest of the file'
            raise _Damage(f"this entry stops after its {self.last}", hint)
        entry.key = fields.pop("msgctxt", None)
        entry.source = fields.pop("msgid")
        entry.plural = fields.pop("msgid_plural", None)
        entry.forms = list(fields.values())
        entry.previous_source = self.previous.get("msgid")
        entry.previous_plural = self.previous.get("msgid_plural")
        self.count += 1
        self.most_lines += LINES_PER_ENTRY
        if self.count > MOST_ENTRIES:
            raise limits.too_many(Place(self.file, entry.line), MOST_ENTRIES, "entries")
        if self.keep:
            self.entries.append(entry)
        self._start()


def _not_po(line: str) -> _Damage:
    if line.startswith(("<<<<<<<", "=======", ">>>>>>>")):
        return _Damage("a merge conflict was left here", "keep one version and remove the marks")
    if line.startswith(("msgstr", "msgid", "msgctxt")):
        hint = 'write the keyword, a space and the text in straight quotes: msgstr "like this"'
        return _Damage("the text does not start with a straight double quote", hint)
    hint = 'start it with msgctxt, msgid, msgstr, a "quoted text", or # for a comment'
    return _Damage("this is not a line of a PO file", hint)


def _unquote(quoted: str) -> str:
    if quoted.count('"') == 2 and "\\" not in quoted and quoted[0] == quoted[-1] == '"':
        return quoted[1:-1]
    if _JSON_STRING.fullmatch(quoted):
        return str(_decode_json(quoted))
    found = _STRING.match(quoted)
    if not found:
        raise _Damage("the quote is not closed", 'end the line with a straight quote: "')
    if found.end() < len(quoted):
        message = "there is more text after the closing quote"
        raise _Damage(message, 'write a quote inside the text as \\"')
    return _ESCAPE.sub(_unescape, found[1])


def _unescape(found: re.Match[str]) -> str:
    if found[2] in _ESCAPED:
        return _ESCAPED[found[2]]
    codes = (found[1] or "").split("\\")[1:]
    try:
        if codes:
            return bytes(int(c[1:], 16) if c[0] == "x" else int(c, 8) for c in codes).decode()
    except ValueError:
        pass
    hint = "type the character itself, or \\\\ for a backslash"
    raise _Damage(f"{found[0][:20]} stands for no character", hint)
