"""Sets text, and reads back what was set."""

import io
import math
from itertools import groupby, pairwise

import pypdfium2
from fontTools.feaLib.builder import addOpenTypeFeaturesFromString
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import ImageChops, ImageFilter

from rankprint.diagnostics import Report
from rankprint.model.frames import Frame, Page, Placed, TextRun
from rankprint.text.as_outlines import as_outlines
from rankprint.text.typesetter import TextStyle, Typesetter
from rankprint.writers.pdf.document import PdfInfo, write_pdf

BLACK = "#000000"
BODY = TextStyle()


def typesetter(language="en", fonts=()):
    report = Report()
    made = Typesetter(language, fonts, report)
    report.raise_if_failed()
    return made


def at_size(text, language="en", *, width=math.inf, size=10, style=BODY, fonts=(), **options):
    return typesetter(language, fonts).fit(text, style, width, math.inf, size, size, **options)


def items_of(paragraph, align="start"):
    return paragraph.items(0, 0, paragraph.width, align, BLACK)


def words_of(paragraph):
    runs = [item for item in items_of(paragraph) if isinstance(item, TextRun)]
    return [word for run in runs for word in run.words]


def lines_of(paragraph):
    """Returns each line's words, joined from left to right. The text must have no emoji."""
    lines = groupby(items_of(paragraph), lambda run: run.baseline)
    return ["".join(word.text for run in runs for word in run.words) for _, runs in lines]


def fonts_of(paragraph):
    return {word.text: word.typeface.name for word in words_of(paragraph) if word.text != " "}


def ink_box(items):
    """Returns the ink's left, top, right and bottom, measured afresh on the outlines."""
    points = []
    for item in items:
        if isinstance(item, Placed):
            side = item.frame.width * item.scale
            points += [(item.x, item.y), (item.x + side, item.y + side)]
            continue
        (line,) = as_outlines(Frame(1, 1, (item,))).items
        for glyph in line.frame.items:
            (shape,) = glyph.frame.items
            ems = _points_on(shape.outline)
            points += [(glyph.x + x * glyph.scale, glyph.y + y * glyph.scale) for x, y in ems]
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def _points_on(outline):
    for contour in outline:
        yield from (segment[-2:] for segment in contour if segment)
        for before, curve in pairwise(contour):
            if len(curve) == 6:
                yield from (_on_curve((*before[-2:], *curve), t) for t in (0.25, 0.5, 0.75))


def _on_curve(values, t):
    weights = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
    return tuple(sum(w * v for w, v in zip(weights, values[i::2], strict=True)) for i in (0, 1))


def rendered(frame):
    """Writes the frame as a PDF, and returns PDFium's picture of it at one pixel a point."""
    stream = io.BytesIO()
    write_pdf([Page(frame)], stream, PdfInfo("Sample", "en"))
    with pypdfium2.PdfDocument(stream.getvalue()) as document:
        return document[0].render(scale=1).to_pil().convert("L")


def stray_pixels(one, other):
    """Counts the solid ink of either picture that is over two pixels from any ink of the other."""
    assert one.size == other.size
    count = 0
    for here, there in ((one, other), (other, one)):
        solid = here.point(lambda value: 255 * (value < 96))
        assert solid.getbbox(), "a blank picture proves nothing"
        near = there.point(lambda value: 255 * (value < 200)).filter(ImageFilter.BoxBlur(2))
        count += ImageChops.subtract(solid, near.point(lambda v: 255 * (v > 0))).histogram()[255]
    return count


def build_font(characters, family="Table Hand", *, cff=False, weight=400, features="", blank=""):
    """Returns a font of wedges that grow with the weight. Its glyphs are called u0041 and so on."""
    cmap = {ord(character): f"u{ord(character):04X}" for character in dict.fromkeys(characters)}
    builder = FontBuilder(1000, isTTF=not cff)
    names = [".notdef", *cmap.values()]
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap(cmap)
    glyphs = {}
    for number, name in enumerate(names):
        pen = T2CharStringPen(600, None) if cff else TTGlyphPen(None)
        if name not in [f"u{ord(character):04X}" for character in " " + blank]:
            pen.moveTo((50, 0))
            pen.lineTo((50, 700 - 40 * (number % 7)))
            pen.lineTo((150 + weight // 2, 0))
            pen.closePath()
        glyphs[name] = pen.getCharString() if cff else pen.glyph()
    postscript = f"{family.replace(' ', '')}-{weight}"
    if cff:
        builder.setupCFF(postscript, {}, glyphs, {})
    else:
        builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(names, (600, 50)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family, "styleName": "Regular", "psName": postscript})
    builder.setupOS2(usWeightClass=weight, fsType=0)
    builder.setupPost()
    if features:
        addOpenTypeFeaturesFromString(builder.font, features)
    return builder.font


def saved(font, path):
    font.save(str(path))
    return path
