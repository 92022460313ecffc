"""Turns frames into a PDF's drawing operators, in one pass.

A frame's origin is its top left corner and a PDF's y runs upwards, so every y is written negated.
"""

import math
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import chain, groupby
from operator import attrgetter
from pathlib import Path
from typing import Any, NamedTuple

from rankprint.model.frames import (
    Frame,
    Link,
    Outline,
    Photo,
    Placed,
    Rect,
    Shape,
    StockOutline,
    TextRun,
    Typeface,
)
from rankprint.model.outlines import hull, rectangle
from rankprint.text.fonts import open_face
from rankprint.text.letter_strokes import stroke_of
from rankprint.writers.pdf.colours import Colours
from rankprint.writers.pdf.embedded_fonts import EmbeddedFont, InklessFont, TextFont, text_font
from rankprint.writers.pdf.objects import PdfFile, Value, number

_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}
# Forms are mostly curves, whose numbers do not repeat however long zlib searches.
_FORM_EFFORT = 1
_RESOURCE_KINDS = {"F": "Font", "X": "XObject", "G": "ExtGState"}
# Type below this size, and lines below this width, blur if a press's plates shift.
_LARGE_TYPE, _THICK_LINE = 24, 2
_MOST_CLIPS = 16
_EMPTY_STRING = re.compile(r"(?<!\\)\(\)")
_typeface = attrgetter("typeface")
_AS_IT_IS = Placed(Frame(0, 0, ()))[1:]
# Whole numbers are quickest spelt from a list, whose end serves for the negative ones.
_MOST_WHOLE = 1500
_WHOLE_X = list(map(str, [*range(_MOST_WHOLE), *range(-_MOST_WHOLE, 0)]))
_WHOLE_Y = [_WHOLE_X[0], *_WHOLE_X[:0:-1]]


class PageContent(NamedTuple):
    operators: bytes
    resources: str
    """This refers to the dictionary that holds what the operators name."""
    links: list[Link]
    transparent: bool


class _Spellings(dict[float, str]):
    """Remembers how numbers are spelt. Most come again, and formatting is several times slower."""

    def __init__(self, spell: Callable[[float], str]) -> None:
        self._spell = spell

    def __missing__(self, value: float) -> str:
        if len(self) > 30_000:
            self.clear()
        spelling = self[value] = self._spell(value)
        return spelling


class _Sheet:
    """Collects the operators of one page or form, and the resources that they name."""

    def __init__(self) -> None:
        self.operators: list[str] = []
        self.resources: dict[str, str] = {}
        self.transparent = False


@dataclass(slots=True)
class _GraphicsState:
    """Holds the fill colour, pen and font that are known to be in force within one frame."""

    fill: str = ""
    pen: str = ""
    font: TextFont | None = None
    size: float = 0.0


