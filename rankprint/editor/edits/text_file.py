"""A file's text as the readers see it, which is written back with its encoding and line ends."""

import codecs
import re
from collections import Counter

from rankprint.editor.refusals import cannot_edit
from rankprint.load.files import encoding_of

_LINE_END = re.compile("((?:\r\r\n|\r\n|\r|\n)\ufeff?)")
_MARKED = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)


class TextFile:
    """`text` has `\\n` line ends and no byte order mark, and is changed through `splice`."""

    def __init__(self, name: str, data: bytes, charset: str | None = None) -> None:
        """`charset` is what the file says that it is in, which counts unless it is UTF-8."""
        self.name, self._is_guessed = name, charset is None
        raw, self._encoding = _decoded(name, data, charset)
        self._mark = "\ufeff" if raw.startswith("\ufeff") else ""
        self._close = "\x1a" if raw.endswith("\x1a") else ""
        raw = raw.removeprefix(self._mark).removesuffix(self._close)
        self.added_lines = 0
        self._ends: list[str] | None = None
        """How each line ends, unless all end in `\\n`."""
        self.text, self._usual_end = raw, "\n"
        if "\r" in raw or "\n\ufeff" in raw:
            parts = _LINE_END.split(raw)
            self.text, self._ends = "\n".join(parts[::2]), parts[1::2]
            self._usual_end = Counter(self._ends).most_common(1)[0][0].removesuffix("\ufeff")

    def splice(self, start: int, end: int, new: str) -> None:
        self.added_lines += new.count("\n") - self.text.count("\n", start, end)
        if self._ends is not None:
            first = self.text.count("\n", 0, start)
            last = first + self.text.count("\n", start, end)
            self._ends[first:last] = [self._usual_end] * new.count("\n")
        self.text = self.text[:start] + new + self.text[end:]

    def line_start(self, offset: int) -> int:
        return self.text.rfind("\n", 0, offset) + 1

    def line_end(self, offset: int) -> int:
        end = self.text.find("\n", offset)
        return len(self.text) if end < 0 else end

    def add_line_after(self, offset: int, lines: str) -> None:
        """Adds lines below the one that holds `offset`."""
        end = self.line_end(offset)
        if end < len(self.text):
            self.splice(end + 1, end + 1, lines + "\n")
        else:
            self.splice(end, end, "\n" + lines)

    def append(self, lines: str) -> None:
        gap = "\n" if self.text and not self.text.endswith("\n") else ""
        self.splice(len(self.text), len(self.text), f"{gap}{lines}\n")

    def remove_lines(self, start: int, end: int) -> None:
        """Removes the whole lines from the one that holds `start` to the one that holds `end`."""
        start, end = self.line_start(start), self.line_end(end)
        if end < len(self.text):
            self.splice(start, end + 1, "")
        else:
            self.splice(max(start - 1, 0), end, "")

    def encode(self) -> bytes:
        """Returns the file. One in a code page that would garble the new text becomes UTF-8."""
        raw = self.text
        if self._ends is not None:
            raw = "".join(map(str.__add__, raw.split("\n"), [*self._ends, ""]))
        raw = self._mark + raw + self._close
        if self._encoding.startswith("utf"):
            return raw.encode(self._encoding)
        data = raw.encode(self._encoding, "replace")
        read_as = encoding_of(data) if self._is_guessed else self._encoding
        if data.decode(read_as, "replace") == raw:
            return data
        # Excel takes a table for UTF-8 only with the mark.
        return raw.encode("utf-8-sig" if self._is_guessed else "utf-8")


def _decoded(name: str, data: bytes, charset: str | None) -> tuple[str, str]:
    """Returns the text with its marks and line ends, and the encoding that gives it back."""
    try:
        if b"\0" not in data:
            return data.decode("utf-8"), "utf-8"
    except UnicodeDecodeError:
        pass
    marked = next((encoding for mark, encoding in _MARKED if data.startswith(mark)), None)
    encoding = marked or charset or encoding_of(data)
    try:
        if (raw := data.decode(encoding)).encode(encoding) == data:
            return raw, encoding
    except (UnicodeError, LookupError):
        pass
    raise cannot_edit(name, "is in an encoding that cannot be written back exactly")
