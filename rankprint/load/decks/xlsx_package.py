"""Opens a workbook's zip archive and streams the XML in it, within the limits.

Workbook libraries are not used: they load every string and style before any limit can be
checked, and none of them shows a number in its format.
"""

import posixpath
import zipfile
import zlib
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote
from xml.parsers import expat

from rankprint.diagnostics import Place, RankprintError, failure
from rankprint.load import limits
from rankprint.load.files import read_bytes

_CHUNK = 1 << 16
_MOST_PARTS = 20_000
_LONGEST_TAG = 1 << 20
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError)


class XmlElement(NamedTuple):
    """Given when it closes, so after its children. Names have no namespace prefix."""

    name: str
    attributes: dict[str, str]
    text: str
    parent: str


class Package:
    def __init__(self, path: Path) -> None:
        self.place = Place(str(path))
        data = read_bytes(path)
        if data.startswith(b"\xd0\xcf\x11\xe0"):
            message = "this workbook has a password, or is in the old .xls format"
            hint = "open it and save it as .xlsx, without a password"
            raise failure("bad-workbook", self.place, message, hint)
        if data.count(b"PK\1\2") > _MOST_PARTS:
            raise limits.too_many(self.place, _MOST_PARTS, "parts in a workbook")
        try:
            self._archive = zipfile.ZipFile(BytesIO(data))
        except _ZIP_ERRORS:
            raise self.damaged("it is not a whole zip archive") from None
        entries = self._archive.infolist()
        # An entry never gives more than its stated size, so a false size gains nothing.
        if sum(entry.file_size for entry in entries) > limits.FILE_BYTES:
            raise limits.file_too_large(self.place, "once unzipped")
        self.parts = {entry.filename.replace("\\", "/").lower(): entry for entry in entries}

    def damaged(self, why: str) -> RankprintError:
        hint = "open it in a spreadsheet and save it again as .xlsx; if it is text, rename it .csv"
        return failure("bad-workbook", self.place, f"this is not a readable workbook: {why}", hint)

    def chunks(self, part: str) -> Iterator[bytes]:
        entry = self.parts.get(part.lower())
        if entry is None:
            raise self.damaged(f"it has no {part}")
        # Other methods unpack without a bound on what one read gives.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise self.damaged("it is compressed in a way that spreadsheets do not use")
        try:
            with self._archive.open(entry) as stream:
                while chunk := stream.read(_CHUNK):
                    yield chunk
        except _ZIP_ERRORS:
            raise self.damaged(f"{part} cannot be unpacked") from None

    def elements(self, part: str) -> Iterator[XmlElement]:
        closed: list[XmlElement] = []
        open_now: list[tuple[str, dict[str, str]]] = [("", {})]
        text = ""

        def start(name: str, attributes: dict[str, str]) -> None:
            nonlocal text
            text = ""
            open_now.append((name.rpartition(":")[2], attributes))
            if len(open_now) > limits.NESTING + 1:
                raise limits.too_deep(self.place)

        def end(_name: str) -> None:
            closed.append(XmlElement(*open_now.pop(), text, open_now[-1][0]))

        def characters(more: str) -> None:
            nonlocal text
            # Enough to be over the limit even if every character is written as _x0000_.
            if len(text) <= 7 * limits.FIELD_CHARACTERS:
                text += more

        def refuse_doctype(*_details: object) -> None:
            raise self.damaged("it declares XML entities, which spreadsheets never do")

        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.CharacterDataHandler = characters
        parser.StartDoctypeDeclHandler = refuse_doctype
        fed = 0
        try:
            for chunk in self.chunks(part):
                parser.Parse(chunk, False)
                fed += len(chunk)
                if fed - parser.CurrentByteIndex > _LONGEST_TAG:
                    raise limits.field_too_large(self.place)
                yield from closed
                closed.clear()
            parser.Parse(b"", True)
        except (expat.ExpatError, LookupError, ValueError):
            raise self.damaged(f"{part} is not well-formed XML") from None
        yield from closed

    def settings(self, part: str) -> Iterator[XmlElement]:
        """The elements of a part that holds no cards, and so is never long."""
        for count, element in enumerate(self.elements(part)):
            if count > limits.VALUES * 2:
                raise limits.too_many(self.place, limits.VALUES * 2, f"elements in {part}")
            yield element

    def links(self, part: str) -> dict[str, tuple[str, str]]:
        """The type and the name of each part that `part` refers to, by the reference's id."""
        folder, name = posixpath.split(part)
        found = {}
        for element in self.settings(posixpath.join(folder, "_rels", f"{name}.rels")):
            link = element.attributes
            if element.name == "Relationship":
                target = posixpath.normpath(posixpath.join(folder, unquote(link.get("Target", ""))))
                kind = link.get("Type", "").rpartition("/")[2]
                found[link.get("Id", "")] = (kind, target.lstrip("/"))
        return found
