"""Short digests of how frames look, which a PDF keeps so that a reprint can tell what changed.

Printed PDFs outlive releases: a change to what is digested makes every piece of theirs look new.
"""

import struct
from functools import lru_cache
from hashlib import blake2b
from itertools import chain
from typing import Any

from rankprint.model.frames import Frame, Outline, Photo, Placed, Shape, StockOutline, TextRun, Word

SIZE = 12
"""Bytes in a digest."""

_MOST_WORDS = 50_000
_MOST_OUTLINES = 512
# A sum with this keeps steps of 1/256 and no finer, and is the same for -0.0 and 0.
_ROUNDER = 1.5 * 2**44
_pack_run = struct.Struct("<c3dI").pack
_pack_placed = struct.Struct("<c4d").pack


class _WordDigests(dict[Word, bytes]):
    def __missing__(self, word: Word) -> bytes:
        if len(self) >= _MOST_WORDS:
            self.clear()
        numbers = [*word.glyphs, *word.advances, *chain.from_iterable(word.offsets or ())]
        packed = struct.pack(f"<{len(numbers) + 1}i", len(word.glyphs), *numbers)
        digest = self[word] = _digest(packed + word.typeface.fingerprint.encode("utf-8"))
        return digest


class Fingerprints:
    """Equal for frames that draw the same, in any process, on any machine and from any folder.

    Lengths are rounded, so that the last bits of one machine's arithmetic make no difference.
    Links and the text that art is copied as leave no mark on paper, and do not count.
    """

    def __init__(self) -> None:
        self._words = _WordDigests()
        self._shared: dict[Frame, bytes] = {}
        self._outlines: dict[int, tuple[Outline, bytes]] = {}

    def of(self, frame: Frame) -> bytes:
        if known := self._shared.get(frame):
            return known
        word_digest, r = self._words.__getitem__, _ROUNDER
        parts = [_lengths(frame.width, frame.height)]
        for item in frame.items:
            if type(item) is TextRun:
                x, baseline, size, colour, words, stroke, stroke_width = item
                parts += (
                    _pack_run(b"T", x + r, baseline + r, size + r, len(words)),
                    colour.encode("ascii"),
                    *map(word_digest, words),
                )
                if stroke:
                    parts += (b"O", stroke.encode("ascii"), _lengths(stroke_width))
            elif type(item) is Placed:
                parts += (
                    _pack_placed(b"P", item.x + r, item.y + r, item.scale * 256 + r, item.turn + r),
                    self.of(item.frame),
                    b"-" if item.clip is None else b"+" + self._outline(item.clip),
                )
                if item.opacity < 1:
                    parts.append(b"A%.3f" % item.opacity)
            elif type(item) is Shape:
                parts += (b"S", self._outline(item.outline), _paint(*item[1:]))
            elif type(item) is Photo:
                parts += (b"I", _lengths(*item.box), _digest(item.fingerprint.encode("utf-8")))
        digest = _digest(b"".join(parts))
        if frame.shared:
            self._shared[frame] = digest
        return digest

    def _outline(self, outline: Outline) -> bytes:
        """Returns an outline's digest, kept with the outline so that its id is not used again."""
        if type(outline) is StockOutline:
            return b"%b;" % outline.fingerprint.encode("ascii")
        if known := self._outlines.get(id(outline)):
            return known[1]
        if len(self._outlines) >= _MOST_OUTLINES:
            self._outlines.clear()
        kinds = b"/".join(bytes(map(len, contour)) for contour in outline)
        numbers = chain.from_iterable(chain.from_iterable(outline))
        digest = _digest(kinds + b";" + _lengths(*numbers))
        self._outlines[id(outline)] = outline, digest
        return digest


@lru_cache(maxsize=1024)
def _paint(*style: Any) -> bytes:
    """Returns the bytes that stand for `style`, which is all of a shape but its outline."""
    shape = Shape((), *style)
    paint = f"{shape.fill} {shape.even_odd} {shape.opacity:.3f}"
    if shape.stroke:
        pen = _lengths(shape.stroke_width, *shape.dash).hex()
        paint += f" {shape.stroke} {shape.cap} {shape.join} {pen}"
    return f"{paint};".encode("ascii")


def _lengths(*lengths: float) -> bytes:
    return struct.pack(f"<{len(lengths)}d", *[length + _ROUNDER for length in lengths])


def _digest(data: bytes) -> bytes:
    return blake2b(data, digest_size=SIZE).digest()
