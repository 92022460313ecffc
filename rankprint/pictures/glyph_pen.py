"""Reads the contours of a glyph from HarfBuzz, for emoji and for text that is drawn as shapes."""

from collections.abc import Callable

import uharfbuzz as hb

from rankprint.model.frames import Contour, Segment


class GlyphPen:
    """Draws a glyph at `scale`, with y downwards and its origin at (`x`, `y`)."""

    def __init__(
        self, scale: float, rounded: Callable[[float], float], x: float = 0.0, y: float = 0.0
    ) -> None:
        self.third, self.rounded, self.origin = scale / 3, rounded, (x, y)
        self.drawn: list[Contour] = []
        self.segments: list[Segment] = []
        self.at = 0.0, 0.0
        """The pen's position in the font is kept multiplied by a third of the scale."""

    def contours(self, font: hb.Font, glyph: int) -> list[Contour]:
        self.drawn = []
        font.draw_glyph(glyph, _CALLS, self)
        return self.drawn


def _move_or_line(x: float, y: float, pen: GlyphPen) -> None:
    (left, top), rounded = pen.origin, pen.rounded
    pen.at = x, y = x * pen.third, y * pen.third
    pen.segments.append((rounded(left + 3.0 * x), rounded(top - 3.0 * y)))


def _quadratic(cx: float, cy: float, x: float, y: float, pen: GlyphPen) -> None:
    """Adds a quadratic curve as a cubic one, with handles two thirds of the way to its control."""
    (left, top), (x0, y0), third, r = pen.origin, pen.at, pen.third, pen.rounded
    cx, cy = left + 2.0 * third * cx, top - 2.0 * third * cy
    pen.at = x, y = x * third, y * third
    pen.segments.append(
        (r(cx + x0), r(cy - y0), r(cx + x), r(cy - y), r(left + 3.0 * x), r(top - 3.0 * y))
    )


def _cubic(x1: float, y1: float, x2: float, y2: float, x: float, y: float, pen: GlyphPen) -> None:
    for point in ((x1, y1), (x2, y2), (x, y)):
        _move_or_line(*point, pen)
    pen.segments[-3:] = [sum(pen.segments[-3:], ())]


def _close(pen: GlyphPen) -> None:
    pen.drawn.append((*pen.segments, ()))
    pen.segments.clear()


_CALLS = hb.DrawFuncs()
_CALLS.set_move_to_func(_move_or_line)
_CALLS.set_line_to_func(_move_or_line)
_CALLS.set_quadratic_to_func(_quadratic)
_CALLS.set_cubic_to_func(_cubic)
_CALLS.set_close_path_func(_close)
