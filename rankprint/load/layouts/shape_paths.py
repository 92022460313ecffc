"""Reads the SVG path data of a layout's shapes. fontTools does the parsing."""

import re
from functools import lru_cache

from rankprint.model.box_style import BadValue
from rankprint.model.frames import Outline, Segment

_SIDE = 100
_FARTHEST = 1e9
_BAD_PATH = ("a path", "write SVG path data in a square of side 100, starting with M")
# fontTools passes over characters that it does not know, and takes "05" for two numbers.
_PATH = re.compile(r"M(?:[MLHVCSQTAZ0-9.,+ -]|(?<=[0-9])E(?=[-+]?[0-9])|(?!))*+", re.IGNORECASE)
_ARC_OR_LEADING_ZEROS = re.compile(r"(A[-+0-9.,E ]*)|(?<![0-9.])0+(?=[0-9])", re.IGNORECASE)
_CLOSE = re.compile(r"(Z)[-+0-9., ]*", re.IGNORECASE)


@lru_cache(maxsize=256)
def read_outline(data: str) -> Outline:
    """Returns path data that is drawn in a square of side 100 as an outline in a square of side 1.

    Raises BadValue if `data` is not a path.
    """
    data = _ARC_OR_LEADING_ZEROS.sub(r"\1", " ".join(data.split()))
    if not _PATH.fullmatch(data):
        raise BadValue(*_BAD_PATH)
    try:
        outline = _outline(data)
    except (ValueError, ArithmeticError):
        raise BadValue(*_BAD_PATH) from None
    if not all(abs(n) < _FARTHEST for contour in outline for segment in contour for n in segment):
        raise BadValue(*_BAD_PATH)
    return outline


def _outline(data: str) -> Outline:
    """Parses the runs between the Z commands one by one.

    At a Z fontTools would add a line, which changes the fingerprint that printed PDFs have kept.
    """
    from fontTools.pens.recordingPen import RecordingPen
    from fontTools.svgLib.path import parse_path

    contours: list[list[Segment]] = []
    start = (0.0, 0.0)
    for run in _CLOSE.split(data):
        if run in ("Z", "z"):
            contours[-1].append(())
            continue
        pen = RecordingPen()
        parse_path(f"m0 0 {run}", pen, start)
        here = (start[0] / _SIDE, start[1] / _SIDE)
        for command, points in pen.value[1:]:
            if command == "moveTo":
                start = points[0]
                contours.append([])
            if segment := tuple(number / _SIDE for point in points for number in point):
                contours[-1].append(_cubic(here, segment) if command == "qCurveTo" else segment)
                here = (segment[-2], segment[-1])
    return tuple(map(tuple, contours))


def _cubic(here: tuple[float, float], quadratic: Segment) -> Segment:
    (x, y), (cx, cy, ex, ey) = here, quadratic
    return ((x + 2 * cx) / 3, (y + 2 * cy) / 3, (ex + 2 * cx) / 3, (ey + 2 * cy) / 3, ex, ey)
