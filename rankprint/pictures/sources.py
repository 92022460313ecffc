"""Reads what can be known of a picture file before its printed size is."""

import hashlib
import time
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from rankprint.model.frames import Frame, Rect
from rankprint.pictures.decoder import Header, decoder
from rankprint.pictures.opening import HEAD_BYTES, format_of, opened

# File times can be this coarse, so a newer file may change again and look the same.
_SETTLED_SECONDS = 2


class PictureSource(NamedTuple):
    digest: str
    whole: Rect
    header: Header | None
    """An SVG file has no header, and is sharp at any size."""
    shapes: Frame | None
    """A flat SVG file is printed as these, not as pixels."""


def read_source(path: Path, low_ink: bool) -> PictureSource:
    """Returns a picture file as the source of its shapes or pixels.

    An unchanged file is read once for all languages of a build and all saves in a preview.
    """
    stamp = None
    with suppress(OSError):
        status = path.stat()
        if time.time() - max(status.st_mtime, status.st_ctime) > _SETTLED_SECONDS:
            stamp = status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
    return _remembered(path, low_ink, stamp) if stamp else _read(path, low_ink)


@lru_cache(maxsize=1024)
def _remembered(path: Path, low_ink: bool, stamp: object) -> PictureSource:
    return _read(path, low_ink)


def _read(path: Path, low_ink: bool) -> PictureSource:
    with opened(path) as file:
        kind = format_of(file.read(HEAD_BYTES))
        if kind == "svg":
            from rankprint.pictures.svg.drawing import read_drawing
            from rankprint.pictures.svg.shapes import as_shapes

            drawing = read_drawing(file)
            shapes = as_shapes(drawing, low_ink=low_ink)
            whole, header = Rect(0, 0, drawing.width, drawing.height), None
        else:
            header, shapes = decoder().read_header(file, kind), None
            whole = Rect(0, 0, header.width, header.height)
        file.seek(0)
        digest = hashlib.file_digest(file, "sha256").hexdigest()
        return PictureSource(digest, whole, header, shapes)
