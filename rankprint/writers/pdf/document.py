"""Writes pages as a PDF, one at a time. The same pages always give the same bytes."""

import io
from collections.abc import Callable, Iterable
from typing import BinaryIO, Literal, NamedTuple
from urllib.parse import quote

from rankprint import __version__
from rankprint.model.frames import Link, Page, Rect
from rankprint.writers.pdf import record
from rankprint.writers.pdf.colours import Colours
from rankprint.writers.pdf.content import Painter
from rankprint.writers.pdf.objects import PdfFile, Value, number, text_string
from rankprint.writers.pdf.page_tree import PageTree

_DUPLEX = {None: "/Simplex", "long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge"}


class PdfInfo(NamedTuple):
    title: str
    language: str
    right_to_left: bool = False
    duplex: Literal["long", "short"] | None = None
    """The print dialogue is asked to turn sheets on this edge, or with None to print one side."""
    record: Callable[[], bytes] | None = None
    """This makes the PDF's record after the last page. `record.read_record` reads it back."""
    colours: Colours = Colours()


def write_pdf(pages: Iterable[Page], stream: BinaryIO, info: PdfInfo) -> int:
    """Writes the pages to the stream as a PDF, and returns how many there were."""
    file = PdfFile(stream)
    painter = Painter(file, info.colours)
    tree = PageTree(file)
    bookmarks: list[tuple[str, str]] = []
    for page in pages:
        reference = tree.add(_page(file, painter, page, info.colours))
        bookmarks += [(title, reference) for title in page.bookmarks]
        # Or it would live on while the next page is laid out.
        del page
    painter.embed_fonts()
    catalogue: dict[str, Value | None] = {
        "Type": "/Catalog",
        "Pages": tree.close(),
        "OutputIntents": info.colours.output_intents(file),
        "Lang": text_string(info.language),
        "Outlines": _outline(file, bookmarks) if bookmarks else None,
        "ViewerPreferences": {
            "PrintScaling": "/None",
            "Duplex": _DUPLEX[info.duplex],
            "Direction": "/R2L" if info.right_to_left else None,
            "DisplayDocTitle": "true",
        },
    }
    if info.record:
        sealed = record.seal(info.record())
        catalogue["Rankprint"] = file.add_stream({"Type": record.STREAM_TYPE}, sealed)
    about = {
        "Title": text_string(info.title),
        "Creator": f"(Rankprint {__version__})",
        "Producer": "(Rankprint, with ReportLab and HarfBuzz)",
    }
    file.close(file.add(catalogue), file.add(about))
    return tree.count


def pdf_bytes(pages: Iterable[Page], info: PdfInfo) -> bytes:
    stream = io.BytesIO()
    write_pdf(pages, stream, info)
    return stream.getvalue()


def _page(
    file: PdfFile, painter: Painter, page: Page, colours: Colours
) -> dict[str, "Value | None"]:
    height = page.frame.height
    content = painter.draw(page.frame, f"1 0 0 1 0 {number(height)} cm\n")
    whole = _edges(Rect(0, 0, page.frame.width, height), height)
    return {
        "Type": "/Page",
        "MediaBox": whole,
        "BleedBox": page.trim and whole,
        "TrimBox": page.trim and _edges(page.trim, height),
        # Without it, Adobe Reader blends in CMYK, which shifts every colour on the page.
        "Group": {"S": "/Transparency", "CS": colours.space} if content.transparent else None,
        "Contents": file.add_stream({}, content.operators),
        "Resources": content.resources,
        "Annots": [_link(file, link, height) for link in content.links] or None,
    }


def _edges(box: Rect, page_height: float) -> list[str]:
    return list(map(number, (box.x, page_height - box.bottom, box.right, page_height - box.y)))


def _link(file: PdfFile, link: Link, page_height: float) -> str:
    # A PDF's addresses are ASCII, and a round bracket would end the string.
    address = quote(link.url, safe="%/:?#[]@!$&'()*+,;=", errors="replace")
    address = address.replace("(", r"\(").replace(")", r"\)")
    return file.add(
        {
            "Type": "/Annot",
            "Subtype": "/Link",
            "Rect": _edges(link.box, page_height),
            "Border": [0, 0, 0],
            "A": {"S": "/URI", "URI": f"({address})"},
        }
    )


def _outline(file: PdfFile, bookmarks: list[tuple[str, str]]) -> str:
    root, entries = file.reserve(), [file.reserve() for _ in bookmarks]
    neighbours = [None, *entries, None]
    for index, (title, page) in enumerate(bookmarks):
        entry: dict[str, Value | None] = {
            "Title": text_string(title),
            "Parent": root,
            "Dest": [page, "/Fit"],
            "Prev": neighbours[index],
            "Next": neighbours[index + 2],
        }
        file.add(entry, entries[index])
    return file.add(
        {"Type": "/Outlines", "First": entries[0], "Last": entries[-1], "Count": len(entries)}, root
    )
