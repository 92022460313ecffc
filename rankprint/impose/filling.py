"""Decides which copy of which piece goes into each cell of the packed sheets."""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple, TypeAlias

from rankprint.impose.sheet import Bed
from rankprint.model.frames import Piece, Placement, Rect

Copy: TypeAlias = tuple[Piece, int]


class Cell(NamedTuple):
    """The place of one front of a stock."""

    stock: int
    box: Rect
    turned: int


class _Seat(NamedTuple):
    page: int
    cell: int


def filled(
    pages: Sequence[tuple[Bed, Sequence[Cell]]],
    stocks: Sequence[Sequence[Piece]],
    later: Collection[Piece],
) -> list[tuple[Bed, tuple[Placement, ...]]]:
    """Returns each page's fronts. Pages that hold only `later` pieces come last."""
    order = list(range(len(pages)))
    if later:
        # A page with a size that is needed whole is printed first in any case, so it fills first.
        needed = [not any(piece in later for piece in pieces) for pieces in stocks]
        order.sort(key=lambda page: not any(needed[cell.stock] for cell in pages[page][1]))
    seats: list[list[_Seat]] = [[] for _ in stocks]
    for page in order:
        for index, cell in enumerate(pages[page][1]):
            seats[cell.stock].append(_Seat(page, index))

    def row_of(seat: _Seat) -> object:
        return seat.page, pages[seat.page][1][seat.cell].box.y

    seated: dict[tuple[int, int], Copy] = {}
    for pieces, free in zip(stocks, seats, strict=True):
        seated.update(_seated(sorted(pieces, key=later.__contains__), free, row_of))
    result = [
        (
            bed,
            tuple(
                Placement(*seated[page, index], "front", cell.box, cell.turned)
                for index, cell in enumerate(cells)
            ),
        )
        for page, (bed, cells) in enumerate(pages)
    ]
    return sorted(result, key=lambda page: all(front.piece in later for front in page[1]))


def rows_among(pieces: Sequence[Piece]) -> list[list[Copy]]:
    """Returns each group of copies that should lie side by side."""
    rows: dict[str, list[Copy]] = {}
    for piece in pieces:
        if piece.sheet == "row":
            row = rows.setdefault(piece.sheet_group or piece.kind, [])
            row += ((piece, copy) for copy in range(piece.count))
    return list(rows.values())


def _seated(
    pieces: Sequence[Piece], free: list[_Seat], row_of: Callable[[_Seat], object]
) -> Iterator[tuple[_Seat, Copy]]:
    """Seats each row in the first row with room, or else on one page, and then all the rest."""
    for copies in sorted(rows_among(pieces), key=len, reverse=True):
        runs = (list(run) for key in (row_of, lambda s: s.page) for _, run in groupby(free, key))
        taken = next((run for run in runs if len(run) >= len(copies)), free)[: len(copies)]
        yield from zip(taken, copies, strict=True)
        start = free.index(taken[0])
        del free[start : start + len(taken)]
    rest = ((p, copy) for p in pieces if p.sheet != "row" for copy in range(p.count))
    yield from zip(free, rest, strict=True)
