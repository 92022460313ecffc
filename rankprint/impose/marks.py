"""Works out where a sheet shows its cuts and its fold."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, TypeAlias

from rankprint.impose.beds import page_of, printable_area
from rankprint.impose.sheet import TOLERANCE, Bed, Net
from rankprint.model.frames import MM, Placement, Rect
from rankprint.model.print_options import SheetOptions

Line: TypeAlias = tuple[tuple[float, float], tuple[float, float]]

_CLEARANCE = 0.7 * MM
_SHORTEST_MARK = 1.8 * MM
_LONGEST_MARK = 5 * MM


class Cut(NamedTuple):
    """The outline along which one front is cut out."""

    box: Rect
    shape: Literal["square", "round", "net"]


def cut_of(front: Placement) -> Cut:
    if isinstance(front.piece, Net):
        return Cut(front.box, "net")
    return Cut(front.box, "round" if front.piece.round else "square")


class Marks(NamedTuple):
    ticks: list[Line]
    """These marks lie beside the faces, in line with cuts that can run right across the sheet."""
    hairlines: list[Line]
    """These lines lie along the cuts themselves."""
    circles: list[Rect]
    folds: list[Line]


def marks_for(cuts: Sequence[Cut], bed: Bed, options: SheetOptions) -> Marks:
    folds = [_fold_line(bed, options)] if bed.fold else []
    if options.cut_marks == "none" or not cuts:
        return Marks([], [], [], folds)
    boxes = [cut.box for cut in cuts]
    square = [cut.box for cut in cuts if cut.shape == "square"]
    bleed = options.bleed_mm * MM
    down, all_down = _ticks(square, boxes, bed.room, bleed)
    level = list(map(_flip, square))
    across, all_across = _ticks(level, list(map(_flip, boxes)), _flip(bed.room), bleed)
    hairlines = []
    if options.cut_marks == "lines" or not (all_down and all_across):
        hairlines = _edges(square) + _swapped(_edges(level))
    circles = [cut.box for cut in cuts if cut.shape == "round"]
    return Marks(down + _swapped(across), hairlines, circles, folds)


def _fold_line(bed: Bed, options: SheetOptions) -> Line:
    page, area = page_of(options), printable_area(options)
    if bed.fold == "x":
        return (page.width / 2, area.y), (page.width / 2, bed.room.bottom)
    return (area.x, page.height / 2), (bed.room.right, page.height / 2)


def _flip(box: Rect) -> Rect:
    """Swaps x and y, so that the code for upright cuts serves for level ones too."""
    return Rect(box.y, box.x, box.height, box.width)


def _swapped(lines: Iterable[Line]) -> list[Line]:
    return [((y1, x1), (y2, x2)) for (x1, y1), (x2, y2) in lines]


def _spans(boxes: Iterable[Rect]) -> dict[float, list[tuple[float, float]]]:
    """Returns the top and bottom of every upright edge, keyed by its x."""
    spans: dict[float, list[tuple[float, float]]] = {}
    latest = -float("inf")
    for x, top, bottom in sorted((x, b.y, b.bottom) for b in boxes for x in (b.x, b.right)):
        if x - latest > TOLERANCE:
            latest = x
        spans.setdefault(latest, []).append((top, bottom))
    return spans


def _ticks(
    marked: list[Rect], boxes: list[Rect], room: Rect, bleed: float
) -> tuple[list[Line], bool]:
    """Returns the marks above and below the faces, and whether every upright cut has both."""
    top = min(box.y for box in boxes) - bleed - _CLEARANCE
    bottom = max(box.bottom for box in boxes) + bleed + _CLEARANCE
    ends = [
        (max(top - _LONGEST_MARK, room.y), top),
        (bottom, min(bottom + _LONGEST_MARK, room.bottom)),
    ]
    ends = [(start, end) for start, end in ends if end - start >= _SHORTEST_MARK]
    columns = {(box.x + TOLERANCE, box.right - TOLERANCE) for box in boxes}
    cuts = _spans(marked)
    # A mark in line with another piece would invite a cut straight through that piece.
    clear = [x for x in cuts if not any(left < x < right for left, right in columns)]
    lines: list[Line] = [((x, start), (x, end)) for x in clear for start, end in ends]
    return lines, len(ends) == 2 and len(clear) == len(cuts)


def _edges(boxes: list[Rect]) -> list[Line]:
    """Returns the upright edges, joined where they touch so that none is drawn twice."""
    lines: list[Line] = []
    for x, spans in _spans(boxes).items():
        spans.sort()
        start, end = spans[0]
        for top, bottom in spans[1:]:
            if top > end + TOLERANCE:
                lines.append(((x, start), (x, end)))
                start = top
            end = max(end, bottom)
        lines.append(((x, start), (x, end)))
    return lines
