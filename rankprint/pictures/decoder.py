"""The seam between drawing pictures and decoding them, which a browser does in its own way."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import IO, NamedTuple, Protocol

from rankprint.model.frames import Colour, Pixels, Rect
from rankprint.pictures.opening import RasterFormat

# Levels of a channel: the least alpha that counts, and the spread that passes for one colour.
_VISIBLE, _SAME_COLOUR = 64, 24
_SMALL_BYTES = 50_000


class Header(NamedTuple):
    format: RasterFormat
    width: int
    """The width and the height are those of the picture once it is upright."""
    height: int
    orientation: int = 1
    progressive: bool = False


class Recipe(NamedTuple):
    """Which pixels are wanted from a file."""

    fingerprint: str
    """Stands for the file's content and all of the below, whatever the path."""
    path: Path
    header: Header | None
    """An SVG file has none."""
    part: Rect
    """In the upright picture's own units."""
    size: tuple[int, int]
    low_ink: bool


class Appearance(NamedTuple):
    """What is kept of a picture once its pixels are let go, in the fields that `Photo` has."""

    opaque: bool = False
    colour: Colour | None = None
    glance: bytes = b""


def appearance_of(glance: bytes, opaque: bool) -> Appearance:
    """Works out a picture's appearance from its pixels, averaged down to a `Photo.glance`."""
    shown = [start for start in range(0, len(glance), 4) if glance[start + 3] >= _VISIBLE]
    channels = [[glance[start + channel] for start in shown] for channel in range(3)]
    if not shown or any(max(levels) - min(levels) > _SAME_COLOUR for levels in channels):
        return Appearance(opaque, None, glance)
    colour = "#" + bytes((min(levels) + max(levels)) // 2 for levels in channels).hex()
    return Appearance(opaque, colour, glance)


class Decoded(NamedTuple):
    pixels: Pixels
    appearance: Appearance
    edges: tuple[bytes, bytes, bytes, bytes]
    """Its outermost pixels as RGBA: left, top, right and bottom."""


def packs_well(rows: bytes) -> bool:
    """Returns whether pixels are flat art, which is small enough to be stored exactly."""
    return len(zlib.compress(rows, 1)) < max(_SMALL_BYTES, len(rows) // 8)


class NotReady(BaseException):
    """The host has yet to decode a picture. Like Ctrl-C, this passes every stage by."""


class Decoder(Protocol):
    """Each method raises PictureError for a file that is at fault."""

    def read_header(self, file: IO[bytes], kind: RasterFormat) -> Header: ...

    def prepare(self, recipe: Recipe) -> Decoded | None:
        """Is told of a picture as it is drawn, and returns it if it can do so at once."""

    def decode(self, recipe: Recipe) -> Decoded:
        """Returns a picture that is being written."""


_chosen: Decoder | None = None
_for_now: ContextVar[Decoder | None] = ContextVar("decoder", default=None)


def use_decoder(chosen: Decoder) -> None:
    """Lets a host that has no Pillow decode every picture from now on."""
    global _chosen
    _chosen = chosen


@contextmanager
def decoding_with(chosen: Decoder) -> Iterator[None]:
    """Uses a decoder within the block, in this thread alone."""
    before = _for_now.set(chosen)
    try:
        yield
    finally:
        _for_now.reset(before)


def decoder() -> Decoder:
    return _for_now.get() or host_decoder()


def host_decoder() -> Decoder:
    """Returns the one that does the work. Pillow is loaded only when it is needed."""
    if _chosen:
        return _chosen
    from rankprint.pictures.pillow_decoder import PillowDecoder

    return PillowDecoder()
