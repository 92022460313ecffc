"""A planned page, and where the back of each front on it belongs."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from rankprint.model.frames import Piece, Placement, Rect, Side

TOLERANCE = 0.01 * 72 / 25.4
"""Lengths this close are equal: three poker cards fill Letter's height exactly."""

Axis = Literal["x", "y"]
"""The coordinate that is mirrored when paper is turned over or folded."""


@dataclass(slots=True, eq=False)
class Net(Piece):
    """A piece that draws its own cut and fold lines, so the sheet adds no marks for it."""


class Bed(NamedTuple):
    """One way to share a page between fronts and the label."""

    room: Rect
    """This part of the page holds the fronts, their bleed and their cut marks."""
    label: Rect | None
    """This strip along the bottom or the right edge holds the label and the ruler."""
    fold: Axis | None = None
    """If this is set, the page folds in half, and `room` starts beside the fold."""


class Sheet(NamedTuple):
    """One printed page. A page that folds counts as a front, and holds both sides' faces."""

    side: Side
    placements: tuple[Placement, ...]
    bed: Bed
    number: int
    """The sheet of paper that the page is printed on, counted from 1."""
    total: int
    """The number of sheets of paper in the whole plan."""


def mirrored(box: Rect, axis: Axis, page: Rect, offset: tuple[float, float] = (0, 0)) -> Rect:
    x = page.width - box.right if axis == "x" else box.x
    y = page.height - box.bottom if axis == "y" else box.y
    return Rect(x + offset[0], y + offset[1], box.width, box.height)


def back_of(
    front: Placement, axis: Axis, page: Rect, offset: tuple[float, float] = (0, 0)
) -> Placement:
    """Returns where the back of `front` belongs.

    It is turned so that the cut piece, flipped like a page of a book, shows its back upright.
    """
    turned = ((360 if axis == "x" else 180) - front.turned) % 360
    box = mirrored(front.box, axis, page, offset)
    return Placement(front.piece, front.copy, "back", box, turned)
