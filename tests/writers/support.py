"""Shapes words with HarfBuzz alone, so that the writer is tested apart from the text layer."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

import uharfbuzz as hb

from rankprint.model.frames import Frame, Shape, TextRun, Typeface, Word

BLACK = "#000000"


@cache
def typeface(package, pattern, weight=400):
    folder = Path(find_spec(package).origin).parent
    return typeface_at(min(p for p in folder.rglob(pattern) if "talic" not in p.name), weight)


def typeface_at(path, weight=400):
    face = hb.Face(hb.Blob.from_file_path(str(path)))
    axes = tuple((a.tag, weight if a.tag == "wght" else a.default_value) for a in face.axis_infos)
    return Typeface(path.stem, str(path), axes, face.upem, f"{path.name} {axes}")


def latin(weight=400):
    return typeface("fontpkg_noto_sans", "*.ttf", weight)


def font_of(face):
    font = hb.Font(hb.Face(hb.Blob.from_file_path(face.path)))
    font.set_variations(dict(face.axes))
    return font


@cache
def word(text, face):
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(character) for character in text])
    buffer.guess_segment_properties()
    hb.shape(font_of(face), buffer)
    infos, positions = buffer.glyph_infos, buffer.glyph_positions
    assert all(info.codepoint for info in infos), f"{face.name} lacks part of {text}"
    advances = tuple(position.x_advance for position in positions)
    offsets = tuple((position.x_offset, position.y_offset) for position in positions)
    return Word(
        face,
        text,
        tuple(info.codepoint for info in infos),
        tuple(info.cluster for info in infos),
        advances,
        offsets if any(map(any, offsets)) else None,
        sum(advances) / face.units_per_em,
        buffer.direction == "rtl",
    )


def run(text, face=None, x=10, baseline=40, size=20, colour=BLACK):
    words = [word(part, face or latin()) for part in text.replace(" ", "\0 \0").split("\0") if part]
    if words[0].right_to_left:
        words.reverse()
    return TextRun(x, baseline, size, colour, tuple(words))


def page(*items):
    return Frame(432, 72, items)


def as_shapes(text_run):
    """Returns the run's glyphs as plain outlines, which involve no embedded font."""
    shapes, x = [], text_run.x
    for shaped in text_run.words:
        font, scale = font_of(shaped.typeface), text_run.size / shaped.typeface.units_per_em
        offsets = shaped.offsets or [(0, 0)] * len(shaped.glyphs)
        for glyph, advance, (dx, dy) in zip(shaped.glyphs, shaped.advances, offsets, strict=True):
            pen = _Pen(x + dx * scale, text_run.baseline - dy * scale, scale)
            font.draw_glyph_with_pen(glyph, pen)
            shapes.append(Shape(tuple(map(tuple, pen.contours)), text_run.colour))
            x += advance * scale
    return shapes


class _Pen:
    def __init__(self, x, y, scale):
        self.contours = []
        self.at = lambda point: (x + point[0] * scale, y - point[1] * scale)

    def moveTo(self, point):
        self.contours.append([self.at(point)])

    def lineTo(self, point):
        self.contours[-1].append(self.at(point))

    def curveTo(self, *points):
        self.contours[-1].append(tuple(value for point in points for value in self.at(point)))

    def qCurveTo(self, control, end):
        (x0, y0), (cx, cy), (x, y) = self.contours[-1][-1][-2:], self.at(control), self.at(end)
        handles = (x0 + 2 * cx) / 3, (y0 + 2 * cy) / 3, (x + 2 * cx) / 3, (y + 2 * cy) / 3
        self.contours[-1].append((*handles, x, y))

    def closePath(self):
        self.contours[-1].append(())
