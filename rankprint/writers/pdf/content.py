"""Turns frames into a PDF's drawing operators, in one pass.

A frame's origin is its top left corner and a PDF's y runs upwards, so every y is written negated.
"""

import math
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
from rankprint.text.fonts import open_face
from rankprint.writers.pdf.embedded_fonts import EmbeddedFont, InklessFont, TextFont, text_font
from rankprint.writers.pdf.embedded_images import add_image
from rankprint.writers.pdf.objects import PdfFile, number

_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}
# Forms are mostly curves, whose numbers do not repeat however long zlib searches.
_FORM_EFFORT = 1
_RESOURCE_KINDS = {"F": "Font", "X": "XObject", "G": "ExtGState"}
_typeface = attrgetter("typeface")
# Whole numbers are quickest spelt from a list, whose end serves for the negative ones.
_MOST_WHOLE = 1500
_WHOLE_X = list(map(str, [*range(_MOST_WHOLE), *range(-_MOST_WHOLE, 0)]))
_WHOLE_Y = [_WHOLE_X[0], *_WHOLE_X[:0:-1]]


class PageContent(NamedTuple):
    operators: bytes
    resources: str
    """This refers to the dictionary that holds what the operators name."""
    links: list[Link]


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


@dataclass(slots=True)
class _GraphicsState:
    """Holds the fill colour, pen and font that are known to be in force within one frame."""

    fill: str = ""
    pen: str = ""
    font: TextFont | None = None
    size: float = 0.0


class Painter:
    """Draws the frames of one file, and stores each font, photo and shared frame in it once."""

    def __init__(self, file: PdfFile) -> None:
        self._file = file
        self._fonts: list[EmbeddedFont] = []
        self._text_fonts: dict[Typeface, TextFont] = {}
        self._open_face = cache(open_face)
        self._inkless: InklessFont | None = None
        self._forms: dict[Frame, tuple[str, list[Link]]] = {}
        self._reaches: dict[Frame, float] = {}
        self._photos: dict[str, str] = {}
        self._opacities: dict[str, str] = {}
        self._dictionaries: dict[frozenset[str], str] = {}
        self._x = _Spellings(number)
        self._y = _Spellings(lambda y: number(-y))
        self._hundredths = _Spellings(lambda count: number(count / 100))

    def draw(self, frame: Frame, prelude: str = "") -> PageContent:
        sheet = _Sheet()
        sheet.operators.append(prelude)
        links = self._items(frame, sheet)
        operators = "".join(sheet.operators).encode("latin-1")
        return PageContent(operators, self._dictionary(sheet.resources), links)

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
        put("BT ")
        for run in runs:
            left, baseline, size, colour, words = run
            if not words:
                continue
            if colour != state.fill:
                state.fill = colour
                put(_colour(colour, "g", "rg"))
            # Lines are placed from one another, in whole hundredths so that no error adds up.
            x, y = round(left * 100), round(baseline * -100)
            put(f"{hundredths[x - line_x]} {hundredths[y - line_y]} Td")
            line_x, line_y = x, y
            try:
                # Nearly every run is in one font, and has only words that were spelt before.
                font = self._text_fonts[words[0].typeface]
                parts = [(font, "".join(map(font.spelt.__getitem__, words)))]
            except KeyError:
                parts = self._spell(run)
            for font, spelling in parts:
                if font is not state.font or size != state.size:
                    state.font, state.size = font, size
                    sheet.resources[font.resource] = font.reference
                    put(f"/{font.resource} {self._x[size]} Tf")
                put(f"[({spelling})]TJ\n")
        put("ET\n")

    def _spell(self, run: TextRun) -> list[tuple[TextFont, str]]:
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
        if shape.fill and shape.fill != state.fill:
            state.fill = shape.fill
            sheet.operators.append(_colour(shape.fill, "g", "rg"))
        style = shape.stroke_width, shape.dash, shape.cap, shape.join
        if shape.stroke and (pen := _pen(shape.stroke, *style)) != state.pen:
            state.pen = pen
            sheet.operators.append(pen)
        if not (shape.fill or shape.stroke) or not (path := self._path(shape.outline)):
            return
        if shape.fill:
            path += ("B" if shape.stroke else "f") + ("*\n" if shape.even_odd else "\n")
        else:
            path += "S\n"
        if shape.opacity < 1:
            opacity = number(shape.opacity)
            if opacity not in self._opacities:
                self._opacities[opacity] = self._file.add({"ca": opacity, "CA": opacity})
            path = f"q/{_use('G', self._opacities[opacity], sheet)} gs {path}Q\n"
        sheet.operators.append(path)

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

    def _placed(self, placed: Placed, sheet: _Sheet) -> list[Link]:
        frame, x, y, scale, turn, clip, text = placed
        put = sheet.operators.append
        put(f"q {_turned(scale, turn)} {self._x[x]} {self._y[y]} cm\n")
        if clip is not None:
            put(f"{self._path(clip) or '0 0 0 0 re '}W n\n")
        if frame.shared:
            reference, links = self._forms.get(frame) or self._form(frame)
            put(f"/{_use('X', reference, sheet)} Do ")
        else:
            links = self._items(frame, sheet)
        put("Q\n")
        if text:
            self._reading(placed, sheet)
        return [Link(_moved(link.box, placed), link.url) for link in links] if links else links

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

    def _form(self, frame: Frame) -> tuple[str, list[Link]]:
        operators, resources, links = self.draw(frame)
        self._reaches[frame] = _reach(frame, self._reaches)
        reach = math.ceil(self._reaches[frame])
        box = f"[-{reach} -{reach} {reach} {reach}]"
        reference = self._file.add_stream(
            {"Subtype": "/Form", "BBox": box, "Resources": resources},
            operators,
            effort=_FORM_EFFORT,
        )
        self._forms[frame] = reference, links
        return reference, links

    def _photo(self, photo: Photo, sheet: _Sheet) -> None:
        if photo.fingerprint not in self._photos:
            self._photos[photo.fingerprint] = add_image(self._file, photo.load())
        box, x = photo.box, self._x
        sheet.operators.append(
            f"q {x[box.width]} 0 0 {x[box.height]} {x[box.x]} {self._y[box.bottom]} cm"
            f"/{_use('X', self._photos[photo.fingerprint], sheet)} Do Q\n"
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


@lru_cache(maxsize=1024)
def _colour(colour: str, grey_operator: str, rgb_operator: str) -> str:
    """Returns the operator that sets a colour. A grey is set as grey, to print in black ink."""
    # Rounded up, since some viewers cut off the fraction on the way back to 8 bits.
    red, green, blue = (number(math.ceil(c / 0.255) / 1000) for c in bytes.fromhex(colour[1:]))
    if red == green == blue:
        return f"{red} {grey_operator} "
    return f"{red} {green} {blue} {rgb_operator} "


@lru_cache(maxsize=256)
def _pen(colour: str, width: float, dash: tuple[float, ...], cap: str, join: str) -> str:
    dashes = " ".join(map(number, dash)) if any(dash) else ""
    style = f"{number(width)} w {_CAPS[cap]} J {_JOINS[join]} j[{dashes}]0 d "
    return _colour(colour, "G", "RG") + style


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
