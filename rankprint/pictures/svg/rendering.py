"""Renders a vetted drawing with resvg, which sees a copy that names no file and no address."""

import base64
import binascii
import subprocess
import sys
from collections.abc import Iterator
from html import escape
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from urllib.parse import unquote_to_bytes

from PIL import Image

from rankprint.model.frames import Rect
from rankprint.pictures.decoding import decode, read_header
from rankprint.pictures.faults import PictureError, check_pixels, damaged
from rankprint.pictures.opening import HEAD_BYTES, format_of
from rankprint.pictures.svg.drawing import Drawing
from rankprint.pictures.svg.properties import DRAWN
from rankprint.pictures.svg.tree import NAMESPACE, Element, too_complex, unsupported

SECONDS = 10
_MAX_EMBEDDED_PIXELS = 120_000_000
_IN_STYLE = ("mix-blend-mode", "isolation", "image-rendering")
_SETTLED = DRAWN | {
    "style",
    "class",
    "href",
    "systemLanguage",
    "requiredExtensions",
    "requiredFeatures",
}


def render(drawing: Drawing, part: Rect, size: tuple[int, int]) -> Image.Image:
    check_pixels(*size)
    whole = max(drawing.width, drawing.height) * size[0] / part.width
    body = "".join(_Copy(drawing, max(1024, round(2 * whole))).written(drawing.root))
    source = (
        f'<svg xmlns="{NAMESPACE}" width="{size[0]}" height="{size[1]}" preserveAspectRatio="none" '
        f'viewBox="{part.x} {part.y} {part.width} {part.height}"><svg overflow="visible" '
        f'width="{drawing.width}" height="{drawing.height}">{body}</svg></svg>'
    )
    png = BytesIO(_run(source.encode("utf-8")))
    return decode(png, read_header(png, "png"), Rect(0, 0, *size), size)


def _run(source: bytes) -> bytes:
    spec = find_spec("resvg_py")
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError("resvg_py")
    worker, packages = Path(__file__).with_name("worker.py"), Path(spec.origin).parents[1]
    command = [sys.executable, "-I", "-S", str(worker), str(packages)]
    try:
        done = subprocess.run(command, input=source, capture_output=True, timeout=SECONDS)
    except subprocess.TimeoutExpired:
        raise too_complex(f"{SECONDS} seconds to draw") from None
    if b"memory allocation" in done.stderr:
        raise too_complex("1 GB of memory to draw")
    if done.returncode:
        raise PictureError("unsupported-svg", "could not be drawn", "export it as PNG")
    return done.stdout


class _Copy:
    """Writes the vetted elements, and bare groups round them for what they inherit."""

    def __init__(self, drawing: Drawing, longest_side: int) -> None:
        self._drawing, self._longest_side = drawing, longest_side
        self._needed = {above for element in drawing.vetted for above in element.lineage()}
        self._embedded_pixels = 0

    def written(self, element: Element) -> Iterator[str]:
        vetted = element in self._drawing.vetted
        tag = element.tag if vetted and element.tag not in ("a", "switch") else "g"
        yield f"<{tag}"
        for name, value in self._attributes(element, vetted).items():
            yield f' {name}="{escape(value)}"'
        yield ">"
        drawn = set(element.drawn)
        if aside := [c for c in element.children if c in self._needed and c not in drawn]:
            yield "<defs>"
            for child in aside:
                yield from self.written(child)
            yield "</defs>"
        for child in element.drawn:
            yield from self.written(child)
        yield f"</{tag}>"

    def _attributes(self, element: Element, vetted: bool) -> dict[str, str]:
        style = element.style
        written = {name: value for name, value in style.items() if name not in _IN_STYLE}
        if css := ";".join(f"{name}:{style[name]}" for name in _IN_STYLE if name in style):
            written["style"] = css
        if not vetted:
            return {name: value for name, value in written.items() if name != "display"}
        given = element.attributes
        written.update((name, given[name]) for name in given if name not in _SETTLED)
        if element.target:
            written["href"] = "#" + element.target.attributes["id"]
        elif element.tag in ("image", "feImage") and given.get("href", "").strip():
            written.update(self._embedded(element))
        return written

    def _embedded(self, element: Element) -> dict[str, str]:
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