class Painter:
    """Draws the frames of one file, and stores each font, photo and shared frame in it once."""

    def __init__(self, file: PdfFile, colours: Colours) -> None:
        self._file, self._colours = file, colours
        self._fill, self._stroke = cache(colours.fill), cache(colours.stroke)
        self._common_resources = colours.resources(file)
        self._fonts: list[EmbeddedFont] = []
        self._text_fonts: dict[Typeface, TextFont] = {}
        self._open_face = cache(open_face)
        self._inkless: InklessFont | None = None
        self._forms: dict[tuple[Frame, bool], tuple[str, PageContent]] = {}
        self._reaches: dict[Frame, float] = {}
        self._photos: dict[str, tuple[str, bool]] = {}
        self._opacities: dict[str, str] = {}
        self._dictionaries: dict[frozenset[str], str] = {}
        self._x = _Spellings(number)
        self._y = _Spellings(lambda y: number(-y))
        self._hundredths = _Spellings(lambda count: number(count / 100))
        self._clips: dict[Outline, str] = {}

    def draw(self, frame: Frame, prelude: str = "") -> PageContent:
        sheet = _Sheet()
        sheet.operators.append(prelude)
        links = self._items(frame, sheet)
        operators = "".join(sheet.operators).encode("latin-1")
        resources = self._dictionary({**self._common_resources, **sheet.resources})
        return PageContent(operators, resources, links, sheet.transparent)

    def embed_fonts(self) -> None:
        for font in self._fonts:
            font.embed(self._file)

    def _items(self, frame: Frame, sheet: _Sheet) -> list[Link]:
        """Draws the frame's items, and returns the links among them."""
        state = _GraphicsState()
        links: list[Link] = []
        runs: list[TextRun] = []
        for item in frame.items:
            if type(item) is TextRun:
                runs.append(item)
                continue
            if runs:
                self._text(runs, state, sheet)
                runs = []
            if type(item) is Shape:
                self._shape(item, state, sheet)
            elif type(item) is Placed:
                links += self._placed(item, sheet)
            elif type(item) is Photo:
                self._photo(item, sheet)
            elif type(item) is Link:
                links.append(item)
        if runs:
            self._text(runs, state, sheet)
        return links

    def _text(self, runs: list[TextRun], state: _GraphicsState, sheet: _Sheet) -> None:
        """Draws runs that follow one another as one text object."""
        put, hundredths = sheet.operators.append, self._hundredths
        line_x = line_y = 0
        last_colour, last_size = "", 0.0
        for run in runs:
            if run.stroke:
                self._placed(stroke_of(run), sheet)
        put("BT ")
        for run in runs:
            left, baseline, size, colour, words, _, _ = run
            if not words:
                continue
            if colour != last_colour or size != last_size:
                last_colour, last_size = colour, size
                if (fill := self._fill(colour, size < _LARGE_TYPE)) != state.fill:
                    state.fill = fill
                    put(fill)
            # Lines are placed from one another, in whole hundredths so that no error adds up.
            x, y = round(left * 100), round(baseline * -100)
            put(f"{hundredths[x - line_x]} {hundredths[y - line_y]} Td")
            line_x, line_y = x, y
            parts = self._spell(run)
            for font, spelling in parts:
                if font is not state.font or size != state.size:
                    state.font, state.size = font, size
                    sheet.resources[font.resource] = font.reference
                    put(f"/{font.resource} {self._x[size]} Tf")
                shown = f"[({spelling})]TJ\n"
                # PDFium drops an array's last kerning if an empty string is in it, which matters
                # where the line goes on in another array.
                put(_EMPTY_STRING.sub(" ", shown) if len(parts) > 1 or "TJ" in spelling else shown)
        put("ET\n")

    def _spell(self, run: TextRun) -> list[tuple[TextFont, str]]:
        try:
            # Nearly every run is in one font, and has only words that were spelt before.
            font = self._text_fonts[run.words[0].typeface]
            return [(font, "".join(map(font.spelt.__getitem__, run.words)))]
        except KeyError:
            parts: list[tuple[TextFont, str]] = []
        for typeface, words in groupby(run.words, _typeface):
            font, spelling = self._text_fonts.get(typeface) or self._open(typeface), ""
            for word in words:
                if (known := font.spelt.get(word)) is None:
                    if font.full:
                        parts.append((font, spelling))
                        font, spelling = self._open(typeface), ""
                    known = font.spell(word, run.size)
                spelling += known
            parts.append((font, spelling))
        return parts

    def _open(self, typeface: Typeface) -> TextFont:
        face = self._open_face(Path(typeface.path), typeface.index)
        font = text_font(f"F{len(self._fonts)}", self._file.reserve(), typeface, face)
        self._fonts.append(font)
        self._text_fonts[typeface] = font
        return font

    def _shape(self, shape: Shape, state: _GraphicsState, sheet: _Sheet) -> None:
        # Lettering, line art and QR codes have many contours, and a ground has one.
        fine = shape.is_type or len(shape.outline) > 1
        if shape.fill and (fill := self._fill(shape.fill, fine)) != state.fill:
            state.fill = fill
            sheet.operators.append(fill)
        if shape.stroke:
            pen = self._stroke(shape.stroke, shape.is_type or shape.stroke_width < _THICK_LINE)
            pen += _pen(shape.stroke_width, shape.dash, shape.cap, shape.join)
            sheet.operators.append("" if pen == state.pen else pen)
            state.pen = pen
        if not (shape.fill or shape.stroke) or not (path := self._path(shape.outline)):
            return
        if shape.fill:
            path += ("B" if shape.stroke else "f") + ("*\n" if shape.even_odd else "\n")
        else:
            path += "S\n"
        if shape.is_type and shape.stroke and not shape.fill:
            path = self._colours.line_of_type(shape.stroke, path)
        if shape.opacity < 1:
            path = f"q{self._faded(shape.opacity, sheet)}{path}Q\n"
        sheet.operators.append(path)

    def _faded(self, opacity: float, sheet: _Sheet) -> str:
        if (share := number(opacity)) not in self._opacities:
            self._opacities[share] = self._file.add({"ca": share, "CA": share})
        sheet.transparent = True
        return f"/{_use('G', self._opacities[share], sheet)} gs "

    def _path(self, outline: Outline) -> str:
        x: Any = self._x
        y: Any = self._y
        if type(outline) is StockOutline and _box_reach(outline.hull) < _MOST_WHOLE:
            x, y = _WHOLE_X, _WHOLE_Y
        steps = []
        for contour in outline:
            verb = "m"
            for at in contour:
                if len(at) == 6:
                    a, b, c, d, e, f = at
                    steps.append(f"{x[a]} {y[b]} {x[c]} {y[d]} {x[e]} {y[f]} c ")
                elif at:
                    steps.append(f"{x[at[0]]} {y[at[1]]} {verb} ")
                    verb = "l"
                else:
                    steps.append("h ")
        return "".join(steps)

    def _clip(self, outline: Outline) -> str:
        """The pieces of a sheet share one. `lru_cache` would tie up the fonts in a cycle."""
        if (known := self._clips.get(outline)) is None:
            if len(self._clips) >= _MOST_CLIPS:
                self._clips.clear()
            known = self._clips[outline] = self._clipping(outline)
        return known

    def _clipping(self, outline: Outline) -> str:
        box = hull([(at[-2], at[-1]) for contour in outline for at in contour if at] or [(0, 0)])
        if any(outline) and outline != rectangle(box):
            return f"{self._path(outline)}W n\n"
        return f"{' '.join(map(number, (box.x, -box.y, box.width, -box.height)))} re W n\n"

    def _placed(self, placed: Placed, sheet: _Sheet) -> list[Link]:
        frame, x, y, scale, turn, clip, text, opacity = placed
        put = sheet.operators.append
        if frame.shared and placed[1:] == _AS_IT_IS:
            return self._as_form(frame, False, sheet)
        put(f"q {_turned(scale, turn)} {self._x[x]} {self._y[y]} cm\n")
        if clip is not None:
            put(self._clip(clip))
        if fades := opacity < 1:
            put(self._faded(opacity, sheet))
        if fades or frame.shared:
            links = self._as_form(frame, fades, sheet)
        else:
            links = self._items(frame, sheet)
        put("Q\n")
        if text:
            self._reading(placed, sheet)
        return [Link(_moved(link.box, placed), link.url) for link in links] if links else links

    def _as_form(self, frame: Frame, is_group: bool, sheet: _Sheet) -> list[Link]:
        """Draws a frame as a form, and returns the links in it."""
        reference, content = self._forms.get((frame, is_group)) or self._form(frame, is_group)
        sheet.transparent |= content.transparent
        sheet.operators.append(f"/{_use('X', reference, sheet)} Do ")
        return content.links

    def _reading(self, placed: Placed, sheet: _Sheet) -> None:
        if self._inkless is None or self._inkless.full:
            self._inkless = InklessFont(f"F{len(self._fonts)}", self._file.reserve())
            self._fonts.append(self._inkless)
        font, size = self._inkless, placed.frame.height * placed.scale
        sheet.resources[font.resource] = font.reference
        sheet.operators.append(
            f"q {_turned(1, placed.turn)} {self._x[placed.x]} {self._y[placed.y]} cm "
            f"BT 3 Tr/{font.resource} {self._x[size]} Tf 0 {self._y[0.78 * size]} Td"
            f"({font.spell(placed.text)})Tj ET Q\n"
        )

    def _form(self, frame: Frame, is_group: bool) -> tuple[str, PageContent]:
        content, reach = self.draw(frame), _reach(frame, self._reaches)
        edge = math.ceil(reach)
        entries: dict[str, Value | None] = {
            "Subtype": "/Form",
            "BBox": f"[-{edge} -{edge} {edge} {edge}]",
            "Resources": content.resources,
            "Group": {"S": "/Transparency"} if is_group else None,
        }
        reference = self._file.add_stream(entries, content.operators, effort=_FORM_EFFORT)
        form = reference, content._replace(operators=b"")
        if frame.shared:
            self._forms[frame, is_group], self._reaches[frame] = form, reach
        return form

    def _photo(self, photo: Photo, sheet: _Sheet) -> None:
        if photo.fingerprint not in self._photos:
            pixels = photo.load()
            reference = self._colours.add_image(self._file, pixels)
            self._photos[photo.fingerprint] = reference, bool(pixels.alpha)
        reference, has_alpha = self._photos[photo.fingerprint]
        sheet.transparent |= has_alpha
        box, x = photo.box, self._x
        sheet.operators.append(
            f"q {x[box.width]} 0 0 {x[box.height]} {x[box.x]} {self._y[box.bottom]} cm"
            f"/{_use('X', reference, sheet)} Do Q\n"
        )

    def _dictionary(self, resources: dict[str, str]) -> str:
        names = frozenset(resources)
        if names not in self._dictionaries:
            kinds: dict[str, dict[str, str]] = {}
            for name, reference in resources.items():
                kinds.setdefault(_RESOURCE_KINDS[name[0]], {})[name] = reference
            self._dictionaries[names] = self._file.add(kinds)
        return self._dictionaries[names]


