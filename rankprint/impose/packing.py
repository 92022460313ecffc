"""Decides how many pieces of each size go where. Works on sizes, so its cost ignores the count.

Each size fills whole sheets in one grid. The last sheet of each size is packed with the others, in
blocks that straight cuts from edge to edge can separate.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice, product
from math import inf
from typing import NamedTuple

from rankprint.impose.grids import Grid, Stock, grids, space_of
from rankprint.impose.sheet import TOLERANCE, Bed
from rankprint.model.frames import Rect

# Each trial packs every size again, so a game of very many sizes keeps its densest plan.
_MOST_TRIALS, _MOST_SIZES_TRIED = 12, 100
# To weigh every gap for every size would take time with the square of their number.
_MOST_SPOTS = 64


class PlacedGrid(NamedTuple):
    """Cells of one stock, filled row by row from (x, y) in the bed's room."""

    stock: int
    x: float
    y: float
    grid: Grid
    copies: int

    def cells(self) -> Iterator[Rect]:
        return self.grid.cells(self.x, self.y, self.copies)


@dataclass
class Arrangement:
    """The blocks on a page, and how many sheets are laid out just so."""

    bed: Bed
    free: list[Rect]
    blocks: list[PlacedGrid] = field(default_factory=list)
    repeats: int = 1
    group: str = ""
    exclusive: bool = False
    widest: float = inf
    """No gap's shorter side is longer than this."""
    largest: float = inf
    """No gap has more area than this."""

    def admits(self, stock: Stock) -> bool:
        is_guest = not (stock.group or self.exclusive)
        return self.bed in stock.beds and (is_guest or stock.group == self.group)

    def put(self, stock: int, space: Rect, grid: Grid, copies: int) -> None:
        self.blocks.append(PlacedGrid(stock, space.x, space.y, grid, copies))
        self.free.remove(space)
        whole_rows, rest = divmod(copies, grid.columns)
        bands = [(grid.breadth, whole_rows * grid.height), (rest * grid.width, grid.height)]
        y = space.y
        for used, depth in [(grid.breadth, grid.depth(copies))] if grid.nested else bands:
            if used and depth:
                self.free.append(Rect(space.x + used, y, space.width - used, depth))
                y += depth
        self.free.append(Rect(space.x, y, space.width, space.bottom - y))
        self.widest = max(min(gap.width, gap.height) for gap in self.free) + TOLERANCE
        self.largest = max((g.width + TOLERANCE) * (g.height + TOLERANCE) for g in self.free)


class _Tactics(NamedTuple):
    scatter: bool
    """Whether a size is split over the gaps on other sheets before it starts a new one."""
    lie_flat: bool
    """Whether a block is turned so that it leaves the most room below it."""
    side_label: bool


def pack(stocks: Sequence[Stock], gap: float) -> list[Arrangement]:
    """Returns the packing with the fewest sheets found, each size upright if that costs none."""
    upright: frozenset[int] = frozenset()
    best = _best_packing(stocks, gap, upright)
    for index, stock in enumerate(
        stocks[:_MOST_TRIALS] if len(stocks) <= _MOST_SIZES_TRIED else ()
    ):
        turned = any(b.grid.turned for page in best for b in page.blocks if b.stock == index)
        openings = _openings(stock, stock.beds, gap, upright=False)
        if turned and not all(grid.turned for _, grid in openings):
            trial = _best_packing(stocks, gap, upright | {index})
            if _cost(trial) <= _cost(best):
                best, upright = trial, upright | {index}

    def first_stock(page: Arrangement) -> int:
        return min(b.stock for b in page.blocks if stocks[b.stock].group == page.group)

    return sorted(best, key=first_stock)


def _cost(pages: list[Arrangement]) -> tuple[int, int]:
    """Returns the number of sheets, and of those that groups are spread over."""
    return sum(page.repeats for page in pages), sum(page.repeats for page in pages if page.group)


def _best_packing(
    stocks: Sequence[Stock], gap: float, upright: frozenset[int]
) -> list[Arrangement]:
    """Tries all tactics, and returns the packing with the fewest sheets.

    A tie goes to the fewest blocks to cut apart, and then to the plainest tactics.
    """
    packings = (
        _packing(stocks, gap, upright, _Tactics(*choices))
        for choices in product((False, True), repeat=len(_Tactics._fields))
    )
    return min(packings, key=lambda pages: (_cost(pages), _shared_blocks(pages)))


