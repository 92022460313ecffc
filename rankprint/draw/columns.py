"""Shares blocks of running text among columns and pages."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from rankprint.model.frames import MM, Face, Rect

_BELOW_WIDE = 4 * MM
_MOST_STRETCH = 2.2
# Costs are squares of the share of a column that is left empty.
_SPLIT_SECTION, _SPLIT_OVER_PAGES = 0.05, 0.12
_LAST_PAGE_WEIGHT = 0.3


class Slab(NamedTuple):
    """A part of the running text that is never split."""

    face: Face
    space_above: float
    is_heading: bool = False
    wide: bool = False
    """Spans all columns."""
    clings: bool = False
    """Explains the figure above it, or carries on a table."""
    head: "Slab | None" = None
    """The heading of the table that this row carries on. It is repeated at the top of a column."""

    @property
    def height(self) -> float:
        return self.face.frame.height


class Spot(NamedTuple):
    slab: Slab
    x: float
    y: float


def flow(slabs: Sequence[Slab], area: Rect, columns: Sequence[Rect]) -> list[list[Spot]]:
    """Returns where the slabs lie, page by page."""
    pages: list[list[Spot]] = [[]]
    top = area.y
    for is_wide, grouped in groupby(slabs, key=lambda slab: slab.wide):
        run = list(grouped)
        for slab in run if is_wide else ():
            top = _place_wide(slab, pages, top, area)
        if is_wide:
            continue
        across = len(columns)
        stacks = _stacks(run, across, area.bottom - top, area.height)
        for first in range(0, len(stacks), across):
            if first:
                pages.append([])
                top = area.y
            on_page = stacks[first : first + across]
            is_last = first + across == len(stacks)
            height = max(map(_height, on_page)) if is_last else area.bottom - top
            for column, stack in zip(columns, on_page, strict=True):
                pages[-1] += _spread(stack, column.x, top, height)
            top += height + _BELOW_WIDE
    return pages


def _place_wide(slab: Slab, pages: list[list[Spot]], top: float, area: Rect) -> float:
    """Adds a slab that spans all columns to `pages`, and returns where the next one starts."""
    stack: Sequence[Slab] = [slab]
    if slab.head:
        top -= _BELOW_WIDE
    if pages[-1] and top + slab.height > area.bottom:
        pages.append([])
        top, stack = area.y, _headed(stack)
    pages[-1] += _spread(stack, area.x, top, 0)
    return top + _height(stack) + _BELOW_WIDE


class _Filling(NamedTuple):
    """One way to fill the columns so far."""

    cost: float
    end: int
    """How many slabs it has placed."""
    before: "_Filling | None" = None
    """The same without its last column."""


def _stacks(
    slabs: Sequence[Slab], across: int, first_room: float, full_room: float
) -> list[Sequence[Slab]]:
    """Returns each column's slabs: on the fewest pages, evenly filled, with sections kept whole."""
    depths = [0.0, *accumulate(slab.height + slab.space_above for slab in slabs)]

    def with_page(fillings: list[_Filling], room: float, weight: float) -> list[_Filling]:
        for column in range(across):
            fillings = _one_more(fillings, slabs, room, full_room, column == across - 1, weight)
            # One that lags more than a page behind cannot end on the fewest pages. Forgetting it
            # keeps the time in proportion to the length.
            least = bisect_left(depths, depths[fillings[-1].end] - (across + 1) * full_room) - 1
            fillings = [filling for filling in fillings if filling.end >= least]
        return fillings

    best, room = [_Filling(0.0, 0)], first_room
    while (after := with_page(best, room, 1.0))[-1].end < len(slabs):
        best, room = after, full_room
    last: _Filling | None = with_page(best, room, _LAST_PAGE_WEIGHT)[-1]
    ends = []
    while last:
        ends.append(last.end)
        last = last.before
    return [_headed(slabs[start:end]) for start, end in pairwise(reversed(ends))]


def _one_more(
    fillings: Sequence[_Filling],
    slabs: Sequence[Slab],
    room: float,
    full_room: float,
    ends_page: bool,
    weight: float,
) -> list[_Filling]:
    """Returns the cheapest filling with one more column for each number of slabs, in order."""
    after: dict[int, _Filling] = {}
    for filling in fillings:
        start, height = filling.end, 0.0
        for end in range(start, len(slabs) + 1):
            if end == start + 1:
                height = _height(_headed(slabs[start:end]))
            elif end > start:
                height += slabs[end - 1].space_above + slabs[end - 1].height
            # A slab that no column holds has been reported; it gets one to itself.
            is_alone = end == start + 1 and room == full_room
            if height > max(room, 0) + 0.01 and not is_alone:
                break
            total = filling.cost + weight * ((room - height) / full_room) ** 2
            if start < end < len(slabs):
                if slabs[end - 1].is_heading and not is_alone:
                    continue
                total += _cost_of_break(slabs[end - 1], slabs[end], ends_page)
            # On a tie, the earlier column is the fuller one.
            if end not in after or total <= after[end].cost + 1e-9:
                after[end] = _Filling(total, end, filling)
    return [after[end] for end in sorted(after)]


def _headed(stack: Sequence[Slab]) -> Sequence[Slab]:
    return [stack[0].head, *stack] if stack and stack[0].head else stack


def _cost_of_break(before: Slab, after: Slab, ends_page: bool) -> float:
    cost = 1.0 if before.is_heading or after.clings else 0.0
    if not after.is_heading:
        cost += _SPLIT_OVER_PAGES if ends_page else _SPLIT_SECTION
    return cost


def _spread(stack: Sequence[Slab], x: float, top: float, height: float) -> list[Spot]:
    """Widens the gaps a little, so that columns end level."""
    gaps = sum(slab.space_above for slab in stack[1:])
    stretch = min(1 + max(height - _height(stack), 0) / gaps, _MOST_STRETCH) if gaps else 1
    spots: list[Spot] = []
    for slab in stack:
        top += slab.space_above * stretch if spots else 0
        spots.append(Spot(slab, x, top))
        top += slab.height
    return spots


def _height(stack: Sequence[Slab]) -> float:
    return sum(slab.height for slab in stack) + sum(s.space_above for s in stack[1:])
