"""Finds the largest size at which a flow fits its box. All lengths are points."""

import math
from typing import NamedTuple

from rankprint.text.errors import Overflow
from rankprint.text.flow import Flow
from rankprint.text.lines import FORCED, balanced, filled
from rankprint.text.paragraph import Heights, Paragraph
from rankprint.text.rich_text import Look

_STEP = 0.25
# Ragged lines take about this much more room than full ones.
_RAGGED = 1.15
# Absorbs rounding, so that a paragraph fits again in a box of its own width.
_TOLERANCE = 1e-7
_LONGEST_LINE = FORCED / 2
_SEMIBOLD, _BOLD, _BLACK = 600, 700, 900


class TextStyle(NamedTuple):
    font: str = "Nunito"
    weight: int = 400
    italic: bool = False
    leading: float = 1.2
    """Baselines of Latin text lie this many ems apart. Taller scripts get more."""
    struck: bool = False

    def with_look(self, look: Look) -> "TextStyle":
        """Returns the type for a look. In italic text, italic words stand upright."""
        weight = (_BOLD if self.weight < _SEMIBOLD else _BLACK) if look.bold else self.weight
        return self._replace(weight=weight, italic=self.italic != look.italic, struck=look.struck)


class TextInBox(NamedTuple):
    text: str
    style: TextStyle
    width: float
    height: float
    largest: float
    smallest: float
    max_lines: float
    balance: bool
    looks: tuple[Look, ...]
    right_to_left: bool


def at_largest(flow: Flow, request: TextInBox, least: float = 0) -> Paragraph | None:
    """Returns the flow at the largest size that fits, or None if that is below `least`."""
    text, style, width, height, largest, smallest, max_lines, balance, _, right_to_left = request
    heights = Heights(flow, style.leading)
    starts, ends, widest = flow.starts, flow.ends, flow.widest
    overhang = flow.overhang - _TOLERANCE
    best = None
    low, high = 0, math.ceil((largest - max(smallest, least)) / _STEP)
    # The search starts where the text would just fill the box, and takes ever longer strides.
    step, stride = 0, 1
    if 0 < width * height < (area := flow.length * heights.pitch * _RAGGED) * largest * largest:
        step = min(int((largest - math.sqrt(width * height / area)) / _STEP), high)
    while low <= high:
        size = max(largest - step * _STEP, smallest)
        measure = min(width / size - overhang, _LONGEST_LINE)
        breaks = filled(starts, ends, measure) if widest <= measure else None
        if breaks and len(breaks) - 1 <= min(heights.lines_in(height / size), max_lines):
            best = size, measure, breaks
            high = step - 1
            step = max((low + high) // 2, step - stride)
        else:
            low = step + 1
            step = min((low + high) // 2, step + stride)
        stride *= 2
    if best is None or best[0] < least:
        return None
    size, measure, breaks = best
    if balance:
        breaks = balanced(starts, ends, measure, breaks, None if text.isascii() else flow.costs)
    return Paragraph(flow, breaks, heights, size, right_to_left)


def is_too_long(flow: Flow, request: TextInBox, size: float) -> bool:
    """Says whether the text would not fit at this size even if every line were full."""
    needed = math.ceil(flow.length * size / request.width)
    room = Heights(flow, request.style.leading).lines_in(request.height / size)
    return needed > min(room, request.max_lines)


def overflow_of(flow: Flow, request: TextInBox) -> Overflow:
    size = request.smallest
    measure = min(request.width / size - flow.overhang + _TOLERANCE, _LONGEST_LINE)
    breaks = filled(flow.starts, flow.ends, measure)
    needed = len(breaks) - 1
    room = Heights(flow, request.style.leading).lines_in(request.height / size)
    # A box too narrow for one of the characters has room for no line.
    available = int(max(min(room, request.max_lines, needed), 0)) if flow.widest <= measure else 0
    left_over = flow.atoms_in(breaks[available], breaks[-1])
    excess = sum(len(atom.text) + (atom.space_level is not None) for atom in left_over)
    return Overflow(needed, available, size, min(max(excess, 1), len(request.text)))
