"""The safe area of a piece that is cut to any shape, found from points along the cut."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from math import ceil, dist, sqrt

from rankprint.model.frames import MM, Outline, Rect
from rankprint.model.outlines import Point, Polygon, edges, polygons, polyline, winding
from rankprint.model.sizes import SAFE_MM

_SAFE = SAFE_MM * MM
_STEP = 0.5 * MM
_MOST_POINTS = 600
_HEIGHTS = 25


@lru_cache(maxsize=256)
def safe_within(cut: Outline, box: Rect, seen_from_box: Callable[[float, float], Point]) -> Rect:
    """Returns the roomiest part of `box`, about its middle, that keeps clear of the cut.

    Width counts for more than height, since words need it.
    """
    x, y = box.x + box.width / 2, box.y + box.height / 2
    shape = [tuple(seen_from_box(*point) for point in polygon) for polygon in polygons(cut)]
    best = Rect(x, y, 0, 0)
    if not winding(shape, x, y):
        return best
    points = [point for polygon in shape for point, _ in _along(polygon)]
    for step in range(_HEIGHTS, 0, -1):
        half, left, right = box.height / 2 * step / _HEIGHTS, box.x, box.right
        for across, down in points:
            if (beyond := max(abs(down - y) - half, 0)) < _SAFE - 1e-6:
                clearance = sqrt(_SAFE**2 - beyond**2)
                if across < x:
                    left = max(left, across + clearance)
                else:
                    right = min(right, across - clearance)
        if left < x < right and (right - left) ** 2 * 2 * half > best.width**2 * best.height:
            best = Rect(left, y - half, right - left, 2 * half)
    return best


@lru_cache(maxsize=16)
def inner_line(cut: Outline, by: float) -> Outline:
    """Returns the line that runs `by` inside the cut."""
    shape = polygons(cut)
    points = [point for polygon in shape for point, _ in _along(polygon)]
    line: Outline = ()
    for polygon in shape:
        beside = (
            (x + side * dx, y + side * dy)
            for (x, y), (dx, dy) in _along(polygon)
            for side in (by, -by)
        )
        inside = (point for point in beside if winding(shape, *point))
        if kept := [p for p in inside if all(dist(p, other) > by - 0.01 for other in points)]:
            line += polyline(kept, closed=True)
    return line


def _along(polygon: Polygon) -> Iterator[tuple[Point, Point]]:
    """Yields points on the polygon's edges, each with the direction at right angles to its edge."""
    step = max(_STEP, sum(dist(*edge) for edge in edges(polygon)) / _MOST_POINTS)
    for (x1, y1), (x2, y2) in edges(polygon):
        length = dist((x1, y1), (x2, y2))
        count = ceil(length / step)
        for share in (number / count for number in range(count)):
            point = x1 + (x2 - x1) * share, y1 + (y2 - y1) * share
            yield point, ((y1 - y2) / length, (x2 - x1) / length)
