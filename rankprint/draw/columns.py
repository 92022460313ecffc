"""Shares blocks of running text among columns and pages."""

from collections.abc import Sequence
from itertools import groupby, pairwise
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
    """Explains the figure above it."""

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
            if pages[-1] and top + slab.height > area.bottom:
                pages.append([])
                top = area.y
            pages[-1].append(Spot(slab, area.x, top))
            top += slab.height + _BELOW_WIDE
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


def _stacks(
    slabs: Sequence[Slab], across: int, first_room: float, full_room: float
) -> list[Sequence[Slab]]:
    """Returns each column's slabs: on the fewest pages, evenly filled, with sections kept whole."""
    # For each number of slabs placed: the lowest cost so far, and where its columns ended.
    best: dict[int, tuple[float, tuple[int, ...]]] = {0: (0.0, (0,))}
    room = first_room
    while True:
        as_last = best
        for column in range(across):
            ends_page = column == across - 1
            as_last = _one_more(as_last, slabs, room, full_room, ends_page, _LAST_PAGE_WEIGHT)
            best = _one_more(best, slabs, room, full_room, ends_page, 1.0)
        if len(slabs) in as_last:
            ends = as_last[len(slabs)][1]
            return [slabs[start:end] for start, end in pairwise(ends)]
        room = full_room


def _one_more(
    best: dict[int, tuple[float, tuple[int, ...]]],
    slabs: Sequence[Slab],
    room: float,
    full_room: float,
    ends_page: bool,
    weight: float,
) -> dict[int, tuple[float, tuple[int, ...]]]:
    after: dict[int, tuple[float, tuple[int, ...]]] = {}
    for start, (cost, ends) in best.items():
        height = 0.0
        for end in range(start, len(slabs) + 1):
            if end > start:
                height += slabs[end - 1].height
            if end > start + 1:
                height += slabs[end - 1].space_above
            # A slab that no column holds has been reported; it gets one to itself.
            is_alone = end == start + 1 and room == full_room
            if height > max(room, 0) + 0.01 and not is_alone:
                break
            total = cost + weight * ((room - height) / full_room) ** 2
            if start < end < len(slabs):
                if slabs[end - 1].is_heading and not is_alone:
                    continue
                total += _cost_of_break(slabs[end - 1], slabs[end], ends_page)
            # On a tie, the earlier column is the fuller one.
            if end not in after or total <= after[end][0] + 1e-9:
                after[end] = total, (*ends, end)
    return after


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
