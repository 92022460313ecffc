"""Renders a vetted drawing with resvg, which sees a copy that names no file and no address."""

import base64
import binascii
from io import BytesIO
from urllib.parse import unquote_to_bytes

from PIL import Image

from rankprint.model.frames import Rect
from rankprint.pictures.decoding import decode, read_header
from rankprint.pictures.faults import PictureError, check_pixels, damaged
from rankprint.pictures.opening import HEAD_BYTES, format_of
from rankprint.pictures.svg.copy import vetted_copy
from rankprint.pictures.svg.drawing import Drawing
from rankprint.pictures.svg.renderers import drawn
from rankprint.pictures.svg.tree import Element, too_complex, unsupported

SECONDS = 10
_MAX_EMBEDDED_PIXELS = 120_000_000


def render(drawing: Drawing, part: Rect, size: tuple[int, int]) -> Image.Image:
    check_pixels(*size)
    whole = max(drawing.width, drawing.height) * size[0] / part.width
    source = vetted_copy(drawing, part, size, _Embedder(max(1024, round(2 * whole))).attributes)
    png = BytesIO(drawn(source.encode("utf-8"), SECONDS))
    return decode(png, read_header(png, "png"), Rect(0, 0, *size), size)


class _Embedder:
    def __init__(self, longest_side: int) -> None:
        self._longest_side, self._embedded_pixels = longest_side, 0

    def attributes(self, element: Element) -> dict[str, str]:
        """Returns the attributes of an embedded picture, which is treated like any photo.

        It is checked, turned upright, brought to sRGB and scaled down.
        """
        kind, _, payload = element.attributes["href"].partition(",")
        try:
            data = unquote_to_bytes(payload)
            data = base64.b64decode(data + b"==") if kind.endswith("base64") else data
            found = format_of(data[:HEAD_BYTES])
        except binascii.Error:
            raise damaged(f"the picture on its line {element.line} cannot be decoded") from None
        except PictureError:
            found = "svg"
        if found == "svg":
            raise unsupported("an embedded picture that is not PNG, JPEG or WebP", element.line)
        file = BytesIO(data)
        header = read_header(file, found)
        self._embedded_pixels += header.width * header.height
        if self._embedded_pixels > _MAX_EMBEDDED_PIXELS:
            raise too_complex("120 megapixels of embedded pictures")
        scale = min(1, self._longest_side / max(header.width, header.height))
        size = max(1, round(header.width * scale)), max(1, round(header.height * scale))
        png = BytesIO()
        decode(file, header, Rect(0, 0, header.width, header.height), size).save(
            png, "PNG", compress_level=1
        )
        written = {"href": "data:image/png;base64," + base64.b64encode(png.getvalue()).decode()}
        if element.tag == "image" and not element.attributes.keys() & {"width", "height"}:
            written.update(width=str(header.width), height=str(header.height))
        return written
