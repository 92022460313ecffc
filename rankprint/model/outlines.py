"""The outlines of simple shapes."""

from collections.abc import Iterable

from rankprint.model.frames import Outline, Rect

# How far a cubic curve's handles reach to draw a quarter circle.
_HANDLE = 0.5522847498


def polyline(points: Iterable[tuple[float, float]], *, closed: bool = False) -> Outline:
    return ((*points, ()) if closed else tuple(points),)


def rectangle(box: Rect, radius: float = 0.0) -> Outline:
    radius = min(radius, box.width / 2, box.height / 2)
    if radius > 0:
        return _rounded(box, radius, radius)
    corners = (box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)
    return polyline(corners, closed=True)


def ellipse(box: Rect) -> Outline:
    return _rounded(box, box.width / 2, box.height / 2)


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
