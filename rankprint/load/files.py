"""Opens a user's file and decodes it, or says why it cannot be read with certainty."""

import codecs
import stat
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from rankprint.diagnostics import Place, RankprintError, Report, failure
from rankprint.load import limits

_CHUNK = 1 << 20
_SAVE_AS_UTF8 = 'save the file as UTF-8 (in Excel, "CSV UTF-8" or .xlsx)'
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_NOT_TEXT = {
    b"PK\3\4": "a zip archive, such as a workbook or a Word document",
    b"\xd0\xcf\x11\xe0": "an old Excel or Word document",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text (RTF)",
}


def read_text(path: Path, report: Report) -> str | None:
    """The file's text with `\\n` line ends, or None once the reason has been reported."""
    try:
        return read_utf8(path).decode("utf-8")
    except RankprintError as error:
        report.add(*error.diagnostics)
        return None


def read_bytes(path: Path) -> bytes:
    place = Place(str(path))
    try:
        status = path.stat()
        # Opening a pipe or a device could wait for ever.
        if not stat.S_ISREG(status.st_mode):
            what = "a folder" if stat.S_ISDIR(status.st_mode) else "a device or a pipe"
            raise failure("unreadable-file", place, f"this is {what}, not a file", "name a file")
        if status.st_size > limits.FILE_BYTES:
            raise limits.file_too_large(place)
        return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError, ValueError):
        from rankprint.load.root import nearest_name

        hint = nearest_name(path) or "check the name and the folder"
        raise failure("missing-file", place, "there is no such file", hint) from None
    except OSError as error:
        raise unreadable(place, error) from None


def unreadable(place: Place, error: OSError) -> RankprintError:
    hint = "check that you may read it, and close any program that has it open"
    return failure("unreadable-file", place, f"this cannot be read: {error.strerror}", hint)


def read_utf8(path: Path) -> bytes:
    """Like `read_text`, but raises, and gives UTF-8: one emoji would quadruple a `str`'s size."""
    data, name = read_bytes(path), str(path)
    for start, what in _NOT_TEXT.items():
        if data.startswith(start):
            hint = "save it as plain text, or give it the file name ending that belongs to it"
            raise failure("not-text", Place(name, 1), f"this file is {what}, not plain text", hint)
    encoding = next((e for mark, e in _MARKS if data.startswith(mark)), None) or _unmarked(data)
    try:
        if encoding == "utf-8":
            for _ in _decoded(data, encoding):
                pass
        else:
            data = _recoded(data, encoding, name)
    except UnicodeDecodeError:
        if encoding != "utf-8":
            raise _damaged(data, encoding, name) from None
        _require_western(data, name)
        try:
            data = _recoded(data, "cp1252", name)
        except UnicodeDecodeError:
            raise _damaged(data, "cp1252", name) from None
    if b"\r" in data:
        # Windows programs that translate line ends twice write \r\r\n.
        data = data.replace(b"\r\r\n", b"\n")
        data = data.replace(b"\r\n", b"\n")
        data = data.replace(b"\r", b"\n")
    data = data.removesuffix(b"\x1a")  # the end-of-file mark of DOS
    if (at := data.find(b"\0")) >= 0:
        place = Place(name, data.count(b"\n", 0, at) + 1)
        raise failure("not-text", place, "this is not text: it has a NUL byte", _SAVE_AS_UTF8)
    # Joining files leaves the byte order mark of each at the start of a line.
    return data.replace(b"\n" + codecs.BOM_UTF8, b"\n").removeprefix(codecs.BOM_UTF8)


def _unmarked(data: bytes) -> str:
    """UTF-16 shows in the zero byte beside each line end, space and Latin letter."""
    head = data[:65536]
    if b"\0" not in head:
        return "utf-8"
    pairs = list(zip(head[::2], head[1::2], strict=False))
    for common in (b"\n\r", bytes(range(32, 127))):
        little = sum(not high and low in common for low, high in pairs)
        big = sum(not high and low in common for high, low in pairs)
        if little != big:
            encoding = "utf-16-le" if little > big else "utf-16-be"
            # A stray NUL in 8-bit text leaves the line ends without one.
            breaks = head.count(b"\n") + head.count(b"\r")
            stray = common != b"\n\r" and breaks > 0
            return "utf-8" if stray or len(data) % 2 else encoding
    return "utf-8"


def _decoded(data: bytes, encoding: str, errors: str = "strict") -> Iterator[str]:
    decoder = codecs.getincrementaldecoder(encoding)(errors)
    for start in range(0, len(data), _CHUNK):
        yield decoder.decode(data[start : start + _CHUNK], start + _CHUNK >= len(data))


def _recoded(data: bytes, encoding: str, name: str) -> bytes:
    utf8 = BytesIO()
    for part in _decoded(data, encoding):
        utf8.write(part.encode("utf-8"))
        # Japanese grows by half from UTF-16, and no real text grows more.
        if utf8.tell() > limits.FILE_BYTES * 3 // 2:
            raise limits.file_too_large(Place(name), "once decoded")
    return utf8.getvalue()


def _damaged(data: bytes, encoding: str, name: str) -> RankprintError:
    line = 1
    for part in _decoded(data, encoding, "replace"):
        before, bad, _ = part.partition("\ufffd")
        line += before.count("\n") or before.count("\r")
        if bad:
            break
    label = "Windows-1252" if encoding == "cp1252" else "UTF-" + encoding.split("-")[1]
    message = f"the file starts as {label}, but this line is damaged or in another encoding"
    return failure("bad-encoding", Place(name, line), message, f"retype it and {_SAVE_AS_UTF8}")


def _require_western(data: bytes, name: str) -> None:
    from rankprint.load.western import first_unlikely

    if found := first_unlikely(data):
        offset, stretch = found
        message = (
            "the file is not UTF-8, and its encoding cannot be told: "
            f'as Western European (Windows-1252), this line would have "{stretch[:40]}"'
        )
        line = 1 + (data.count(b"\n", 0, offset) or data.count(b"\r", 0, offset))
        raise failure("bad-encoding", Place(name, line), message, _SAVE_AS_UTF8)
