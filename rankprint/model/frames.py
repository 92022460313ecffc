"""What drawing hands to every writer. Lengths are points from the top left corner, y downwards."""

from collections.abc import Callable
from dataclasses import astuple, dataclass, fields
from functools import cache
from operator import attrgetter
from typing import Any, Literal, NamedTuple, TypeAlias

from rankprint.diagnostics import Diagnostic

MM = 72 / 25.4
GLANCE_SIDE = 32

Colour: TypeAlias = str
"""Lower-case `#rrggbb`, in sRGB."""

Segment: TypeAlias = tuple[float, ...]
"""By its length: () closes, (x, y) is a line, and (x1, y1, x2, y2, x, y) is a cubic curve."""

Contour: TypeAlias = tuple[Segment, ...]
"""Starts at its first segment, which is a point."""

Outline: TypeAlias = tuple[Contour, ...]
Side = Literal["front", "back"]
SheetRule = Literal["any", "own", "together", "row"]
"""Pieces lie anywhere, on sheets of their own, on as few sheets as can be, or in one row."""


class StockOutline(tuple[Contour, ...]):
    """From a font, in whole numbers. It is long, so it carries what would take a pass to learn."""

    fingerprint: str
    """Stands for the font's content and the glyph."""
    hull: "Rect"
    """Holds every point and handle."""


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def inset(self, by: float) -> "Rect":
        return Rect(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)


@dataclass(frozen=True, slots=True, eq=False)
class Typeface:
    """One font file at one setting of its axes. Shared, and compared by identity."""

    name: str
    path: str
    axes: tuple[tuple[str, float], ...]
    """A value for every axis of a variable font."""
    units_per_em: int
    fingerprint: str
    """Stands for the file's content and the axes, whatever the path."""
    index: int = 0
    """Which face of the file, if it is a collection."""

    def __reduce__(self) -> tuple[object, ...]:
        return the_typeface, astuple(self)


@cache
def the_typeface(*values: Any) -> Typeface:
    """Returns the one object for these values, whichever process has set the text."""
    return Typeface(*values)


# Words, frames and pieces never change. Frozen, they would take four times as long to make.
@dataclass(slots=True, eq=False)
class Word:
    """Shaped glyphs of one typeface, from left to right. Shared by every line that has the word."""

    typeface: Typeface
    text: str
    """What was typed, in reading order."""
    glyphs: tuple[int, ...]
    clusters: tuple[int, ...]
    """For each glyph, the index in `text` at which its cluster starts."""
    advances: tuple[int, ...]
    """In font units, kerning included."""
    offsets: tuple[tuple[int, int], ...] | None
    """In font units, y upwards as in the font; None when all are zero."""
    width: float
    """In ems."""
    right_to_left: bool = False

    def __reduce__(self) -> tuple[object, ...]:
        # Pickle's own way with slots is three times as slow.
        return type(self), _word_values(self)


_word_values = attrgetter(*(each.name for each in fields(Word)))


class TextRun(NamedTuple):
    """Words that follow each other from left to right, spaces included, from (x, baseline)."""

    x: float
    baseline: float
    size: float
    colour: Colour
    words: tuple[Word, ...]
    stroke: Colour | None = None
    stroke_width: float = 0.0
    """How far the stroke reaches outside the letters."""


class Shape(NamedTuple):
    outline: Outline
    fill: Colour | None = None
    stroke: Colour | None = None
    stroke_width: float = 0.5
    dash: tuple[float, ...] = ()
    even_odd: bool = False
    cap: Literal["butt", "round", "square"] = "butt"
    join: Literal["miter", "round", "bevel"] = "miter"
    opacity: float = 1.0
    is_type: bool = False
    """It belongs to a text, as an icon or a letter's outline does, and gets the same inks."""


class Pixels(NamedTuple):
    """Decoded sRGB pixels with no metadata: a whole JPEG file, or raw 8-bit RGB rows."""

    width: int
    height: int
    encoding: Literal["jpeg", "rgb"]
    data: bytes
    alpha: bytes | None = None


class Photo(NamedTuple):
    """Pixels that fill `box`. A writer loads them once for each fingerprint and lets them go."""

    box: Rect
    fingerprint: str
    """Stands for the file's content, the crop and the size in pixels, whatever the path."""
    load: Callable[[], Pixels]
    opaque: bool = False
    """Whether it is known to hide all that lies behind it."""
    colour: Colour | None = None
    """The colour of all that shows of it, if that is known to be just one."""
    glance: bytes = b""
    """How it looks, as RGBA rows of GLANCE_SIDE by GLANCE_SIDE cells. Empty if that is unknown."""


class Link(NamedTuple):
    box: Rect
    url: str


class Placed(NamedTuple):
    """A frame scaled, then turned clockwise about its top left corner, which lands on (x, y)."""

    frame: "Frame"
    x: float = 0.0
    y: float = 0.0
    scale: float = 1.0
    turn: float = 0.0
    clip: Outline | None = None
    """In the inner frame's own coordinates."""
    text: str = ""
    """What the art reads as when copied, for an emoji inside a sentence."""
    opacity: float = 1.0
    """The frame fades as a whole, so its items do not show through each other."""


Item: TypeAlias = TextRun | Shape | Photo | Link | Placed


@dataclass(slots=True, eq=False)
class Frame:
    """Items from back to front. They may reach past the size, as bleed does."""

    width: float
    height: float
    items: tuple[Item, ...]
    shared: bool = False
    """This very object is placed many times, so a writer should store it once."""


class Face(NamedTuple):
    """One side of a piece as it was drawn, with all that the drawing found out."""

    frame: Frame
    diagnostics: tuple[Diagnostic, ...] = ()
    needs_work: bool = False
    """Whether a text on it is too long or untranslated, which a draft marks."""
    qr_codes: tuple[str, ...] = ()
    """What each QR code on it says."""


@dataclass(slots=True, eq=False)
class Piece:
    """Something to cut out. Faces are drawn on demand, so only one sheet's are ever in memory."""

    kind: str
    id: str
    width: float
    height: float
    count: int
    has_back: bool
    draw: Callable[[Side], Face]
    """Draws one side at the piece's size."""
    round: bool = False
    cut: Outline | None = None
    """How the front is cut, if not along its rectangle. The back's cut is its mirror image."""
    shape: str = "rectangle"
    """What the cut is called: `rectangle`, `round`, `hexagon` or the name of a layout's shape."""
    sheet: SheetRule = "any"
    sheet_group: str = ""
    """Pieces that give the same name, or else those of one kind, follow `sheet` as one."""


class Placement(NamedTuple):
    """One face of one copy of a piece, on a page."""

    piece: Piece
    copy: int
    side: Side
    box: Rect
    """The cut rectangle as it lies on the page."""
    turned: int
    """Clockwise: 0, 90, 180 or 270."""


class Page(NamedTuple):
    frame: Frame
    bookmarks: tuple[str, ...] = ()
    qr_codes: tuple[str, ...] = ()
    trim: Rect | None = None
    """Where a press cuts the page. The rest of it is bleed."""
