"""Reads a picture file's header first, and its pixels once the printed size is known."""

import hashlib
import time
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from rankprint.model.frames import Frame, Pixels, Rect
from rankprint.pictures.opening import HEAD_BYTES, format_of, opened

if TYPE_CHECKING:
    from rankprint.pictures.decoding import Header

# File times can be this coarse, so a newer file may change again and look the same.
_SETTLED_SECONDS = 2


class PictureSource(NamedTuple):
    """A picture that is printed as pixels."""

    digest: str
    whole: Rect
    header: "Header | None"
    """An SVG file has no header, and is sharp at any size."""


def read_source(path: Path, low_ink: bool) -> PictureSource | Frame:
    """Returns a picture file as a frame of shapes, or as a source of pixels.

    An unchanged file is read once for all languages of a build and all saves in a preview.
    """
    stamp = None
    with suppress(OSError):
        status = path.stat()
        if time.time() - max(status.st_mtime, status.st_ctime) > _SETTLED_SECONDS:
            stamp = status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
    return _remembered(path, low_ink, stamp) if stamp else _read(path, low_ink)


@lru_cache(maxsize=1024)
def _remembered(path: Path, low_ink: bool, stamp: object) -> PictureSource | Frame:
    return _read(path, low_ink)


def _read(path: Path, low_ink: bool) -> PictureSource | Frame:
    with opened(path) as file:
        kind = format_of(file.read(HEAD_BYTES))
        if kind == "svg":
            from rankprint.pictures.svg.drawing import read_drawing
            from rankprint.pictures.svg.shapes import as_shapes

            drawing = read_drawing(file)
            if frame := as_shapes(drawing, low_ink=low_ink):
                return frame
            whole, header = Rect(0, 0, drawing.width, drawing.height), None
        else:
            from rankprint.pictures.decoding import read_header

            header = read_header(file, kind)
            whole = Rect(0, 0, header.width, header.height)
        file.seek(0)
        return PictureSource(hashlib.file_digest(file, "sha256").hexdigest(), whole, header)


def pixels_of(
    path: Path, source: PictureSource, part: Rect, size: tuple[int, int], low_ink: bool
) -> Pixels:
    from rankprint.pictures.decoding import decode
    from rankprint.pictures.encoding import encode

    with opened(path) as file:
        if source.header:
            image = decode(file, source.header, part, size)
        else:
            from rankprint.pictures.svg.drawing import read_drawing
            from rankprint.pictures.svg.rendering import render

            image = render(read_drawing(file), part, size)
    lossy = source.header is not None and source.header.format == "jpeg"
    return encode(image, lossy=lossy, low_ink=low_ink)
