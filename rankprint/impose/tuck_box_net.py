"""The size of a tuck box, and its flat pattern.

The walls run side, front, side, back. The lid hangs from the back and tucks behind the front. The
bottom hangs from the front and is glued inside the back, under the sides' lower flaps.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import ceil
from typing import Literal, NamedTuple

from rankprint.impose.marks import Line
from rankprint.impose.sheet import TOLERANCE
from rankprint.model.frames import MM, Outline, Rect, Segment
from rankprint.model.sizes import CARDS

Role = Literal["side", "front", "back", "lid", "tuck", "bottom", "flap", "glue"]
WALLS: tuple[Role, ...] = ("side", "front", "side", "back")

SHALLOWEST = 10 * MM
NOTCH_DEPTH = 5 * MM
_SLACK = 2 * MM
# Home-cut cards never lie quite flat.
_LOOSENESS = 1.05
_TAB, _TUCK, _FLAP = 10 * MM, 15 * MM, 25 * MM
_TAPER = 2.5 * MM
_NOTES_HEIGHT = 22 * MM
_EDGE = 0.5 * MM


class Inside(NamedTuple):
    width: float
    height: float
    depth: float


class Pile(NamedTuple):
    """Pieces of one size that go in the box."""

    short: float
    long: float
    layers: int


class Panel(NamedTuple):
    role: Role
    box: Rect


class Part(NamedTuple):
    """One piece of card in a tuck box's pattern: some walls, and all that hangs from them."""

    width: float
    height: float
    panels: tuple[Panel, ...]
    cut: Outline
    folds: tuple[Line, ...]
    notes: Rect | None
    """The instructions are printed on this waste card above the front."""


def inside_for(piles: Iterable[Pile], thickness: float) -> Inside:
    """Returns the inside size of a tuck box for these pieces.

    It is as wide and tall as the largest piece. Smaller ones lie in piles side by side.
    """
    counts: Counter[tuple[float, float]] = Counter()
    for pile in piles:
        counts[pile.short, pile.long] += pile.layers
    # The back of anything smaller has no room for a QR code.
    width = max([CARDS["mini"].width_mm * MM, *(short for short, _ in counts)])
    height = max([CARDS["mini"].height_mm * MM, *(long for _, long in counts)])
    layers = sum(ceil(count / _piles(size, width, height)) for size, count in counts.items())
    depth = max(layers * thickness * _LOOSENESS + _SLACK, SHALLOWEST)
    return Inside(width + _SLACK, height + _SLACK, depth)


def shared_out(inside: Inside, boxes: int) -> Inside:
    return inside._replace(depth=max((inside.depth - _SLACK) / boxes + _SLACK, SHALLOWEST))


def _piles(size: tuple[float, float], width: float, height: float) -> int:
    return max(
        int((width + TOLERANCE) / across) * int((height + TOLERANCE) / down)
        for across, down in (size, size[::-1])
    )


def parts_of(inside: Inside, count: Literal[1, 2, 4]) -> list[Part]:
    """Returns the tuck box's pattern in `count` parts.

    Each part ends in a tab that is glued behind the first wall of the next.
    """
    each = len(WALLS) // count
    return [_part(WALLS[start : start + each], inside) for start in range(0, len(WALLS), each)]


def _part(walls: Sequence[Role], inside: Inside) -> Part:
    flap = min(_FLAP, inside.width / 2 - MM)
    above = {"side": flap, "front": _NOTES_HEIGHT, "back": inside.depth + _TUCK}
    below = {"side": flap, "front": inside.depth + _TAB, "back": 0.0}
    top = _EDGE + max(above[wall] for wall in walls)
    base = top + inside.height
    panels: list[Panel] = []
    folds: list[Line] = []
    upper: list[Segment] = []
    lower: list[Segment] = []
    notes = None
    x = _EDGE
    for role in walls:
        wall = Rect(x, top, inside.depth if role == "side" else inside.width, inside.height)
        x = wall.right
        panels.append(Panel(role, wall))
        folds.append(((x, top), (x, base)))
        upper.append((wall.x, top))
        lower.append((wall.x, base))
        hanging: list[Panel] = []
        if role == "side":
            hanging = [
                Panel("flap", Rect(wall.x, top - flap, wall.width, flap)),
                Panel("glue", Rect(wall.x, base, wall.width, flap)),
            ]
            upper += _tapered(wall, top - flap)
            lower += _tapered(wall, base + flap)
        elif role == "front":
            bottom = Rect(wall.x, base, wall.width, inside.depth)
            tab = Rect(wall.x, bottom.bottom, wall.width, _TAB)
            hanging = [Panel("bottom", bottom), Panel("glue", tab)]
            upper += _notch(wall)
            lower += [(wall.x, tab.y), *_tapered(wall, tab.bottom), (x, tab.y)]
            notes = Rect(wall.x, top - _NOTES_HEIGHT, wall.width, _NOTES_HEIGHT)
        else:
            lid = Rect(wall.x, top - inside.depth, wall.width, inside.depth)
            tuck = Rect(wall.x, lid.y - _TUCK, wall.width, _TUCK)
            hanging = [Panel("lid", lid), Panel("tuck", tuck)]
            upper += _rounded(tuck)
        for _, box in hanging:
            hinge = box.bottom if box.y < top else box.y
            folds.append(((box.x, hinge), (box.right, hinge)))
        panels += hanging
        upper.append((x, top))
        lower.append((x, base))
    panels.append(Panel("glue", Rect(x, top, _TAB, inside.height)))
    tab_end = (x + _TAB, top + _TAPER), (x + _TAB, base - _TAPER)
    cut = ((*upper, *tab_end, *reversed(lower), ()),)
    height = base + max(below[wall] for wall in walls) + _EDGE
    return Part(x + _TAB + _EDGE, height, tuple(panels), cut, tuple(folds), notes)


def _tapered(wall: Rect, y: float) -> list[Segment]:
    return [(wall.x + _TAPER, y), (wall.right - _TAPER, y)]


def _notch(wall: Rect) -> list[Segment]:
    """Returns the notch in a wall's top edge that lets a thumb reach the tuck."""
    middle, half = wall.x + wall.width / 2, 9 * MM
    # A cubic curve reaches three quarters of the way to its handles.
    low = wall.y + NOTCH_DEPTH * 4 / 3
    return [
        (middle - half, wall.y),
        (middle - half * 0.6, low, middle + half * 0.6, low, middle + half, wall.y),
    ]


def _rounded(tuck: Rect) -> list[Segment]:
    """Returns the tuck's outline, a little narrower than the lid so that it slides in."""
    left, right, radius = tuck.x + 0.6 * MM, tuck.right - 0.6 * MM, 10 * MM
    top, handle = tuck.y, 0.45 * radius
    return [
        (tuck.x, tuck.bottom),
        (left, tuck.bottom),
        (left, top + radius),
        (left, top + handle, left + handle, top, left + radius, top),
        (right - radius, top),
        (right - handle, top, right, top + handle, right, top + radius),
        (right, tuck.bottom),
        (tuck.right, tuck.bottom),
    ]
