"""Writes flat art as a PNG with zlib alone, since a browser's Python has no Pillow."""

import struct
import zlib
from collections.abc import Iterator
from functools import lru_cache

_COLOUR_TYPES = {1: 0, 3: 2, 4: 6}
# Level 3 is twice as quick as 4. It spends a byte more on every 258 of one colour, which matters
# only in an image so empty that it shrinks to this share.
_QUICK, _THOROUGH, _NEARLY_EMPTY = 3, 4, 1 / 40
_ZLIB_HEADER, _NO_HEADER = b"\x78\x5e", -zlib.MAX_WBITS
_UNFILTERED, _AS_ABOVE = b"\0", b"\2"
_FEWEST_REPEATS = 12


def png_bytes(width: int, height: int, rows: bytes | bytearray, dpi: float | None = None) -> bytes:
    """Returns the file. `rows` holds 8-bit grey, RGB or RGBA, as its length tells."""
    stride = len(rows) // height
    chunks = [b"IHDR" + struct.pack(">2I2B3x", width, height, 8, _COLOUR_TYPES[stride // width])]
    if dpi:
        chunks.append(b"pHYs" + struct.pack(">2IB", *[round(dpi / 0.0254)] * 2, 1))
    stretches = list(_stretches(rows, stride))
    packed = b"".join(_packed(stretches, stride, _QUICK))
    if len(packed) < _NEARLY_EMPTY * sum(len(fresh) for fresh, _ in stretches):
        packed = b"".join(_packed(stretches, stride, _THOROUGH))
    chunks += [b"IDAT" + packed, b"IEND"]
    framed = (struct.pack(f">I{len(c)}sI", len(c) - 4, c, zlib.crc32(c)) for c in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def with_alpha(rgb: bytes | bytearray, alpha: bytes | bytearray) -> bytearray:
    rgba = bytearray(4 * len(alpha))
    rgba[0::4], rgba[1::4], rgba[2::4], rgba[3::4] = rgb[0::3], rgb[1::3], rgb[2::3], alpha
    return rgba


def _packed(stretches: list[tuple[bytes, int]], stride: int, effort: int) -> Iterator[bytes]:
    """Yields the parts of one zlib stream. Half of a card's rows repeat, and need no packing."""
    packer, checksum = zlib.compressobj(effort, wbits=_NO_HEADER), 1
    yield _ZLIB_HEADER
    for fresh, repeats in stretches:
        checksum = zlib.adler32(_blank_row(stride) * repeats, zlib.adler32(fresh, checksum))
        # After a full flush nothing refers back, so other blocks may stand in between.
        yield packer.compress(fresh) + packer.flush(zlib.Z_FULL_FLUSH)
        yield _packed_repeats(stride, repeats)
    yield packer.flush() + checksum.to_bytes(4)


def _stretches(rows: bytes | bytearray, stride: int) -> Iterator[tuple[bytes, int]]:
    """Yields rows with their filter bytes, and how many more times the last of them comes.

    Flat art packs better with no filter, except for a row that is the same as the one above.
    """
    fresh: list[bytes | bytearray] = []
    at = 0
    while at < len(rows):
        row, repeats = rows[at : at + stride], 0
        while rows.startswith(row, at := at + stride):
            repeats += 1
        fresh += _UNFILTERED, row
        if repeats >= _FEWEST_REPEATS:
            yield b"".join(fresh), repeats
            fresh = []
        elif repeats:
            fresh.append(_blank_row(stride) * repeats)
    yield b"".join(fresh), 0


def _blank_row(stride: int) -> bytes:
    return _AS_ABOVE + bytes(stride)


@lru_cache(maxsize=256)
def _packed_repeats(stride: int, count: int) -> bytes:
    packer = zlib.compressobj(wbits=_NO_HEADER, strategy=zlib.Z_RLE)
    return packer.compress(_blank_row(stride) * count) + packer.flush(zlib.Z_FULL_FLUSH)
