"""Has a browser decode pictures. It works only while Python waits, so writing takes two tries.

Drawing notes the pictures that will be wanted. The first one that is written raises `NotReady`;
the host then takes `orders`, hands each result to `deliver`, and writes again.
"""

from io import BytesIO
from typing import IO, Any

import imagesize

from rankprint.model.frames import Pixels
from rankprint.pictures.decoder import (
    Decoded,
    Header,
    NotReady,
    Recipe,
    appearance_of,
    packs_well,
)
from rankprint.pictures.faults import PictureError, check_pixels, damaged
from rankprint.pictures.ink import lighter
from rankprint.pictures.opening import RasterFormat, opened

_KEPT_BYTES = 100_000_000


class BrowserDecoder:
    def __init__(self) -> None:
        self._wanted: dict[str, Recipe] = {}
        self._done: dict[str, Decoded | PictureError] = {}
        self._bytes = 0

    def begin(self) -> None:
        """Starts a new job. Nothing is let go within one, or it might never end."""
        self._wanted.clear()
        if self._bytes > _KEPT_BYTES:
            self._done.clear()
            self._bytes = 0

    def read_header(self, file: IO[bytes], kind: RasterFormat) -> Header:
        file.seek(0)
        width, height = imagesize.get(BytesIO(file.read()))
        if width < 0:
            raise damaged(f"it starts as a {kind.upper()} file and cannot be decoded")
        check_pixels(width, height)
        return Header(kind, width, height)

    def prepare(self, recipe: Recipe) -> Decoded | None:
        found = self._done.get(recipe.fingerprint)
        if isinstance(found, PictureError):
            raise PictureError(*found.args)
        if found is None:
            self._wanted[recipe.fingerprint] = recipe
        return found

    def decode(self, recipe: Recipe) -> Decoded:
        if found := self.prepare(recipe):
            return found
        raise NotReady

    def orders(self) -> list[dict[str, Any]]:
        """Returns what the browser is to decode, in the form that `pictures.js` takes."""
        return [_order(recipe) for recipe in self._wanted.values()]

    def deliver(self, fingerprint: str, rgba: bytes, jpeg: bytes, glance: bytes) -> None:
        recipe = self._wanted.pop(fingerprint)
        (width, height), rgb, alpha = recipe.size, bytearray(rgba), rgba[3::4]
        del rgb[3::4]
        opaque = not alpha.strip(b"\xff")
        is_flat = not (recipe.header and recipe.header.format == "jpeg") and packs_well(bytes(rgb))
        data = bytes(rgb) if is_flat else jpeg
        pixels = Pixels(
            width, height, "rgb" if is_flat else "jpeg", data, None if opaque else alpha
        )
        row = 4 * width
        left = b"".join(rgba[start : start + 4] for start in range(0, len(rgba), row))
        right = b"".join(rgba[end - 4 : end] for end in range(row, len(rgba) + 1, row))
        edges = left, rgba[:row], right, rgba[-row:]
        self._done[fingerprint] = Decoded(pixels, appearance_of(glance, opaque), edges)
        self._bytes += len(data) + len(pixels.alpha or b"")

    def refuse(self, fingerprint: str) -> None:
        """Notes that the browser could not decode a picture."""
        del self._wanted[fingerprint]
        cause, hint = "cannot be read by this browser", "save it anew as JPEG or PNG"
        self._done[fingerprint] = PictureError("unsupported-picture", cause, hint)


def _order(recipe: Recipe) -> dict[str, Any]:
    order = {
        "fingerprint": recipe.fingerprint,
        "size": recipe.size,
        "black": lighter(0) if recipe.low_ink else 0,
    }
    if recipe.header:
        whole = recipe.header.width, recipe.header.height
        shares = [length / side for length, side in zip(recipe.part, whole * 2, strict=True)]
        return order | {"path": str(recipe.path), "part": shares}
    from rankprint.pictures.svg.copy import vetted_copy
    from rankprint.pictures.svg.drawing import read_drawing

    with opened(recipe.path) as file:
        drawing = read_drawing(file)
    # Vetting has left only pictures that are embedded, and the browser decodes those as well.
    svg = vetted_copy(drawing, recipe.part, recipe.size, lambda e: {"href": e.attributes["href"]})
    return order | {"svg": svg, "part": [0, 0, 1, 1]}
