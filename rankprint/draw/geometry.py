"""Where a box lies: within its group, on its piece, and inside the safe area."""

from collections.abc import Sequence
from math import cos, radians, sin
from typing import NamedTuple

from rankprint.draw.shaped_cuts import safe_within
from rankprint.model.box_style import BoxStyle, Length
from rankprint.model.frames import MM, Frame, Item, Outline, Placed, Rect
from rankprint.model.outlines import Point, ellipse, grown, rectangle
from rankprint.model.sizes import SAFE_MM

_EPSILON = 0.01
_ACROSS = {"center": 0.5, "end": 1.0}


class Motion(NamedTuple):
    """Turns clockwise about the origin, then shifts."""

    x: float = 0.0
    y: float = 0.0
    turn: float = 0.0

    def of(self, x: float, y: float) -> Point:
        cosine, sine = cos(radians(self.turn)), sin(radians(self.turn))
        return self.x + x * cosine - y * sine, self.y + x * sine + y * cosine

    def undone(self) -> "Motion":
        return Motion(*Motion(turn=-self.turn).of(-self.x, -self.y), -self.turn)

    def turned_about(self, box: Rect, turn: float) -> "Motion":
        centre = box.x + box.width / 2, box.y + box.height / 2
        target, moved = self.of(*centre), Motion(turn=self.turn + turn).of(*centre)
        return Motion(target[0] - moved[0], target[1] - moved[1], self.turn + turn)

    def applied(self, items: Sequence[Item]) -> Sequence[Item]:
        if self == STILL:
            return items
        return [Placed(Frame(0, 0, tuple(items)), self.x, self.y, turn=self.turn % 360)]


STILL = Motion()


class Surface(NamedTuple):
    """What boxes are drawn on."""

    width: float
    height: float
    scale: float = 1.0
    """Its size over the size that the layout was drawn for."""
    is_cut: bool = False
    """A piece, which has a safe area and bleed; a rulebook's figure has neither."""
    round: bool = False
    cut: Outline | None = None
    """The outline of a piece that is neither a rectangle nor round."""
    shape: str = ""
    """The name of that outline."""
    spare: float = 1.0
    """Its area over that of the scaled layout, which is more than 1 if their shapes differ."""

    @property
    def box(self) -> Rect:
        return Rect(0, 0, self.width, self.height)

    def outline(self, bleed: float = 0.0) -> Outline:
        """Returns what the piece covers, with so much bleed."""
        if self.cut:
            return grown(self.cut, bleed)
        return (ellipse if self.round else rectangle)(self.box.inset(-bleed))

    def safe_part(self, box: Rect, motion: Motion) -> Rect:
        """Returns the part of `box` that a slightly crooked cut will not touch."""
        if not self.is_cut:
            return box
        safe = self.box.inset(SAFE_MM * MM)
        if motion == STILL:
            x, y = max(box.x, safe.x), max(box.y, safe.y)
            right, bottom = min(box.right, safe.right), min(box.bottom, safe.bottom)
            box = Rect(x, y, max(right - x, 0), max(bottom - y, 0))
            if not (self.round or self.cut):
                return box
        if self.cut:
            return safe_within(self.cut, box, motion.undone().of)
        shrunk = (_shrunk(box, percent / 100) for percent in range(100, 0, -1))
        return next((part for part in shrunk if self._holds(safe, part, motion)), _shrunk(box, 0))

    def _holds(self, safe: Rect, box: Rect, motion: Motion) -> bool:
        for corner in ((x, y) for x in (box.x, box.right) for y in (box.y, box.bottom)):
            x, y = motion.of(*corner)
            across = abs(x - self.width / 2) / max(safe.width / 2, _EPSILON)
            down = abs(y - self.height / 2) / max(safe.height / 2, _EPSILON)
            if (across**2 + down**2 if self.round else max(across, down)) > 1 + 1e-9:
                return False
        return True

    def bled(self, box: Rect, motion: Motion, by: float) -> Rect:
        """Returns `box`, with each edge that lies on the cut moved past it."""
        if not self.is_cut or motion != STILL:
            return box
        x = min(box.x, -by) if box.x < _EPSILON else box.x
        y = min(box.y, -by) if box.y < _EPSILON else box.y
        right, bottom = box.right, box.bottom
        right = max(right, self.width + by) if right > self.width - _EPSILON else right
        bottom = max(bottom, self.height + by) if bottom > self.height - _EPSILON else bottom
        return Rect(x, y, right - x, bottom - y)


def placed_in(parent: Rect, style: BoxStyle, scale: float, mirrored: bool) -> Rect:
    x, width = _span(style.start, style.width, style.end, parent.width, scale)
    y, height = _span(style.top, style.height, style.bottom, parent.height, scale)
    return Rect(parent.right - x - width if mirrored else parent.x + x, parent.y + y, width, height)


def cells(
    box: Rect, count: int, columns: int, gap: float, mirrored: bool, align: str = "start"
) -> list[Rect]:
    """Returns a grid, row by row. `align` places a last row that is not full."""
    rows = max(-(-count // columns), 1)
    width = max((box.width - gap * (columns - 1)) / columns, 0)
    height = max((box.height - gap * (rows - 1)) / rows, 0)
    xs = [box.x + column * (width + gap) for column in range(columns)][:: -1 if mirrored else 1]
    spare = -count % columns * (width + gap) * _ACROSS.get(align, 0) * (-1 if mirrored else 1)
    spots = (divmod(index, columns) for index in range(count))
    return [
        Rect(xs[column] + spare * (row == rows - 1), box.y + row * (height + gap), width, height)
        for row, column in spots
    ]


def _span(
    before: Length | None, size: Length | None, after: Length | None, room: float, scale: float
) -> tuple[float, float]:
    def points(length: Length | None) -> float:
        if length is None:
            return 0.0
        return length.amount * (room / 100 if length.percent else MM * scale)

    extent = max(room - points(before) - points(after) if size is None else points(size), 0)
    if before is not None or size is None:
        return points(before), extent
    return (room - extent) / 2 if after is None else room - points(after) - extent, extent


def _shrunk(box: Rect, share: float) -> Rect:
    width, height = box.width * share, box.height * share
    return Rect(box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width, height)
