"""The grids in which pieces of one size can lie: plain rows, or a honeycomb."""

from collections.abc import Iterator
from itertools import islice
from math import floor, hypot
from typing import NamedTuple

from rankprint.impose.sheet import TOLERANCE, Bed
from rankprint.model.frames import Rect


class Stock(NamedTuple):
    """All the copies of one size. Width and height include the bleed and one gap."""

    width: float
    height: float
    copies: int
    beds: tuple[Bed, ...]
    nested_step: float = 0.0
    """For hexagons, the distance between two rows whose points reach into each other."""
    group: str = ""
    """A stock with a group goes only on that group's sheets."""
    exclusive: bool = False
    """Whether the group's sheets are closed to all other stocks."""
    row: int = 1
    """The most copies that should lie side by side."""
    turns: tuple[bool, ...] = (False, True)
    """Whether it may lie upright, turned, or both."""


class Grid(NamedTuple):
    """Rows of cells. In a honeycomb, every second row starts half a step to the right."""

    turned: bool
    width: float
    height: float
    columns: int
    rows: int
    second_columns: int
    """The cells in every second row."""
    step_x: float
    step_y: float

    @property
    def nested(self) -> bool:
        return self.step_y < self.height

    @property
    def capacity(self) -> int:
        return self.columns * ((self.rows + 1) // 2) + self.second_columns * (self.rows // 2)

    @property
    def breadth(self) -> float:
        """Returns the width of the whole grid."""
        overhang = 0.5 if self.nested and self.second_columns == self.columns else 0
        return (self.columns - 1 + overhang) * self.step_x + self.width

    def depth(self, copies: int) -> float:
        """Returns the height of the rows that so many copies take."""
        pairs, rest = divmod(copies - 1, self.columns + self.second_columns)
        return (2 * pairs + (rest >= self.columns)) * self.step_y + self.height

    def cells(self, x: float, y: float, copies: int) -> Iterator[Rect]:
        shift = self.step_x / 2 if self.nested else 0
        corners = (
            (x + column * self.step_x + row % 2 * shift, y + row * self.step_y)
            for row in range(self.rows)
            for column in range(self.second_columns if row % 2 else self.columns)
        )
        return (Rect(*corner, self.width, self.height) for corner in islice(corners, copies))


def nested_step(width: float, height: float, apart: float) -> float:
    """Returns the step between rows of such hexagons that leaves their slanted sides `apart`."""
    flats, points = sorted((width, height))
    side = hypot(flats / 2, points / 4)
    return 0.75 * points + apart * (2 * side - points / 4) / flats


def grids(stock: Stock, space: Rect) -> list[Grid]:
    """Returns the upright and then the turned grid for `space`, but none that holds nothing."""
    found = []
    for turned in stock.turns:
        width, height = (stock.height, stock.width) if turned else (stock.width, stock.height)
        spare_x, spare_y = space.width - width + TOLERANCE, space.height - height + TOLERANCE
        if min(spare_x, spare_y) < 0:
            continue
        steps = [(width, height, 0.0)]
        if step := stock.nested_step:
            points_up = (stock.width <= stock.height) != turned
            steps.insert(0, (width, step, width / 2) if points_up else (2 * step, height / 2, step))
        ways = (
            Grid(
                turned,
                width,
                height,
                columns=floor(spare_x / step_x) + 1,
                rows=floor(spare_y / step_y) + 1,
                second_columns=floor((spare_x - shift) / step_x) + 1,
                step_x=step_x,
                step_y=step_y,
            )
            for step_x, step_y, shift in steps
        )
        found.append(max(ways, key=lambda grid: grid.capacity))
    return found


def space_of(bed: Bed, gap: float) -> Rect:
    """Returns the bed's room plus one gap, as the last piece of a row or column needs none."""
    return Rect(0, 0, bed.room.width + gap, bed.room.height + gap)
