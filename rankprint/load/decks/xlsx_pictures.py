"""Finds the pictures of an .xlsx worksheet: those placed in a cell, and those that lie over one."""

import re
from collections.abc import Callable, Iterator
from typing import TypeAlias
from xml.etree.ElementTree import Element

from openpyxl.utils.cell import coordinate_to_tuple
from openpyxl.xml.constants import REL_NS

from rankprint.load.decks.archive import Archive

Links: TypeAlias = Callable[[str, str], dict[str, str]]
"""Given a part and a kind, it returns the parts of that kind that it refers to, by id."""
Placed: TypeAlias = tuple[tuple[int, int], str]
"""These are a line and a column from 0, and the part that holds the picture."""

_CELL_WITH_VALUE = re.compile(rb"""<(?:\w+:)?c\s[^<>]*?\bvm=["'](\d+)["'][^<>]*>""")
_REFERENCE = re.compile(rb"""\br=["']([A-Z]+\d+)["']""")
_LOCAL_IMAGE = "_rvRel:LocalImageIdentifier"


def pictures_in_cells(archive: Archive, links: Links, main: str, xml: bytes) -> Iterator[Placed]:
    """Yields what Excel's "Place in Cell" stores. Five lists lead from a cell to its picture."""
    if b" vm=" not in xml:
        return

    def listed(kind: str, name: str) -> Iterator[Element]:
        for part in links(main, kind).values():
            yield from archive.elements(archive.read(part), name)

    blocks = [int(e.get("v", 0)) for e in listed("sheetMetadata", "rc")]
    values = [int(e.get("i", 0)) for e in listed("sheetMetadata", "rvb")]
    keys = [[key.get("n") for key in e] for e in listed("rdRichValueStructure", "s")]
    references = [
        dict(zip(keys[int(e.get("s", 0))], (v.text for v in e.findall("{*}v")), strict=False))
        for e in listed("rdRichValue", "rv")
    ]
    ids = [e.get(f"{{{REL_NS}}}id", "") for e in listed("richValueRel", "rel")]
    images = {
        name: image
        for part in links(main, "richValueRel").values()
        for name, image in links(part, "image").items()
    }
    for cell in _CELL_WITH_VALUE.finditer(xml):
        number = references[values[blocks[int(cell[1]) - 1]]].get(_LOCAL_IMAGE)
        if number and (reference := _REFERENCE.search(cell[0])):
            line, column = coordinate_to_tuple(reference[1].decode())
            yield (line, column - 1), images[ids[int(number)]]


def pictures_over_cells(archive: Archive, links: Links, sheet: str) -> Iterator[Placed]:
    """Yields the floating pictures, which is how LibreOffice and Google Sheets store them all."""
    for drawing in links(sheet, "drawing").values():
        for anchor in archive.elements(archive.read(drawing), "oneCellAnchor", "twoCellAnchor"):
            if (picture := anchor.find("{*}pic/{*}blipFill/{*}blip")) is not None:
                part = links(drawing, "image").get(picture.get(f"{{{REL_NS}}}embed", ""))
                if part:
                    yield (_under(anchor, "row", "cy") + 1, _under(anchor, "col", "cx")), part


def _under(anchor: Element, axis: str, extent: str) -> int:
    """Returns the row or column from 0 where a picture starts, or the next if most is there."""
    start, end, start_offset, end_offset = (
        int(anchor.findtext(f"{{*}}{corner}/{{*}}{name}") or 0)
        for name in (axis, f"{axis}Off")
        for corner in ("from", "to")
    )
    size = anchor.find("{*}pic/{*}spPr/{*}xfrm/{*}ext")
    half = int(size.get(extent, 0)) / 2 if size is not None else 0
    spills = end == start + 1 and end_offset > half
    straddles = end == start + 2 and start_offset > half
    return start + bool(half and start_offset and (spills or straddles))
