"""Frames as pixels. They go through the PDF writer, so an image shows just what would print."""

import io
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import islice
from typing import NamedTuple

import pypdfium2 as pdfium
from PIL import Image

from rankprint.model.frames import Frame, Page, Placed
from rankprint.writers.pdf.document import PdfInfo, pdf_bytes

# Enough to share the cost of embedding fonts, and few enough to keep photos from piling up.
_FRAMES_A_PDF = 24
_WHITE = (255, 255, 255, 255)


class Shot(NamedTuple):
    """A frame, with `bleed` points on each side, to fill an image of `size`."""

    frame: Frame
    size: tuple[int, int]
    bleed: float = 0.0


def pixel_size(width: float, height: float, dpi: float) -> tuple[int, int]:
    # Half a pixel rounds up, whichever way the last bits of the length fell.
    across, down = (max(1, int(points * dpi / 72 + 0.501)) for points in (width, height))
    return across, down


def render(shots: Iterable[Shot]) -> Iterator[Image.Image]:
    """Yields one RGB image for each shot."""
    shots = iter(shots)
    while batch := list(islice(shots, _FRAMES_A_PDF)):
        pdf = pdf_bytes(map(_page, batch), PdfInfo("Faces", "und"))
        with pdfium.PdfDocument(pdf) as document:
            for index, shot in enumerate(batch):
                yield _pixels(document, index, shot.size)


def png(image: Image.Image, dpi: float) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", dpi=(dpi, dpi), compress_level=4)
    return file.getvalue()


def _page(shot: Shot) -> Page:
    frame, _, bleed = shot
    placed = Placed(frame, bleed, bleed)
    return Page(Frame(frame.width + 2 * bleed, frame.height + 2 * bleed, (placed,)))


def _pixels(document: pdfium.PdfDocument, index: int, size: tuple[int, int]) -> Image.Image:
    # PDFium's own call takes the size in pixels, where its wrapper takes a scale and rounds up.
    bitmap = pdfium.PdfBitmap.new_native(*size, pdfium.raw.FPDFBitmap_BGR)
    with closing(document[index]) as page, closing(bitmap):
        bitmap.fill_rect(_WHITE, 0, 0, *size)
        pdfium.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *size, 0, 0)
        image: Image.Image = bitmap.to_pil()
        return image
