"""Reads the outlines of single glyphs from their fonts."""

from functools import lru_cache
from pathlib import Path

import uharfbuzz as hb

from rankprint.model.frames import Outline, Typeface
from rankprint.pictures.glyph_pen import GlyphPen
from rankprint.text.fonts import open_face


@lru_cache(maxsize=4096)
def glyph_outline(typeface: Typeface, glyph: int) -> Outline:
    """Returns the glyph's outline, which is to be filled by the non-zero rule.

    It is in ems from the glyph's origin on the baseline, with y downwards.
    """
    return tuple(GlyphPen(1 / typeface.units_per_em, float).contours(font_of(typeface), glyph))


@lru_cache(maxsize=16)
def font_of(typeface: Typeface) -> hb.Font:
    font = hb.Font(open_face(Path(typeface.path), typeface.index))
    font.set_variations(dict(typeface.axes))
    return font
