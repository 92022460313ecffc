"""The outline round stroked text. It is art behind the letters, so the text is found only once."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby

from rankprint.model.frames import Colour, Frame, Item, Placed, Shape, TextRun, Typeface
from rankprint.text.glyph_outlines import glyph_outline


def with_strokes(items: Iterable[Item], legible: float = 0) -> Iterator[Item]:
    """Yields the items and their strokes. No line's stroke covers the line before it.

    Type below the size `legible` gets no stroke.
    """
    for is_text, group in groupby(items, lambda item: type(item) is TextRun):
        alike = list(group)
        if is_text:
            runs = (run for run in alike if type(run) is TextRun and run.size >= legible)
            yield from (stroke_of(run) for run in runs if run.stroke)
        yield from alike


def stroke_of(run: TextRun) -> Placed:
    """Returns what must be drawn before the run, for its stroke to show outside the letters."""
    glyphs, pen = [], run.x
    ems = round(2 * run.stroke_width / run.size, 3)
    for word in run.words:
        unit = run.size / word.typeface.units_per_em
        for index, glyph in enumerate(word.glyphs):
            right, up = word.offsets[index] if word.offsets else (0, 0)
            art = _stroked(word.typeface, glyph, run.stroke, ems)
            glyphs.append(Placed(art, pen + right * unit, run.baseline - up * unit, run.size))
            pen += word.advances[index] * unit
    return Placed(Frame(0, 0, tuple(glyphs)))


@lru_cache(maxsize=4096)
def _stroked(typeface: Typeface, glyph: int, colour: Colour | None, ems: float) -> Frame:
    outline = glyph_outline(typeface, glyph)
    shape = Shape(outline, stroke=colour, stroke_width=ems, join="round", is_type=True)
    return Frame(0, 0, (shape,), shared=True)
