"""Turns text into plain shapes, for output that carries no fonts."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain
from operator import is_

from rankprint.model.frames import (
    Colour,
    Frame,
    Item,
    Placed,
    Rect,
    Shape,
    StockOutline,
    TextRun,
    Typeface,
)
from rankprint.model.outlines import rectangle
from rankprint.pictures.glyph_pen import GlyphPen
from rankprint.text.glyph_outlines import font_of, glyph_outline
from rankprint.text.letter_strokes import with_strokes

__all__ = ["as_outlines", "glyph_outline"]

# Art is in whole thousandths of an em, as fonts are. So few numbers are quick to write.
_EM = 1000


def as_outlines(frame: Frame, legible: float = 0) -> Frame:
    """Returns the same picture with every TextRun, nested ones too, turned into shapes.

    Type below the size `legible` becomes a pale bar for each line.
    """
    return (_shared_as_outlines if frame.shared else _convert)(frame, legible)


def _convert(frame: Frame, legible: float) -> Frame:
    items = tuple([_item_as_outlines(item, legible) for item in with_strokes(frame.items, legible)])
    if len(items) == len(frame.items) and all(map(is_, items, frame.items)):
        return frame
    return Frame(frame.width, frame.height, items, frame.shared)


# A shared frame must stay one object, or a writer would store it again at every use.
_shared_as_outlines = lru_cache(maxsize=512)(_convert)


def _item_as_outlines(item: Item, legible: float) -> Item:
    if isinstance(item, TextRun):
        if item.size < legible:
            width = item.size * sum(word.width for word in item.words)
            bar = Rect(item.x, item.baseline - item.size / 2, width, item.size / 2)
            return Shape(rectangle(bar), fill=item.colour, opacity=0.45)
        return Placed(Frame(0, 0, tuple(_placed_glyphs(item))))
    if isinstance(item, Placed):
        inner = as_outlines(item.frame, legible)
        return item if inner is item.frame else item._replace(frame=inner)
    return item


def _placed_glyphs(run: TextRun) -> Iterator[Placed]:
    pen = run.x
    for word in run.words:
        unit = run.size / word.typeface.units_per_em
        for index, glyph in enumerate(word.glyphs):
            right, up = word.offsets[index] if word.offsets else (0, 0)
            if art := _glyph_art(word.typeface, glyph, run.colour):
                yield Placed(art, pen + right * unit, run.baseline - up * unit, run.size / _EM)
            pen += word.advances[index] * unit


@lru_cache(maxsize=4096)
def _glyph_art(typeface: Typeface, glyph: int, colour: Colour) -> Frame | None:
    """Returns the glyph as a shared frame, which a writer stores once, or None if it is blank."""
    outline = _whole_outline(typeface, glyph)
    return Frame(0, 0, (Shape(outline, fill=colour),), shared=True) if outline else None


@lru_cache(maxsize=4096)
def _whole_outline(typeface: Typeface, glyph: int) -> StockOutline:
    # Rounded twice, so that noise in the last digit does not decide a point that lies halfway.
    pen = GlyphPen(_EM / typeface.units_per_em, lambda exact: round(round(exact, 9)))
    outline = StockOutline(pen.contours(font_of(typeface), glyph))
    outline.fingerprint = f"{typeface.fingerprint} {glyph}"
    # Measured, since a game's font may state its glyphs' boxes wrongly.
    numbers = [0, *chain.from_iterable(chain.from_iterable(outline))]
    least, most = min(numbers), max(numbers)
    outline.hull = Rect(least, least, most - least, most - least)
    return outline
