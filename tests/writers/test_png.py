"""Our own PNG files hold the very pixels, whichever of their rows repeat."""

import random
import struct
import zlib
from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from rankprint.writers.png import png_bytes


@pytest.mark.parametrize("mode", ["L", "RGB", "RGBA"])
@given(
    width=st.sampled_from([1, 7, 400]),
    bands=st.lists(st.tuples(st.integers(0, 3), st.integers(1, 40)), min_size=1, max_size=8),
)
def test_pixels_come_back(mode, width, bands):
    stride = width * len(mode)
    patterns = [
        bytes(stride),
        b"\xff" * stride,
        *(random.Random(n).randbytes(stride) for n in "ab"),
    ]
    rows = b"".join(patterns[pattern] * count for pattern, count in bands)
    height = len(rows) // stride
    file = png_bytes(width, height, rows)
    image = Image.open(BytesIO(file))
    assert (image.mode, image.size, image.tobytes()) == (mode, (width, height), rows)
    # Pillow stops before the stream's end and checksum, where stricter readers go on.
    start = file.index(b"IDAT") + 4
    (length,) = struct.unpack_from(">I", file, start - 8)
    assert len(zlib.decompress(file[start : start + length])) == len(rows) + height