def _shared_blocks(arrangements: list[Arrangement]) -> int:
    return sum(len(page.blocks) for page in arrangements if page.free)


def _openings(
    stock: Stock, beds: Sequence[Bed], gap: float, *, upright: bool
) -> list[tuple[Bed, Grid]]:
    pairs = [(bed, grid) for bed in beds for grid in grids(stock, space_of(bed, gap))]
    pairs = [(bed, grid) for bed, grid in pairs if not (upright and grid.turned)]
    if stock.row == 1:
        return pairs
    # Room for a row is worth turning the pieces, but not a sheet more.
    needed = min(stock.copies, max((grid.capacity for _, grid in pairs), default=0))
    return [(b, g) for b, g in pairs if g.columns >= stock.row and g.capacity >= needed] or pairs


def _merit(opening: tuple[Bed, Grid]) -> tuple[int, bool]:
    return opening[1].capacity, not opening[1].turned


def _waste(grid: Grid, copies: int, tactics: _Tactics) -> tuple[float, bool, int]:
    return grid.depth(copies) if tactics.lie_flat else 0, grid.turned, grid.capacity


def _free_spot(
    pages: list[Arrangement], stock: Stock, copies: int, tactics: _Tactics, *, upright: bool
) -> tuple[Arrangement, Rect, Grid] | None:
    """Returns the best gap on `pages` for these copies, or None if they need a new sheet."""
    short, area = min(stock.width, stock.height), stock.width * stock.height
    found = (
        (page, space, grid)
        for page in pages
        if page.largest >= area and page.widest >= short and page.admits(stock)
        for space in page.free
        if space.width + TOLERANCE >= short <= space.height + TOLERANCE
        for grid in grids(stock, space)
        if not (upright and grid.turned) and grid.columns >= stock.row
    )
    spots = list(islice(found, _MOST_SPOTS))
    if whole := [spot for spot in spots if spot[2].capacity >= copies]:
        return min(whole, key=lambda spot: _waste(spot[2], copies, tactics))
    if tactics.scatter and spots and stock.row == 1:
        return max(spots, key=lambda spot: (spot[2].capacity, not spot[2].turned))
    return None


def _packing(
    stocks: Sequence[Stock], gap: float, upright: frozenset[int], tactics: _Tactics
) -> list[Arrangement]:
    full: list[Arrangement] = []
    shared: list[Arrangement] = []
    # Groups go first, so that the others can have what room they leave.
    by_turn = sorted(enumerate(stocks), key=lambda s: (not s[1].group, -s[1].width * s[1].height))
    for index, stock in by_turn:
        openings = _openings(stock, stock.beds, gap, upright=index in upright)
        bed, grid = max(openings, key=_merit)
        whole_sheets = (stock.copies - 1) // grid.capacity
        if whole_sheets:
            block = PlacedGrid(index, 0, 0, grid, grid.capacity)
            full.append(Arrangement(bed, [], [block], whole_sheets, stock.group))
        rest = stock.copies - whole_sheets * grid.capacity
        if tactics.side_label:
            bed, grid = max(reversed(openings), key=_merit)
        while rest:
            if spot := _free_spot(shared, stock, rest, tactics, upright=index in upright):
                page, space, chosen = spot
            else:
                space, chosen = space_of(bed, gap), grid
                if not whole_sheets:
                    enough = [g for b, g in openings if b is bed and g.capacity >= rest]
                    chosen = min(enough, key=lambda g: _waste(g, rest, tactics))
                page = Arrangement(bed, [space], group=stock.group, exclusive=stock.exclusive)
                shared.append(page)
            copies = min(rest, chosen.capacity)
            page.put(index, space, chosen, copies)
            rest -= copies
    # A size that ends up alone on its last sheet lies there as on its full ones.
    for page, whole_page in product(shared, full):
        if page.blocks == [whole_page.blocks[0]._replace(copies=page.blocks[0].copies)]:
            page.bed = whole_page.bed
    return full + shared
