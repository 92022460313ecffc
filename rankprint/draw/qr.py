"""QR codes as vector art."""

from functools import lru_cache
from itertools import groupby

from rankprint.model.frames import MM, Contour, Frame, Item, Link, Placed, Rect, Shape
from rankprint.model.outlines import rectangle

QUIET_MODULES = 4
SMALLEST_MODULE_MM = 0.5


class QrTooDense(ValueError):
    """No phone could be relied on to read the code at this size."""

    def __init__(self, needed_mm: float | None) -> None:
        super().__init__(needed_mm)
        self.needed_mm = needed_mm
        """None if no QR code of any size holds the text."""


def qr_items(text: str, box: Rect) -> list[Item]:
    """Returns a code centred in `box`, quiet zone included. A web address is a link too."""
    code = _code(text)
    side = min(box.width, box.height)
    if side / code.width < SMALLEST_MODULE_MM * MM - 1e-6:
        raise QrTooDense(code.width * SMALLEST_MODULE_MM)
    square = Rect(box.x + (box.width - side) / 2, box.y + (box.height - side) / 2, side, side)
    items: list[Item] = [Placed(code, square.x, square.y, side / code.width)]
    if text.startswith(("http://", "https://")):
        items.append(Link(square, text))
    return items


@lru_cache(maxsize=32)
def _code(text: str) -> Frame:
    """Returns the code as a frame in which a module is one unit wide."""
    from qrcode.constants import ERROR_CORRECT_M
    from qrcode.exceptions import DataOverflowError
    from qrcode.main import QRCode

    code = QRCode(error_correction=ERROR_CORRECT_M, border=QUIET_MODULES)
    code.add_data(text)
    try:
        rows = code.get_matrix()
    except (DataOverflowError, ValueError) as error:
        raise QrTooDense(None) from error
    dark: list[Contour] = []
    for y, row in enumerate(rows):
        x = 0
        for is_dark, run in groupby(row):
            length = len(list(run))
            dark += rectangle(Rect(x, y, length, 1)) if is_dark else ()
            x += length
    paper = Shape(rectangle(Rect(0, 0, len(rows), len(rows))), fill="#ffffff")
    return Frame(len(rows), len(rows), (paper, Shape(tuple(dark), fill="#000000")))
