"""Works out where a sheet shows its cuts and its fold."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple, TypeAlias

from rankprint.impose.beds import page_of, printable_area
from rankprint.impose.sheet import TOLERANCE, Bed, Net
from rankprint.model.frames import MM, Outline, Placement, Rect
from rankprint.model.outlines import ellipse
from rankprint.model.print_options import SheetOptions

Line: TypeAlias = tuple[tuple[float, float], tuple[float, float]]

_CLEARANCE = 0.7 * MM
_SHORTEST_MARK = 1.8 * MM
_LONGEST_MARK = 5 * MM
_GUIDE_ARM, _GUIDE_CLEARANCE = 2.5 * MM, 0.15 * MM


class Cut(NamedTuple):
    """The outline along which one front is cut out."""

    box: Rect
    outline: Outline | None
    """None for the box itself. It is empty for a net, which draws its own."""


def cut_of(front: Placement) -> Cut:
    piece, box = front.piece, front.box
    if isinstance(piece, Net):
        return Cut(box, ())
    if piece.round:
        return Cut(box, ellipse(box))
    return Cut(box, piece.cut and _on_page(piece.cut, box, turned=bool(front.turned)))


def _on_page(outline: Outline, box: Rect, *, turned: bool) -> Outline:
    def moved(x: float, y: float) -> tuple[float, float]:
        return (box.x + y, box.bottom - x) if turned else (box.x + x, box.y + y)

    return tuple(
        tuple(tuple(chain.from_iterable(map(moved, at[::2], at[1::2]))) for at in contour)
        for contour in outline
    )


class Marks(NamedTuple):
    ticks: list[Line]
    """These marks lie beside the faces, in line with cuts that can run right across the sheet."""
    hairlines: Outline
    """These lines lie along the cuts themselves."""
    guides: list[Line]
    """These mark each corner, and stay when the first cuts have taken the ticks off."""
    folds: list[Line]


def marks_for(cuts: Sequence[Cut], bed: Bed, options: SheetOptions) -> Marks:
    folds = [_fold_line(bed, options)] if bed.fold else []
    if options.cut_marks == "none" or options.precut or not cuts:
        return Marks([], (), [], folds)
    boxes = [cut.box for cut in cuts]
    square = [cut.box for cut in cuts if cut.outline is None]
    bleed = options.bleed_mm * MM
    down, all_down = _ticks(square, boxes, bed.room, bleed)
    level = list(map(_flip, square))
    across, all_across = _ticks(level, list(map(_flip, boxes)), _flip(bed.room), bleed)
    hairlines = []
    if options.cut_marks == "lines" or not (all_down and all_across):
        hairlines = _edges(square) + _swapped(_edges(level))
    shaped = (contour for cut in cuts for contour in cut.outline or ())
    guides = [] if hairlines else _guides(square, waste=bleed + options.gap_mm * MM / 2)
    return Marks(down + _swapped(across), (*hairlines, *shaped), guides, folds)


def _guides(boxes: list[Rect], waste: float) -> list[Line]:
    """Returns two arms for each corner: just outside the cut if there is waste, or else on it."""
    clearance = _GUIDE_CLEARANCE if waste >= 2 * _GUIDE_CLEARANCE else 0
    arms: dict[Line, None] = {}
    for box in (box.inset(-clearance) for box in boxes):
        arm = min(_GUIDE_ARM, box.width / 4, box.height / 4)
        for x, across in ((round(box.x, 3), arm), (round(box.right, 3), -arm)):
            for y, down in ((round(box.y, 3), arm), (round(box.bottom, 3), -arm)):
                arms[(x, y), (x + across, y)] = arms[(x, y), (x, y + down)] = None
    return list(arms)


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
