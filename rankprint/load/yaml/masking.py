"""Feeds YAML to the parser with the characters that are plainly text hidden from it.

YAML would cut `the #1 fan` at the `#` and refuse `"Honest" Abe`. Each such character is swapped
for a Unicode noncharacter and swapped back in the parsed value. That moves no line or column, and
does no harm where the line turns out to lie inside quotes.
"""

import re
from collections.abc import Callable

from rankprint.diagnostics import Place, failure

# YAML 1.1 takes the last three for line ends, and no editor does.
_HIDDEN = "#:\"'[{|>%@`\\\x85\u2028\u2029"
_STAND_IN = {c.encode(): chr(0xFDD0 + n).encode() for n, c in enumerate(_HIDDEN)}
_RESTORE = {0xFDD0 + n: c for n, c in enumerate(_HIDDEN)}
HIDDEN_HASH = _STAND_IN[b"#"].decode()
_HIDDEN_BACKSLASH = _STAND_IN[b"\\"].decode()
_ANY_STAND_IN = re.compile("[\ufdd0-\ufddf]")

_CHUNK = 1 << 14
_FORBIDDEN = re.compile(
    rb"[\0-\x08\x0b-\x1f\x7f]|\xc2[\x80-\x84\x86-\x9f]|\xef\xb7[\x90-\x9f]|\xef\xbf[\xbe\xbf]"
    rb"|\\(?:u|U0000)[fF][dD][dD][0-9a-fA-F]"
)
_PRINTABLE_ASCII = bytes([9, 10, *range(32, 92), *range(93, 127)])
_FALSE_BREAK = re.compile(rb"\xc2\x85|\xe2\x80[\xa8\xa9]")
_ESCAPE = re.compile(rb"\\\\|\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}")
_HIDDEN_PAIR = re.compile(f"{_HIDDEN_BACKSLASH}u(....){_HIDDEN_BACKSLASH}u(....)")
_HARMLESS = (
    rb"[ -]*+(?:\w++: ++)?"
    rb'(?:[\w\x80-\xff][^#:\n]*+|"[^"#\\\n]*+"|\[[\w, ]*\]|\{\w++: [^#\n]*\})$'
)
_SUSPECT = re.compile(
    rb"(?m)^(?!%s)(?:[ \t]*+[^#\n][^#\n]*+#|[ \t]*+-(?:\t| +[^\w\n])|[^:\n]*+:).*" % _HARMLESS
)
_QUOTED = rb"""(?:"(?:[^"\\]|\\.|(?!))*+"|'(?:[^']|''|(?!))*+')"""
_LEAD = re.compile(
    rb"[ \t]*+(?P<dash>(?:- ++|(?!))++)?(?P<key>[\w\x80-\xff./-]++ *+:(?:[ \t]++|$))?"
)
_TEXT_AFTER_QUOTE = re.compile(_QUOTED + rb"[ \t]*+(?![#\]}]|:(?:\s|$)|$)")
_NUMBERED_TITLE = re.compile(_QUOTED + rb" +#[0-9]")
_TEXT_AFTER_BRACKET = re.compile(rb"(?:\[[^\[\]\"']*+\]|\{\{?[^{}:\"']*+\}\}?) *+[\w?!.\x80-\xff]")
_NEVER_SYNTAX = re.compile(rb"[%@`]|[|>](?![-+0-9]{0,2}(?:\s+#|\s*$))")
_TIGHT_HASH = re.compile(rb"(?<=[ \t])#(?![ \t])")
_COMPLETE = re.compile(
    rb"(?:%s *: *)?(?:&\S+ *)?(?:%s|[\[{](?:.*[\]}\"'])?|[\]}]|[|>][-+0-9]*|\*\S+|---),?|&\S+"
    % (_QUOTED, _QUOTED)
)
_NEXT_LINE = re.compile(rb"(?:\n[ \t]*+(?:#.*+)?(?=\n)|(?!))*+\n( *+)(-\s|[\[{]|[^\n:]*+:\s)?")
_COLON = re.compile(rb":(?=[ \t]|$)")
_COMMENT = re.compile(rb"[ \t]#[ \t]")
_KEY_IN_TEXT = re.compile(rb"(?<![\w-])([\w-]++) *+:(?:\s|$)")


def restore(text: str, style: str | None) -> str:
    if not _ANY_STAND_IN.search(text):
        return text
    if style == '"':
        text = _HIDDEN_PAIR.sub(lambda m: bytes.fromhex(m[1] + m[2]).decode("utf-16-be"), text)
    return text.translate(_RESTORE)


