"""Opens a workbook's zip archive, and keeps what is read from it within the limits."""

import atexit
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree.ElementTree import Element, iterparse

from rankprint.diagnostics import Place, RankprintError, failure
from rankprint.load import limits
from rankprint.load.files import read_bytes

_MOST_PARTS = 20_000


class Archive:
    def __init__(self, path: Path) -> None:
        self.place = Place(str(path))
        data = read_bytes(path)
        if data.startswith(b"\xd0\xcf\x11\xe0"):
            raise self.damaged("it has a password, or is in the old .xls format")
        if data.count(b"PK\1\2") > _MOST_PARTS:
            raise limits.too_many(self.place, _MOST_PARTS, "parts in a workbook")
        with self.reading("its zip archive"):
            self._zip = zipfile.ZipFile(BytesIO(data))
        entries = self._zip.infolist()
        if sum(entry.file_size for entry in entries) > limits.FILE_BYTES:
            raise limits.file_too_large(self.place, "once unzipped")
        self.parts = {entry.filename.replace("\\", "/").lower(): entry for entry in entries}

    def damaged(self, why: str) -> RankprintError:
        hint = "save it again as .xlsx or .ods, without a password; if it is text, rename it .csv"
        return failure("bad-workbook", self.place, f"this is not a readable workbook: {why}", hint)

    @contextmanager
    def reading(self, what: str) -> Iterator[None]:
        """Turns whatever a library raises on bad data into `bad-workbook`."""
        try:
            yield
        except RankprintError:
            raise
        except Exception as error:
            raise self.damaged(f"{what} is missing or damaged") from error

    def read(self, part: str) -> bytes:
        """Returns a whole part of XML."""
        data = self._unpacked(part)
        if b"<!DOCTYPE" in data.replace(b"\0", b""):  # in UTF-8 or UTF-16
            raise self.damaged("it declares XML entities, which spreadsheets never do")
        return data

    def picture_file(self, part: str) -> Path:
        """Returns a file that holds this picture until the program ends."""
        with self.reading("one of its pictures"):
            data = self._unpacked(part)
        path = Path(_scratch_folder().name, sha256(data).hexdigest()[:32] + Path(part).suffix)
        try:
            if not path.exists():
                path.write_bytes(data)
        except OSError as error:
            message = f"its pictures cannot be unpacked into {path.parent}: {error.strerror}"
            raise failure("cannot-write", self.place, message, "make room there") from None
        return path

    def _unpacked(self, part: str) -> bytes:
        """Returns a part, and never unpacks more than the size that the archive states."""
        entry = self.parts[part.lower()]
        # Other methods unpack without a bound on what one read gives.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise self.damaged("it is compressed in a way that spreadsheets do not use")
        with self._zip.open(entry) as stream:
            return stream.read(entry.file_size)

    def elements(self, xml: bytes, *names: str) -> Iterator[Element]:
        """Yields each element with one of these names, and empties it afterwards."""
        depth = held = 0
        for event, element in iterparse(BytesIO(xml), ("start", "end")):
            if event == "start":
                depth, held = depth + 1, held + 1
                if depth > limits.NESTING:
                    raise limits.too_deep(self.place)
                if held > 2 * limits.VALUES:
                    raise limits.too_many(
                        self.place, 2 * limits.VALUES, "XML elements in one place"
                    )
                continue
            depth -= 1
            if element.tag.rpartition("}")[2] in names:
                yield element
                element.clear()
                held = 0


@cache
def _scratch_folder() -> TemporaryDirectory[str]:
    folder = TemporaryDirectory(prefix="rankprint-")
    atexit.register(folder.cleanup)
    return folder
