"""Writes a PDF's objects, and has reportlab index them. No other module imports reportlab.

reportlab's canvas keeps a whole document in memory until it is saved. Here each object goes to the
stream as soon as it is complete, and nothing depends on the global `rl_config` or on the clock.
"""

import hashlib
import re
import zlib
from collections.abc import Mapping, Sequence
from typing import Any, BinaryIO, TypeAlias

from reportlab.pdfbase import pdfdoc

Value: TypeAlias = "str | int | Sequence[Value] | Mapping[str, Value | None]"
"""A string is PDF syntax, such as a name or a reference. A key whose value is None is left out."""

# A higher one takes longer, and finds next to nothing more.
_EFFORT = 6


class PdfFile:
    """Numbers objects and writes them. An object is known by its reference, as in `12 0 R`."""

    def __init__(self, stream: BinaryIO) -> None:
        self._stream = stream
        self._document: Any = pdfdoc.PDFDocument(invariant=1)
        self._numbers = self._document.idToObjectNumberAndVersion = {}
        self._digest = hashlib.sha256()
        self._length = 0
        self._write(b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n")

    def reserve(self) -> str:
        """Returns a reference to an object that will be added later."""
        number = len(self._numbers) + 1
        reference = f"{number} 0 R"
        self._numbers[reference] = number, 0
        return reference

    def add(self, entries: Mapping[str, "Value | None"], reference: str | None = None) -> str:
        return self._add(_syntax(entries).encode("ascii"), reference)

    def add_stream(
        self, entries: Mapping[str, "Value | None"], data: bytes, effort: int = _EFFORT
    ) -> str:
        """Adds a stream, compressed unless the entries name a filter, and returns a reference."""
        if "Filter" not in entries:
            entries, data = {**entries, "Filter": "/FlateDecode"}, zlib.compress(data, effort)
        head = _syntax({**entries, "Length": len(data)}).encode("ascii")
        return self._add(b"".join((head, b"stream\n", data, b"\nendstream")), None)

    def close(self, catalogue: str, info: str) -> None:
        start, identity = self._length, f"<{self._digest.hexdigest()[:32]}>"
        table: Any = pdfdoc.PDFCrossReferenceTable()
        table.addsection(0, list(self._numbers))
        trailer: Any = pdfdoc.PDFTrailer(
            start, len(self._numbers) + 1, Root=catalogue, Info=info, ID=f"[{identity * 2}]"
        )
        self._write(table.format(self._document) + trailer.format(self._document))

    def _add(self, content: bytes, reference: str | None) -> str:
        reference = reference or self.reserve()
        self._document.idToOffset[reference] = self._length
        self._write(b"%d 0 obj\n%b\nendobj\n" % (self._numbers[reference][0], content))
        return reference

    def _write(self, data: bytes) -> None:
        self._stream.write(data)
        self._digest.update(data)
        self._length += len(data)


def _syntax(value: "Value | Mapping[str, Value | None]") -> str:
    if isinstance(value, (str, int)):
        return str(value)
    if isinstance(value, Mapping):
        known = [f"/{key} {_syntax(item)}" for key, item in value.items() if item is not None]
        return f"<<{''.join(known)}>>"
    return f"[{' '.join(map(_syntax, value))}]"


def utf16(text: str) -> str:
    return text.encode("utf-16-be", "replace").hex()


_PLAIN = re.compile(r"[A-Za-z0-9 -]*")


def text_string(text: str) -> str:
    """Returns any text as a PDF string. In hexadecimal, none of it can be taken for syntax."""
    return f"({text})" if _PLAIN.fullmatch(text) else f"<feff{utf16(text)}>"


def number(value: float, places: int = 3) -> str:
    """Returns the shortest spelling of the number, as in `-.5`."""
    # Versions of Python sum floats a hair differently, which must not decide a half.
    size = abs(value) + 1e-10
    digits = ("%.*f" % (places, size)).strip("0").rstrip(".")  # noqa: UP031  # quicker
    return ("-" + digits if value < 0 else digits) if digits else "0"
