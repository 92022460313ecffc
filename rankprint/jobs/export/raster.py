"""Frames as pixels. They go through the PDF writer, so an image shows just what would print."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from ctypes import c_ubyte
from io import BytesIO
from itertools import islice
from math import prod
from typing import NamedTuple

import pypdfium2 as pdfium

from rankprint import cores
from rankprint.jobs.export.cut_lines import reach_of, with_bleed
from rankprint.model.frames import Frame, Outline, Page, Photo, Piece, Placed, Rect, Shape, Side
from rankprint.model.outlines import rectangle
from rankprint.writers.pdf.document import PdfInfo, pdf_bytes
from rankprint.writers.png import png_bytes, with_alpha

# Enough to share the cost of embedding fonts, and few enough to keep photos from piling up.
_FRAMES_A_PDF = 24
_WHITE = b"\xff"


class Shot(NamedTuple):
    """A frame, with `bleed` points on each side across and down, to fill an image of `size`."""

    frame: Frame
    size: tuple[int, int]
    bleed: tuple[float, float] = (0.0, 0.0)
    shown: Outline | None = None
    """If this is set, the image is transparent outside it."""


def shot_of(
    piece: Piece, side: Side, size: tuple[int, int], bleed: tuple[float, float] = (0.0, 0.0)
) -> Shot:
    """Returns the shot of one face. That of a hexagon or a named shape ends with its bleed."""
    shown = None if piece.round else reach_of(piece, side, max(bleed))
    return Shot(piece.draw(side).frame, size, bleed, shown)


def pixel_size(width: float, height: float, dpi: float) -> tuple[int, int]:
    # Half a pixel rounds up, whichever way the last bits of the length fell.
    across, down = (max(1, int(points * dpi / 72 + 0.501)) for points in (width, height))
    return across, down


class _Image(NamedTuple):
    size: tuple[int, int]
    rows: bytearray
    has_photo: bool

    def png(self, dpi: float) -> bytes:
        if not self.has_photo:
            return png_bytes(*self.size, self.rows, dpi)
        # Pillow's row filters take four times as long, and nearly halve a photo.
        from PIL import Image

        mode, file = "RGBA"[: len(self.rows) // prod(self.size)], BytesIO()
        image = Image.frombytes(mode, self.size, self.rows)
        image.save(file, "PNG", dpi=(dpi, dpi), compress_level=4)
        return file.getvalue()


def pngs(shots: Iterable[Shot], dpi: float) -> Iterator[bytes]:
    """Returns a PNG file for each shot."""
    # PDFium serves one thread only, so the others encode.
    return cores.in_threads(
        lambda image: image.png(dpi), _images(shots), lambda image: len(image.rows)
    )


def _images(shots: Iterable[Shot]) -> Iterator[_Image]:
    for shot, page in _pages(shots):
        rows = _rendered([page], shot.size, (1, 1))
        if shot.shown:
            masks = (mask for _, mask in _pages([_mask(shot, shot.shown)]))
            rows = with_alpha(rows, _rendered(masks, shot.size, (1, 1))[::3])
        yield _Image(shot.size, rows, _has_photo(shot.frame))


def atlas_png(
    shots: Iterable[Shot], cell: tuple[int, int], grid: tuple[int, int], dpi: float
) -> bytes:
    """Returns one PNG file of the shots, row by row with no gaps."""
    shots = list(shots)
    rows = _rendered((page for _, page in _pages(shots)), cell, grid)
    has_photo = any(_has_photo(shot.frame) for shot in shots)
    return _Image((cell[0] * grid[0], cell[1] * grid[1]), rows, has_photo).png(dpi)


def _has_photo(frame: Frame) -> bool:
    return any(
        type(item) is Photo or (type(item) is Placed and _has_photo(item.frame))
        for item in frame.items
    )


def _mask(shot: Shot, shown: Outline) -> Shot:
    frame = shot.frame
    ground = rectangle(Rect(0, 0, frame.width, frame.height).inset(-1 - max(shot.bleed)))
    items = Shape(ground, fill="#000000"), Shape(shown, fill="#ffffff")
    return shot._replace(frame=Frame(frame.width, frame.height, items))


def _pages(shots: Iterable[Shot]) -> Iterator[tuple[Shot, pdfium.PdfPage]]:
    """Yields each shot with its page, which is open until the next is asked for."""
    shots = iter(shots)
    while batch := list(islice(shots, _FRAMES_A_PDF)):
        pdf = pdf_bytes(map(_page, batch), PdfInfo("Faces", "und"))
        with pdfium.PdfDocument(pdf) as document:
            for index, shot in enumerate(batch):
                with closing(document[index]) as page:
                    yield shot, page


def _page(shot: Shot) -> Page:
    return Page(with_bleed(shot.frame, *shot.bleed))


def _rendered(
    pages: Iterable[pdfium.PdfPage], cell: tuple[int, int], grid: tuple[int, int]
) -> bytearray:
    """Returns the RGB rows of an image that has the pages in a grid of columns and rows."""
    (width, height), (columns, rows), raw = cell, grid, pdfium.raw
    size = columns * width, rows * height
    pixels = bytearray(_WHITE) * (3 * prod(size))
    buffer = (c_ubyte * len(pixels)).from_buffer(pixels)
    with closing(pdfium.PdfBitmap.new_native(*size, raw.FPDFBitmap_BGR, buffer=buffer)) as bitmap:
        for slot, page in enumerate(pages):
            x, y = slot % columns * width, slot // columns * height
            # PDFium's own call takes pixels, where its wrapper takes a scale and rounds up.
            raw.FPDF_RenderPageBitmap(bitmap, page, x, y, *cell, 0, raw.FPDF_REVERSE_BYTE_ORDER)
    return pixels
