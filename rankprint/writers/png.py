"""Writes rows of pixels as a PNG with zlib alone, since a browser's Python has no Pillow."""

import struct
import zlib

_COLOUR_TYPES = {1: 0, 3: 2, 4: 6}
# Flat art packs better with no row filter. Level 3 is twice as quick, for a file a fifth larger.
_EFFORT = 4


def png_bytes(width: int, height: int, rows: bytes | bytearray, dpi: float | None = None) -> bytes:
    """Returns the file. `rows` holds 8-bit grey, RGB or RGBA, as its length tells."""
    stride, view = len(rows) // height, memoryview(rows)
    unfiltered = b"\0".join([b"", *(view[at : at + stride] for at in range(0, len(rows), stride))])
    chunks = [b"IHDR" + struct.pack(">2I2B3x", width, height, 8, _COLOUR_TYPES[stride // width])]
    if dpi:
        chunks.append(b"pHYs" + struct.pack(">2IB", *[round(dpi / 0.0254)] * 2, 1))
    chunks += [b"IDAT" + zlib.compress(unfiltered, _EFFORT), b"IEND"]
    framed = (struct.pack(f">I{len(c)}sI", len(c) - 4, c, zlib.crc32(c)) for c in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def with_alpha(rgb: bytes | bytearray, alpha: bytes | bytearray) -> bytearray:
    rgba = bytearray(4 * len(alpha))
    rgba[0::4], rgba[1::4], rgba[2::4], rgba[3::4] = rgb[0::3], rgb[1::3], rgb[2::3], alpha
    return rgba
