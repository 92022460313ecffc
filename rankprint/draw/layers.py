"""What one box has left on a face: how far it reaches, and which paint lies on any point."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from math import dist, inf
from typing import NamedTuple

from rankprint.draw.box_painter import PlacedBox
from rankprint.draw.geometry import STILL, Motion
from rankprint.model.frames import (
    GLANCE_SIDE,
    MM,
    Colour,
    Frame,
    Item,
    Outline,
    Photo,
    Placed,
    Rect,
    Shape,
    StockOutline,
    TextRun,
)
from rankprint.model.outlines import Point, Polygon, curved_winding, edges, hull, polygons

# A thinner line neither hides a letter nor makes a ground for one.
_BROAD_LINE = 1.2 * MM
_LETTER_HEIGHT = 0.68
_MOST_OUTLINES = 2048

_flattened: dict[int, tuple[Outline, tuple[Polygon, ...]]] = {}


class Paint(NamedTuple):
    colour: Colour | None
    """None if it is not known, as in a photo that has not been decoded."""
    opacity: float


class Layer:
    """The items of one box, before they are turned or faded. Points are those of the face."""

    def __init__(self, placed: PlacedBox, items: Sequence[Item]) -> None:
        self.placed, self.items = placed, items
        self.lines: list[tuple[TextRun, Rect]] = []
        """Each run of text with the band that its letters stand in, before any turning."""
        left, top, right, bottom = inf, inf, -inf, -inf
        for run in items:
            if type(run) is TextRun:
                x, y, size = run.x, run.baseline, run.size
                width, height = size * sum([w.width for w in run.words]), size * _LETTER_HEIGHT
                self.lines.append((run, Rect(x, y - height, width, height)))
                left, top = min(left, x), min(top, y - height)
                right, bottom = max(right, x + width), max(bottom, y)
        box = Rect(left, top, right - left, bottom - top) if self.lines else placed.rect
        if placed.style.stroke and not self.lines:
            box = box.inset(-placed.style.stroke_width * MM / 2)
        self.reach = reach_of(box, placed.motion)
        """A rectangle that holds all of it. For text that is its letters, and not its box."""

    @cached_property
    def colours(self) -> frozenset[Colour | None]:
        """Returns the colours of its shapes and pictures, with None for any that are not known."""
        return _colours(self.items)

    def paint_at(self, x: float, y: float) -> list[Paint]:
        """Returns the fills and broad lines that lie on a point, from back to front."""
        return list(_paints(self.items, self._in_box(x, y), self.placed.style.opacity, 1.0))

    def is_painted_at(self, x: float, y: float) -> bool:
        return any(_paints(self.items, self._in_box(x, y), self.placed.style.opacity, 1.0))

    def run_at(self, x: float, y: float) -> TextRun | None:
        point = self._in_box(x, y)
        return next((run for run, band in self.lines if contains(band, point)), None)

    def _in_box(self, x: float, y: float) -> Point:
        return (x, y) if self.placed.motion == STILL else self.placed.motion.undone().of(x, y)


def reach_of(box: Rect, motion: Motion) -> Rect:
    """Returns the upright rectangle that holds a box once it is turned."""
    if motion == STILL:
        return box
    return hull(motion.of(x, y) for x in (box.x, box.right) for y in (box.y, box.bottom))


def contains(box: Rect, point: Point) -> bool:
    left, top, width, height = box
    return left <= point[0] <= left + width and top <= point[1] <= top + height


def encloses(outline: Outline, point: Point, even_odd: bool = False) -> bool:
    if type(outline) is StockOutline and not contains(outline.hull, point):
        return False
    turns = curved_winding(outline, *point)
    return bool(turns % 2 if even_odd else turns)


def _paints(items: Sequence[Item], point: Point, opacity: float, scale: float) -> Iterator[Paint]:
    for item in items:
        if type(item) is Shape and item.outline:
            if item.fill and encloses(item.outline, point, item.even_odd):
                yield Paint(item.fill, opacity * item.opacity)
            if item.stroke and item.stroke_width * scale >= _BROAD_LINE and _on_line(item, point):
                yield Paint(item.stroke, opacity * item.opacity)
        elif type(item) is Photo and contains(item.box, point):
            if (paint := _in_photo(item, point)).opacity:
                yield Paint(paint.colour, opacity * paint.opacity)
        elif type(item) is Placed:
            x, y = Motion(turn=-item.turn).of(point[0] - item.x, point[1] - item.y)
            inner = x / item.scale, y / item.scale
            if item.clip is None or encloses(item.clip, inner):
                faded = opacity * item.opacity
                yield from _paints(item.frame.items, inner, faded, scale * item.scale)


def _in_photo(photo: Photo, point: Point) -> Paint:
    if not photo.glance:
        # Half clear, it is not taken to cover anything, and leaves the ground unknown.
        return Paint(None, 1.0 if photo.opaque else 0.5)
    x, y, width, height = photo.box
    column = min(int((point[0] - x) / width * GLANCE_SIDE), GLANCE_SIDE - 1)
    row = min(int((point[1] - y) / height * GLANCE_SIDE), GLANCE_SIDE - 1)
    start = 4 * (row * GLANCE_SIDE + column)
    return Paint("#" + photo.glance[start : start + 3].hex(), photo.glance[start + 3] / 255)


def _on_line(shape: Shape, point: Point) -> bool:
    if shape.dash:
        return False
    contours = filter(None, shape.outline)
    for contour, polygon in zip(contours, _flat(shape.outline), strict=True):
        # The last edge leads back to the start, which an open contour does not.
        drawn = list(edges(polygon))[: -1 if contour[-1] else None]
        if any(_distance(point, *edge) <= shape.stroke_width / 2 for edge in drawn):
            return True
    return False


def _distance(point: Point, start: Point, end: Point) -> float:
    (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
    along = ((point[0] - x) * dx + (point[1] - y) * dy) / (dx * dx + dy * dy or 1)
    along = min(max(along, 0), 1)
    return dist(point, (x + along * dx, y + along * dy))


def _flat(outline: Outline) -> tuple[Polygon, ...]:
    """Returns an outline's polygons. It is kept with them, so its id is not used again."""
    if (known := _flattened.get(id(outline))) is None:
        if len(_flattened) >= _MOST_OUTLINES:
            _flattened.clear()
        known = _flattened[id(outline)] = outline, polygons(outline)
    return known[1]


def _colours(items: Sequence[Item]) -> frozenset[Colour | None]:
    found: set[Colour | None] = set()
    for item in items:
        if type(item) is Shape:
            found.update(filter(None, (item.fill, item.stroke)))
        elif type(item) is Photo:
            found.add(None if item.opaque else item.colour)
        elif type(item) is Placed:
            found |= _stock_colours(item.frame) if item.frame.shared else _colours(item.frame.items)
    return frozenset(found)


@lru_cache(maxsize=1024)
def _stock_colours(frame: Frame) -> frozenset[Colour | None]:
    return _colours(frame.items)
