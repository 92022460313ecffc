"""Draws picture files as a build does, and looks at the result as a stranger would."""

import base64
import struct
from io import BytesIO

import pypdfium2
from PIL import Image, ImageChops, ImageFilter

from rankprint.diagnostics import Place, Report
from rankprint.model.frames import Frame, Page, Rect
from rankprint.model.game import PictureFile
from rankprint.pictures.store import Pictures
from rankprint.writers.pdf.document import PdfInfo, write_pdf

PLACE = Place("deck.yaml", 7, 3)
INCH = Rect(0, 0, 72, 72)
RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)


def draw(path, box=INCH, fit="contain", **options):
    report = Report()
    items = Pictures(**options).draw(PictureFile(path.name, path), box, fit, PLACE, report)
    return items, report.diagnostics


def fault(path):
    items, (found,) = draw(path)
    assert items == []
    assert (found.severity, found.file, found.line) == ("error", "deck.yaml", 7)
    assert path.name in found.message
    assert found.hint
    return found


def pdf_of(frame):
    stream = BytesIO()
    write_pdf([Page(frame)], stream, PdfInfo("Pictures", "en"))
    return stream.getvalue()


def printed(frame, scale=1):
    with pypdfium2.PdfDocument(pdf_of(frame)) as document:
        return document[0].render(scale=scale).to_pil().convert("RGB")


def printed_file(path, box=INCH, fit="contain", scale=1, **options):
    items, found = draw(path, box, fit, **options)
    assert [d for d in found if d.severity == "error"] == []
    return printed(Frame(box.right + box.x, box.bottom + box.y, tuple(items)), scale)


def in_browser(page, svg, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    source = "data:image/svg+xml;base64," + base64.b64encode(svg.encode()).decode()
    style = "position:fixed;inset:0;width:100%;height:100%;object-fit:contain"
    page.set_content(f'<img src="{source}" style="{style}">')
    return Image.open(BytesIO(page.screenshot())).convert("RGB")


def differing(one, other):
    """How many pixels differ clearly, once edges that are smoothed differently are blurred."""
    soft = [image.filter(ImageFilter.BoxBlur(1)) for image in (one, other)]
    red, green, blue = ImageChops.difference(*soft).split()
    return sum(ImageChops.lighter(red, ImageChops.lighter(green, blue)).histogram()[48:])


def near(colour, expected, tolerance=6):
    return all(abs(a - b) <= tolerance for a, b in zip(colour, expected, strict=True))


def icc_profile(space, connection, tags):
    """A minimal ICC profile, so that the tests need no third-party file."""
    tags = {b"wtpt": xyz(0.9642, 1, 0.8249), **tags}
    table, body = b"", b""
    start = 132 + 12 * len(tags)
    for name, data in tags.items():
        table += name + struct.pack(">II", start + len(body), len(data))
        body += data + bytes(-len(data) % 4)
    kind = b"prtr" if space == b"CMYK" else b"mntr"
    header = struct.pack(">I4xI", start + len(body), 0x02400000) + kind + space + connection
    header += bytes(12) + b"acsp" + bytes(28) + xyz(0.9642, 1, 0.8249)[8:]
    return header.ljust(128, b"\0") + struct.pack(">I", len(tags)) + table + body


def xyz(*values):
    return b"XYZ \0\0\0\0" + struct.pack(">3i", *(round(v * 65536) for v in values))


def gamma(value):
    return b"curv\0\0\0\0" + struct.pack(">IH", 1, round(value * 256))
