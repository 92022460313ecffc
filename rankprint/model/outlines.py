"""The outlines of simple shapes, and what can be worked out from any outline."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from math import dist
from operator import add, mul
from typing import Any, TypeAlias

from rankprint.model.frames import Contour, Outline, Rect

Point: TypeAlias = tuple[float, float]
Polygon: TypeAlias = tuple[Point, ...]

# How far a cubic curve's handles reach to draw a quarter circle.
_HANDLE = 0.5522847498
_CURVE_STEPS = [(step / 12, 1 - step / 12) for step in range(1, 13)]


def polyline(points: Iterable[Point], *, closed: bool = False) -> Outline:
    return ((*points, ()) if closed else tuple(points),)


def rectangle(box: Rect, radius: float = 0.0) -> Outline:
    radius = min(radius, box.width / 2, box.height / 2)
    if radius > 0:
        return _rounded(box, radius, radius)
    corners = (box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)
    return polyline(corners, closed=True)


def ellipse(box: Rect) -> Outline:
    return _rounded(box, box.width / 2, box.height / 2)


def hexagon(box: Rect) -> Outline:
    """Returns a hexagon that fills `box`. It points sideways if the box is wider than tall."""
    corners = [(0.25, 0.0), (0.75, 0.0), (1.0, 0.5), (0.75, 1.0), (0.25, 1.0), (0.0, 0.5)]
    if box.width <= box.height:
        corners = [(y, x) for x, y in reversed(corners)]
    return stretched(polyline(corners, closed=True), box)


def stretched(unit: Outline, box: Rect, flipped: bool = False) -> Outline:
    """Returns an outline that was drawn in a square of side 1, stretched to fill `box`."""
    origin = ((box.right if flipped else box.x), box.y) * 3
    extent = ((-box.width if flipped else box.width), box.height) * 3
    return tuple(
        tuple([tuple(map(add, origin, map(mul, segment, extent))) for segment in contour])
        for contour in unit
    )


def mirrored(outline: Outline, width: float) -> Outline:
    """Returns the outline of a piece of this width, as it is seen from behind."""
    return stretched(outline, Rect(width, 0, -1, 1))


def filling_square(outline: Outline) -> Outline:
    """Returns the outline, closed and stretched until it touches each side of a square of 1."""
    x, y, width, height = hull(point for polygon in polygons(outline) for point in polygon)
    closed = tuple((*filter(None, contour), ()) for contour in outline)
    return stretched(closed, Rect(-x / width, -y / height, 1 / width, 1 / height))


@lru_cache(maxsize=64)
def grown(outline: Outline, by: float) -> Outline:
    """Returns all that lies within `by` of a shape.

    It is the shape, a strip along each edge and a disc on each corner, all wound one way. So it
    can be filled or clipped to, and cannot be stroked.
    """
    if by <= 0:
        return outline
    found = polygons(outline)
    way = 1 if sum(map(_area, found)) > 0 else -1
    contours: list[Contour] = []
    for polygon in found:
        contours += polyline(polygon[::way], closed=True)
        for (x1, y1), (x2, y2) in edges(polygon):
            if length := dist((x1, y1), (x2, y2)):
                dx, dy = (y2 - y1) * by / length, (x1 - x2) * by / length
                strip = (
                    (x1 + dx, y1 + dy),
                    (x2 + dx, y2 + dy),
                    (x2 - dx, y2 - dy),
                    (x1 - dx, y1 - dy),
                )
                contours += polyline(strip, closed=True) + ellipse(Rect(x1, y1, 0, 0).inset(-by))
    return tuple(contours)


def polygons(outline: Outline) -> tuple[Polygon, ...]:
    """Returns each contour as its corners, with short straight lines for its curves."""
    return tuple(tuple(_corners(contour)) for contour in outline if contour)


def edges(polygon: Polygon) -> Iterator[tuple[Point, Point]]:
    return zip(polygon, polygon[1:] + polygon[:1], strict=True)


def winding(shape: Sequence[Polygon], x: float, y: float) -> int:
    """Returns how often the polygons go round the point, which is 0 outside them."""
    turns = 0
    for polygon in shape:
        x1, y1 = polygon[-1]
        for x2, y2 in polygon:
            if (y1 <= y) != (y2 <= y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1):
                turns += 1 if y2 > y1 else -1
            x1, y1 = x2, y2
    return turns


def curved_winding(outline: Outline, x: float, y: float) -> int:
    """Returns the `winding` of an outline, and straightens only the curves level with the point."""
    shape = []
    for contour in filter(None, outline):
        corners: list[Any] = []
        is_above = contour[0][1] <= y
        for at in filter(None, contour):
            if len(at) == 2 or is_above == (at[1] <= y) == (at[3] <= y) == (at[5] <= y):
                corners.append(at[-2:])
            else:
                corners += _corners((corners.pop(), at))
            is_above = at[-1] <= y
        shape.append(tuple(corners))
    return winding(shape, x, y)


def hull(points: Iterable[Point]) -> Rect:
    """Returns the smallest rectangle that holds the points, of which there is at least one."""
    xs, ys = zip(*points, strict=True)
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def has_area(outline: Outline) -> bool:
    return any(abs(_area(polygon)) > 1e-6 for polygon in polygons(outline))


def _area(polygon: Polygon) -> float:
    """Returns the area, which is negative if the polygon runs anticlockwise."""
    return sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in edges(polygon)) / 2


def _corners(contour: Contour) -> Iterator[Point]:
    x, y = contour[0][-2:]
    for segment in filter(None, contour):
        if len(segment) == 2:
            yield segment[0], segment[1]
        else:
            x1, y1, x2, y2, x3, y3 = segment
            for t, u in _CURVE_STEPS:
                a, b, c, d = u * u * u, 3 * u * u * t, 3 * u * t * t, t * t * t
                yield a * x + b * x1 + c * x2 + d * x3, a * y + b * y1 + c * y2 + d * y3
        x, y = segment[-2:]


def _rounded(box: Rect, rx: float, ry: float) -> Outline:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    hx, hy = rx * (1 - _HANDLE), ry * (1 - _HANDLE)
    return (
        (
            (left + rx, top),
            (right - rx, top),
            (right - hx, top, right, top + hy, right, top + ry),
            (right, bottom - ry),
            (right, bottom - hy, right - hx, bottom, right - rx, bottom),
            (left + rx, bottom),
            (left + hx, bottom, left, bottom - hy, left, bottom - ry),
            (left, top + ry),
            (left, top + hy, left + hx, top, left + rx, top),
            (),
        ),
    )
