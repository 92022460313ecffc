"""Reads a PDF as a stranger would. Pages count from 1; boxes are mm from the top left corner."""

import ctypes
import io
from contextlib import contextmanager
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

MM = 72 / 25.4


class Char(NamedTuple):
    text: str
    box: tuple[float, float, float, float]
    """The box is round the character's ink, as (x, y, width, height)."""
    size: float
    """The size is the font's, in points, before any scaling of the frame that holds it."""

    @property
    def centre(self):
        x, y, width, height = self.box
        return x + width / 2, y + height / 2


class Pdf:
    def __init__(self, document):
        self.document = document
        self._chars = {}

    def __len__(self):
        return len(self.document)

    def size_mm(self, page=1):
        width, height = self.document.get_page_size(page - 1)
        return width / MM, height / MM

    def render(self, page=1, dpi=100, box=None):
        """Returns an RGB Pillow image of the page, or of a box on it."""
        image = self.document[page - 1].render(scale=dpi / 72).to_pil().convert("RGB")
        return image if box is None else crop(image, box, dpi)

    def chars(self, page=1, box=None):
        """Returns the characters that are not white space; with a box, those centred in it."""
        return [char for char in self._within(page, box) if not char.text.isspace()]

    def text(self, page=1, box=None):
        """Returns the text of a page or a box, with each run of white space as one space."""
        kept = {id(char) for char in self._within(page, box)}
        text = "".join(char.text if id(char) in kept else " " for char in self._all(page))
        return " ".join(text.encode("utf-16", "surrogatepass").decode("utf-16").split())

    def all_text(self):
        return " ".join(self.text(page) for page in range(1, len(self) + 1))

    def bookmarks(self):
        """Returns each bookmark as its title and page."""
        return [(m.get_title(), m.get_dest().get_index() + 1) for m in self.document.get_toc()]

    def links(self, page=1):
        """Returns each link on the page as its address and box."""
        opened, found = self.document[page - 1], []
        for index in range(raw.FPDFPage_GetAnnotCount(opened)):
            note = raw.FPDFPage_GetAnnot(opened, index)
            action = raw.FPDFLink_GetAction(raw.FPDFAnnot_GetLink(note))
            address = ctypes.create_string_buffer(8192)
            raw.FPDFAction_GetURIPath(self.document, action, address, len(address))
            rect = raw.FS_RECTF()
            raw.FPDFAnnot_GetRect(note, rect)
            raw.FPDFPage_CloseAnnot(note)
            edges = rect.left, rect.bottom, rect.right, rect.top
            found.append((address.value.decode("ascii"), _in_mm(edges, opened.get_height())))
        return found

    def _within(self, page, box):
        chars = self._all(page)
        return chars if box is None else [c for c in chars if inside((*c.centre, 0, 0), box)]

    def _all(self, page):
        if page not in self._chars:
            opened = self.document[page - 1]
            text, height = opened.get_textpage(), opened.get_height()
            self._chars[page] = [
                Char(
                    # PDFium gives a hyphen at the end of a line as U+0002.
                    chr(raw.FPDFText_GetUnicode(text, index)).replace("\x02", "-"),
                    _in_mm(text.get_charbox(index), height),
                    raw.FPDFText_GetFontSize(text, index),
                )
                for index in range(text.count_chars())
            ]
        return self._chars[page]


@contextmanager
def open_pdf(source):
    """Opens a PDF from its path or its bytes."""
    document = pdfium.PdfDocument(source if isinstance(source, bytes) else str(source))
    try:
        yield Pdf(document)
    finally:
        document.close()


def pdf_of(*frames, **info):
    """Returns the bytes of a PDF with one page for each frame."""
    from rankprint.model.frames import Page
    from rankprint.writers.pdf.document import PdfInfo, write_pdf

    stream = io.BytesIO()
    write_pdf(map(Page, frames), stream, PdfInfo(**{"title": "Test", "language": "en", **info}))
    return stream.getvalue()


def render_frame(frame, dpi=100):
    with open_pdf(pdf_of(frame)) as pdf:
        return pdf.render(1, dpi)


def crop(image, box, dpi):
    x, y, width, height = (length * dpi / 25.4 for length in box)
    return image.crop((round(x), round(y), round(x + width), round(y + height)))


def inside(inner, outer, margin=0.0):
    """Returns whether one box lies in another, at least `margin` from its edges."""
    (x, y, width, height), (left, top, outer_width, outer_height) = inner, outer
    return (
        x >= left + margin
        and y >= top + margin
        and x + width <= left + outer_width - margin
        and y + height <= top + outer_height - margin
    )


def ink(image):
    """Returns the mean cover of cyan, magenta and yellow: 0 for white paper and 1 for black."""
    from PIL import ImageStat

    return 1 - sum(ImageStat.Stat(image.convert("RGB")).mean) / (3 * 255)


def ink_box(image, dpi, threshold=16):
    """Returns the box round all that is not white, or None if all is."""
    from PIL import ImageChops

    red, green, blue = image.convert("RGB").split()
    darkest = ImageChops.darker(ImageChops.darker(red, green), blue)
    found = darkest.point(lambda value: 255 * (value < 255 - threshold)).getbbox()
    if found is None:
        return None
    left, top, right, bottom = (pixels * 25.4 / dpi for pixels in found)
    return left, top, right - left, bottom - top


def _in_mm(edges, page_height):
    left, bottom, right, top = edges
    return left / MM, (page_height - top) / MM, (right - left) / MM, (top - bottom) / MM
