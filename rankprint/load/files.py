"""Reads a user's file as bytes or as text, or says why it cannot be read."""

import re
import stat
from pathlib import Path

from rankprint.diagnostics import Place, RankprintError, Report, failure
from rankprint.load import limits
from rankprint.load.bundled import CONTENT, LAYOUTS, LOCALES

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_WINDOWS = (*(f"cp{page}" for page in (874, 932, 949, *range(1250, 1259))), "gb18030", "big5hkscs")
_SAVE_AS_UTF8 = 'save the file as UTF-8 (in Excel, "CSV UTF-8" or .xlsx)'


def read_text(path: Path, report: Report) -> str | None:
    """Returns the file's text with `\\n` line ends, or None after reporting why it cannot."""
    try:
        return read_utf8(path, report).decode("utf-8")
    except RankprintError as error:
        report.add(*error.diagnostics)
        return None


def read_bytes(path: Path) -> bytes:
    """Returns the whole file. Raises if it is missing, unreadable or over the limit."""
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


def read_utf8(path: Path, report: Report) -> bytes:
    """Returns the file's text as UTF-8 with `\\n` line ends. Raises if it cannot be read.

    A guessed encoding is a warning in `report`.
    """
    data = read_bytes(path)
    # What ships with Rankprint is known to be clean UTF-8, so it need not wait for chardet to load.
    if any(path.is_relative_to(folder) for folder in (CONTENT, LAYOUTS, LOCALES)):
        return data.replace(b"\r\n", b"\n")
    return _decode(data, str(path), report).encode("utf-8")


def encoding_of(data: bytes) -> str:
    """Returns the name of the codec in which a text file is read."""
    import chardet

    found = chardet.detect(
        data, max_bytes=limits.FILE_BYTES, include_encodings=_UNICODE + _WINDOWS, compat_names=False
    )
    # chardet names no encoding for a list that starts with "BMX", which it takes for a picture.
    return found["encoding"] or "utf-8"


def _decode(data: bytes, file: str, report: Report) -> str:
    encoding = encoding_of(data)
    try:
        text = _tidied(data.decode(encoding))
    except UnicodeDecodeError as error:
        line = _tidied(error.object[: error.start].decode(encoding, "replace")).count("\n") + 1
        message = f"this line cannot be read as {encoding}: it is damaged, or it is not text"
        raise failure("bad-encoding", Place(file, line), message, _SAVE_AS_UTF8) from None
    if "\0" in text or text.startswith(("{\\rtf", "%PDF-")):
        place = Place(file, text.count("\n", 0, max(0, text.find("\0"))) + 1)
        hint = "save it as plain text, or give it the file name ending that belongs to it"
        raise failure("not-text", place, "this file is not plain text", hint)
    # A stray NUL makes a short file look like UTF-16, with its line ends inside letters.
    is_doubtful = encoding in ("utf-16-le", "utf-16-be") and data.count(b"\n") > 2 * text.count(
        "\n"
    )
    if (is_doubtful or encoding not in _UNICODE) and (letter := re.search(r"[^\0-\x7f]", text)):
        before, after = text[: letter.start()], text[letter.start() :]
        quoted = before[-40:].rpartition("\n")[2] + after[:40].partition("\n")[0]
        name = encoding.replace("cp", "Windows-")
        cause = "has no byte order mark" if is_doubtful else "is not Unicode"
        message = f'the file {cause}, and is read as {name}: "{quoted.strip()}"'
        place = Place(file, before.count("\n") + 1)
        report.warning("guessed-encoding", place, message, f"to be sure, {_SAVE_AS_UTF8}")
    return text


def _tidied(text: str) -> str:
    """Returns the text with `\\n` line ends, and without the marks that programs leave in it."""
    # Windows programs that translate line ends twice write \r\r\n.
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    # Joining files leaves a byte order mark at the start of a line, and DOS ends a file with ^Z.
    return text.replace("\n\ufeff", "\n").removeprefix("\ufeff").removesuffix("\x1a")
