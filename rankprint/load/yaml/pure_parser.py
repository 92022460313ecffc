"""PyYAML's parser in Python, mended to read as libyaml does, for a host that has no libyaml.

On its own it refuses a tab between two words, and a question mark between braces.
"""

import re
from typing import Any, Protocol

from yaml import ScalarEvent, ScalarToken
from yaml.parser import Parser
from yaml.reader import Reader
from yaml.scanner import Scanner, ScannerError

_WORD = re.compile(r"(?:[^\0 \t\n:]|:(?![\0 \t\n]))+")
_WORD_IN_FLOW = re.compile(r"(?:[^\0 \t\n:,\[\]{}]|:(?![\0 \t\n,?\[\]{}]))+")
_SPACES = re.compile(r"[ \t\n]*")
_DOCUMENT_MARK = re.compile(r"(---|\.\.\.)[\0 \t\n]")
_AFTER_HEADER = re.compile(r"[|>][-+0-9]*([ \t]*(?:#.*)?)[\n\0]")
_IN_PLAIN = "while scanning a plain scalar"


class _Source(Protocol):
    def read(self, size: int, /) -> bytes: ...


class PureParser(Reader, Scanner, Parser):
    """Takes UTF-8 in which the only line break is `\\n`."""

    buffer: str

    def __init__(self, source: _Source) -> None:
        Reader.__init__(self, b"".join(iter(lambda: source.read(4096), b"")))
        Scanner.__init__(self)
        Parser.__init__(self)

    def scan_to_next_token(self) -> None:
        super().scan_to_next_token()
        # A tab is a space anywhere but in the indent of a block.
        while self.buffer[self.pointer] == "\t" and (self.flow_level or not self.allow_simple_key):
            self._skip(1)
            super().scan_to_next_token()

    def scan_block_scalar(self, style: str) -> Any:
        header = _AFTER_HEADER.match(self.buffer, self.pointer)
        if header and header[1]:
            start, end = header.span(1)
            self.buffer = self.buffer[:start] + " " * (end - start) + self.buffer[end:]
        return super().scan_block_scalar(style)

    def scan_block_scalar_indentation(self) -> Any:
        found = super().scan_block_scalar_indentation()
        if self._ahead(1) == "\t":
            raise ScannerError(None, None, "found a tab character in an indent", self._mark())
        return found

    def parse_flow_sequence_entry_mapping_key(self) -> Any:
        event = super().parse_flow_sequence_entry_mapping_key()  # type: ignore[no-untyped-call]
        # libyaml drops the comma or bracket that follows a lone question mark.
        if event.start_mark.index == event.end_mark.index and isinstance(event, ScalarEvent):
            self.get_token()
        return event

    def scan_plain(self) -> ScalarToken:
        start = end = self._mark()
        word, text, gap = _WORD_IN_FLOW if self.flow_level else _WORD, "", ""
        while self.buffer[self.pointer] != "#":
            found = word.match(self.buffer, self.pointer)
            if found:
                self.allow_simple_key = False
                text += gap + found[0]
                self._skip(len(found[0]))
                end = self._mark()
            if self.flow_level and re.match(r":[,?\[\]{}]", self._ahead(2)):
                raise ScannerError(_IN_PLAIN, start, "found unexpected ':'", self._mark())
            if not found or not (gap := self._gap(start)):
                break
        return ScalarToken(text, True, start, end)

    def _gap(self, start: Any) -> str:
        """Skips the space after a word. Returns what it reads as, or nothing if the text ends."""
        spaces = self._ahead(_SPACES.match(self.buffer, self.pointer).end() - self.pointer)  # type: ignore[union-attr]
        first, *lines = spaces.split("\n")
        self._skip(len(first))
        if not lines:
            return spaces
        self.allow_simple_key = True
        for line in lines:
            self.pointer, self.index = self.pointer + 1, self.index + 1
            self.line, self.column = self.line + 1, 0
            if 0 <= (tab := line.find("\t")) <= self.indent:
                self._skip(tab)
                problem = "found a tab character that violates indentation"
                raise ScannerError(_IN_PLAIN, start, problem, self._mark())
            self._skip(len(line))
        is_mark = not self.column and _DOCUMENT_MARK.match(self.buffer, self.pointer)
        if is_mark or (not self.flow_level and self.column <= self.indent):
            return ""
        return "\n" * (len(lines) - 1) or " "

    def _ahead(self, length: int) -> str:
        return self.buffer[self.pointer : self.pointer + length]

    def _skip(self, length: int) -> None:
        """Moves on within one line."""
        self.pointer += length
        self.index += length
        self.column += length

    def _mark(self) -> Any:
        return self.get_mark()
