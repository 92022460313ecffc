"""Makes the TrueType glyphs that a PDF needs and no font has: whole clusters, and one without ink.

fontTools is slow to import, so this module is imported only when a PDF needs such a glyph.
"""

import io
import logging
from collections.abc import Sequence

import uharfbuzz as hb
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables._g_l_y_f import OVERLAP_COMPOUND, Glyph, GlyphComponent

# fontTools remarks on harmless oddities in a game's font, such as its date.
logging.getLogger("fontTools").addHandler(logging.NullHandler())

_Parts = Sequence[tuple[int, int, int]]


def with_composites(face: hb.Face, composites: Sequence[tuple[_Parts, int]]) -> bytes:
    """Returns the face as a font file, with the composite glyphs numbered on from its last glyph.

    A composite is given as its parts, each a glyph with its x and y, and its advance.
    """
    font = TTFont(io.BytesIO(face.blob.data), recalcBBoxes=False, recalcTimestamp=False)
    font.setGlyphOrder([str(glyph) for glyph in range(face.glyph_count)])
    glyphs, metrics, measurer = font["glyf"], font["hmtx"], hb.Font(face)
    for number, (parts, advance) in enumerate(composites, face.glyph_count):
        glyphs[str(number)] = glyph = _composite(parts, measurer)
        metrics[str(number)] = advance, getattr(glyph, "xMin", 0)

    # Rasterisers size their buffers by these limits. fontTools would unpack every glyph to find
    # the exact ones, and a generous bound does as well.
    maxp, most = font["maxp"], max(1, *(len(parts) for parts, _ in composites))
    maxp.maxCompositePoints = _short(most * max(maxp.maxPoints, maxp.maxCompositePoints))
    maxp.maxCompositeContours = _short(most * max(maxp.maxContours, maxp.maxCompositeContours))
    maxp.maxComponentElements = max(maxp.maxComponentElements, most)
    maxp.maxComponentDepth = _short(maxp.maxComponentDepth + 1)
    return _saved(font)


def inkless_font(top: int, bottom: int) -> bytes:
    """Returns a font file whose glyph 1 spans its em with two lone points, which draw nothing."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.ttGlyphPen import TTGlyphPointPen

    pen = TTGlyphPointPen(None)
    for corner in ((0, bottom), (1000, top)):
        pen.beginPath()
        pen.addPoint(corner, "line")
        pen.endPath()
    builder = FontBuilder(1000)
    # The same pages must always give the same bytes.
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder([".notdef", "inkless"])
    builder.setupGlyf({".notdef": Glyph(), "inkless": pen.glyph()})
    builder.setupHorizontalMetrics({".notdef": (1000, 0), "inkless": (1000, 0)})
    builder.setupHorizontalHeader(ascent=top, descent=bottom)
    return _saved(builder.font)


def _composite(parts: _Parts, measurer: hb.Font) -> Glyph:
    """Returns a glyph that draws the parts, or a blank one if none of them has ink."""
    components, xs, ys = [], [], []
    for number, x, y in parts:
        box = measurer.get_glyph_extents(number)
        if box and (box.width or box.height):
            component = GlyphComponent()
            component.glyphName, component.flags = str(number), 0
            component.x, component.y = _short(x), _short(y)
            components.append(component)
            xs += [x + box.x_bearing, x + box.x_bearing + box.width]
            ys += [y + box.y_bearing, y + box.y_bearing + box.height]
    glyph = Glyph()
    if components:
        # Without this flag, Apple's renderers leave holes where contours overlap. Those within one
        # part can overlap too, so every composite gets it, on its first part as the format asks.
        components[0].flags = OVERLAP_COMPOUND
        glyph.numberOfContours, glyph.components = -1, components
        (glyph.xMin, glyph.xMax), (glyph.yMin, glyph.yMax) = _span(xs), _span(ys)
    return glyph


def _span(values: Sequence[int]) -> tuple[int, int]:
    return _short(min(values)), _short(max(values))


def _short(value: int) -> int:
    """Returns the nearest number that fits in 16 bits, which a tall stack of marks can pass."""
    return max(-0x8000, min(value, 0x7FFF))


def _saved(font: TTFont) -> bytes:
    file = io.BytesIO()
    font.save(file, reorderTables=None)
    return file.getvalue()