class MaskedSource:
    """A file for the parser to read. In a deck, `is_field` knows the keys of a card.

    It is also told whether the word starts its line.
    """

    def __init__(
        self, data: bytes, name: str, is_field: Callable[[str, bool], bool] | None = None
    ) -> None:
        self.name = name
        self._data = data
        self._is_field = is_field
        self._start = self._end = 0
        self._cursor = (1, 0)
        self._cached = (0, "")

    def read(self, _size: int) -> bytes:
        """Returns the next whole lines, so that a deck past a limit is not masked to its end."""
        self._start = self._end
        self._end = self._data.find(b"\n", self._start + _CHUNK) + 1 or len(self._data)
        chunk = self._data[self._start : self._end]
        unusual = chunk.translate(None, _PRINTABLE_ASCII)
        if b"\\" in unusual or _FORBIDDEN.search(unusual):
            self._refuse_forbidden(chunk)
        chunk = _SUSPECT.sub(self._hide_in_line, chunk)
        if _FALSE_BREAK.search(unusual):
            chunk = _FALSE_BREAK.sub(lambda found: _STAND_IN[found[0]], chunk)
        if b"\\" in unusual:
            chunk = _ESCAPE.sub(_hide_surrogates, chunk)
        return chunk

    def line(self, number: int) -> str:
        """Returns a line as it was typed. This is fast when lines are asked for in order."""
        if self._cached[0] != number:
            data, (line, start) = self._data, self._cursor
            while line > number and start:
                line, start = line - 1, data.rfind(b"\n", 0, start - 1) + 1
            while line < number and (following := data.find(b"\n", start) + 1):
                line, start = line + 1, following
            self._cursor = (line, start)
            typed = data[start : data.find(b"\n", start) + 1 or None].removesuffix(b"\n")
            self._cached = (number, typed.decode("utf-8", "ignore") if line == number else "")
        return self._cached[1]

    def _refuse_forbidden(self, chunk: bytes) -> None:
        if found := _FORBIDDEN.search(chunk):
            line = self._data.count(b"\n", 0, self._start + found.start()) + 1
            typed = found[0].decode()
            code = typed[-4:].upper() if len(typed) > 1 else f"{ord(typed):04X}"
            message = f"this line has the invisible character U+{code}, which is not text"
            raise failure("bad-character", Place(self.name, line), message, "retype the line")

    def _hide_in_line(self, found: re.Match[bytes]) -> bytes:
        line = found[0]
        if self._is_field and line.lstrip().startswith(b"-\t"):  # a list from a word processor
            line = line.replace(b"-\t", b"- ", 1)
        lead = _LEAD.match(line)
        assert lead, "every part of the pattern is optional"
        head, value = lead[0], line[lead.end() :]
        if value.startswith(b"#"):
            if not (lead["dash"] or lead["key"]) or value[1:2] in (b" ", b"\t"):
                return line
            if self._opens_block(lead, self._start + found.end()):
                return line
            value = _STAND_IN[b"#"] + value[1:]
        elif (lead["dash"] or lead["key"]) and (
            _starts_as_text(value, bool(lead["dash"]))
            or (self._is_field and _NUMBERED_TITLE.match(value))
        ):
            value = _STAND_IN[value[:1]] + value[1:]
        if b"#" in value:
            value = _hide_hashes(value)
        if self._is_field and b":" in value and self._colons_are_text(lead, value):
            value = _COLON.sub(_STAND_IN[b":"], value)
        return head + value

    def _opens_block(self, lead: re.Match[bytes], line_end: int) -> bool:
        following = _NEXT_LINE.match(self._data, line_end)
        if not following or not following[2]:
            return False
        column = lead.start("key" if lead["key"] else "dash")
        beside_key = bool(lead["key"]) and following[2].startswith(b"-")
        return len(following[1]) + beside_key > column

    def _colons_are_text(self, lead: re.Match[bytes], value: bytes) -> bool:
        """Says whether the colons in `value` are text, since no field's name stands before them."""
        text = _COMMENT.split(value, maxsplit=1)[0]
        if text[:1] in b"\"'[{&*!?<" or b": {" in text:
            return False
        if not (lead["key"] or lead["dash"]):
            return False
        if lead["key"] and not self._names_a_field(lead["key"].rstrip(b": \t"), True):
            return False
        names = [text.partition(b":")[0].strip(), *_KEY_IN_TEXT.findall(text)]
        return not any(map(self._names_a_field, names)) and b"}" not in text

    def _names_a_field(self, name: bytes, starts_line: bool = False) -> bool:
        word = name.lower().decode("utf-8", "replace")
        return bool(self._is_field and self._is_field(word, starts_line))


def _starts_as_text(value: bytes, in_list: bool) -> bool:
    if quoted := _TEXT_AFTER_QUOTE.match(value):
        # 'Who's there?' was meant as quoted, and a comma may go on between braces.
        rest = _COMMENT.split(value[quoted.end() :], maxsplit=1)[0].rstrip()
        return not rest.endswith(value[:1]) and (in_list or not rest.startswith(b","))
    return bool(_TEXT_AFTER_BRACKET.match(value) or _NEVER_SYNTAX.match(value))


def _hide_hashes(value: bytes) -> bytes:
    """Hides each `#` that has no space after it, unless what comes before cannot be text."""
    for tries, found in enumerate(_TIGHT_HASH.finditer(value)):
        if tries < 8 and _COMPLETE.fullmatch(value[: found.start()].rstrip()):
            comment = found.start()
            return _TIGHT_HASH.sub(_STAND_IN[b"#"], value[:comment]) + value[comment:]
    return _TIGHT_HASH.sub(_STAND_IN[b"#"], value)


def _hide_surrogates(found: re.Match[bytes]) -> bytes:
    """Hides the two escapes that JSON writes for an emoji, because YAML refuses them."""
    return found[0] if found[0] == b"\\\\" else found[0].replace(b"\\", _STAND_IN[b"\\"])
