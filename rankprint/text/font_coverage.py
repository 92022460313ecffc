"""Notes which characters a font has, so that a browser fetches only the fonts that can help."""

import unicodedata
from functools import cache
from pathlib import Path

import uharfbuzz as hb

from rankprint.text.font_store import BundledFont, FontStore

SUFFIX = ".coverage"


def coverage_of(font: bytes) -> bytes:
    """Returns one bit for each character, up to the last one that the font has."""
    characters = hb.Face(font).unicodes
    bits = bytearray(max(characters) // 8 + 1)
    for code in characters:
        bits[code // 8] |= 1 << code % 8
    return bytes(bits)


class CoveredFonts(FontStore):
    """Answers from a small file beside each font, which stays unopened."""

    def may_have(self, font: BundledFont, text: str) -> bool:
        bits = _read(f"{self.path(font)}{SUFFIX}")

        def has(character: str) -> bool:
            byte, bit = divmod(ord(character), 8)
            # Shaping stands in for a missing space, and hides a missing joiner or selector.
            is_unseen = unicodedata.category(character) in ("Zs", "Cf", "Mn")
            return is_unseen or (byte < len(bits) and bool(bits[byte] >> bit & 1))

        def has_or_makes(character: str) -> bool:
            return has(character) or all(map(has, unicodedata.normalize("NFD", character)))

        return all(map(has_or_makes, text))


@cache
def _read(path: str) -> bytes:
    return Path(path).read_bytes()