def _use(kind: str, reference: str, sheet: _Sheet) -> str:
    name = kind + reference.partition(" ")[0]
    sheet.resources[name] = reference
    return name


@lru_cache(maxsize=256)
def _pen(width: float, dash: tuple[float, ...], cap: str, join: str) -> str:
    dashes = " ".join(map(number, dash)) if any(dash) else ""
    return f"{number(width)} w {_CAPS[cap]} J {_JOINS[join]} j[{dashes}]0 d "


@lru_cache(maxsize=1024)
def _turned(scale: float, turn: float) -> str:
    cos, sin = scale * math.cos(math.radians(turn)), scale * math.sin(math.radians(turn))
    return " ".join(number(value, 6) for value in (cos, -sin, sin, cos))


def _moved(box: Rect, placed: Placed) -> Rect:
    """Returns the upright box round the place where `placed` puts `box`."""
    angle = math.radians(placed.turn)
    cos, sin = placed.scale * math.cos(angle), placed.scale * math.sin(angle)
    corners = [(x, y) for x in (box.x, box.right) for y in (box.y, box.bottom)]
    xs = [placed.x + x * cos - y * sin for x, y in corners]
    ys = [placed.y + x * sin + y * cos for x, y in corners]
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _reach(frame: Frame, known: Mapping[Frame, float]) -> float:
    """Returns a distance from the origin that no ink passes on either axis, for a form's box."""
    reach = max(frame.width, frame.height)
    for item in frame.items:
        if isinstance(item, Shape):
            reach = max(reach, _outline_reach(item.outline) + 5 * item.stroke_width)
        elif isinstance(item, TextRun):
            ems = sum(word.width for word in item.words) + 4
            reach = max(reach, max(abs(item.x), abs(item.baseline)) + ems * item.size)
        elif isinstance(item, Placed):
            inner = (known.get(item.frame) or _reach(item.frame, known)) * item.scale * math.sqrt(2)
            reach = max(reach, abs(item.x) + inner, abs(item.y) + inner)
        else:
            reach = max(reach, _box_reach(item.box))
    return reach


def _outline_reach(outline: Outline) -> float:
    if type(outline) is StockOutline:
        return _box_reach(outline.hull)
    return max(map(abs, chain.from_iterable(chain.from_iterable(outline))), default=0.0)


def _box_reach(box: Rect) -> float:
    x, y, width, height = box
    return max(-x, -y, x + width, y + height)
