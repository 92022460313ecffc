"""Plans which piece goes where on which sheet. No face is drawn here."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil

from rankprint.diagnostics import Report
from rankprint.impose.beds import (
    FOLD_CLEARANCE_MM,
    LABEL_DEPTH,
    beds_for,
    page_of,
)
from rankprint.impose.packing import Arrangement, Stock, grids, pack, space_of
from rankprint.impose.sheet import Axis, Bed, Sheet, back_of, mirrored
from rankprint.model.frames import MM, Piece, Placement, Rect
from rankprint.model.print_options import SheetOptions
from rankprint.model.sizes import PAPERS


def plan_sheets(pieces: Sequence[Piece], options: SheetOptions, report: Report) -> list[Sheet]:
    """Returns the pages in printing order.

    With duplex or manual backs, every front page is followed by its back. A piece that cannot fit
    the paper is reported and left out.
    """
    stocks: list[Stock] = []
    queues: list[Iterator[tuple[Piece, int]]] = []
    sizes = _by_size(pieces, options)
    for alike in sizes:
        if stock := _stock(alike, sizes, options, report):
            stocks.append(stock)
            queues.append(iter([(piece, copy) for piece in alike for copy in range(piece.count)]))
    arrangements = pack(stocks, options.gap_mm * MM)
    total = sum(arrangement.repeats for arrangement in arrangements)
    sheets: list[Sheet] = []
    number = 0
    for arrangement in arrangements:
        slots = _slots(arrangement, options)
        for _ in range(arrangement.repeats):
            number += 1
            fronts = tuple(
                Placement(*next(queues[stock]), "front", box, turned)
                for stock, box, turned in slots
            )
            sheets += _with_backs(Sheet("front", fronts, arrangement.bed, number, total), options)
    return sheets


def fits(width: float, height: float, options: SheetOptions) -> bool:
    """Says whether a one-sided piece of this size fits a labelled sheet, either way round."""
    return _stock_of(width, height, 1, beds_for(options, folded=False), options) is not None


def _folds(piece: Piece, options: SheetOptions) -> bool:
    return options.backs == "fold" and piece.has_back


def _by_size(pieces: Sequence[Piece], options: SheetOptions) -> list[list[Piece]]:
    groups: dict[tuple[float, float, bool], list[Piece]] = {}
    for piece in pieces:
        if piece.count > 0:
            key = round(piece.width, 4), round(piece.height, 4), _folds(piece, options)
            groups.setdefault(key, []).append(piece)
    return list(groups.values())


def _fitting(
    piece: Piece, copies: int, options: SheetOptions, *, labelled: bool = True
) -> Stock | None:
    beds = beds_for(options, folded=_folds(piece, options), labelled=labelled)
    return _stock_of(piece.width, piece.height, copies, beds, options)


def _stock_of(
    width: float, height: float, copies: int, beds: list[Bed], options: SheetOptions
) -> Stock | None:
    extra = (2 * options.bleed_mm + options.gap_mm) * MM
    stock = Stock(width + extra, height + extra, copies, tuple(beds))
    return stock if any(grids(stock, space_of(bed, options.gap_mm * MM)) for bed in beds) else None


def _stock(
    alike: list[Piece], sizes: list[list[Piece]], options: SheetOptions, report: Report
) -> Stock | None:
    piece, copies = alike[0], sum(piece.count for piece in alike)
    if stock := _fitting(piece, copies, options):
        return stock
    kinds = ", ".join(f'"{kind}"' for kind in dict.fromkeys(piece.kind for piece in alike))
    what = f"the pieces of {kinds}, {piece.width / MM:.4g} x {piece.height / MM:.4g} mm,"
    hint = f"use --paper {_paper_for([size[0] for size in sizes], options)}"
    if stock := _fitting(piece, copies, options, labelled=False):
        message = f"{what} leave no room on {options.paper.name} paper for a label and a ruler"
        report.warning("no-room-for-label", None, message, f"print at 100% scale, or {hint}")
        return stock
    message = (
        f"{what} do not fit {options.paper.name} paper inside a {options.margin_mm:g} mm margin"
    )
    if options.bleed_mm:
        message += f" with {options.bleed_mm:g} mm of bleed"
    if _folds(piece, options):
        message += ", with each back beside its front"
        if _fitting(piece, copies, replace(options, backs="none")):
            hint += ", or --backs duplex, manual or none"
    report.error("piece-too-large", None, message, hint)
    return None


def _paper_for(pieces: list[Piece], options: SheetOptions) -> str:
    """Returns the smallest named paper that holds every piece, or a size made to measure."""
    for paper in sorted(PAPERS.values(), key=lambda paper: paper.width_mm * paper.height_mm):
        if all(_fitting(piece, 1, replace(options, paper=paper)) for piece in pieces):
            return paper.name
    needs = [_least_paper(piece, options) for piece in pieces]
    return f"{max(width for width, _ in needs)}x{max(height for _, height in needs)}mm"


def _least_paper(piece: Piece, options: SheetOptions) -> list[int]:
    """Returns the shorter and longer side, in mm, of the least paper that holds the piece."""
    short, long = sorted(side / MM + 2 * options.bleed_mm for side in (piece.width, piece.height))
    if _folds(piece, options):
        short = 2 * (short + FOLD_CLEARANCE_MM)
    return sorted(ceil(side + 2 * options.margin_mm) for side in (short, long + LABEL_DEPTH / MM))


def _slots(arrangement: Arrangement, options: SheetOptions) -> list[tuple[int, Rect, int]]:
    """Returns each front's stock, cut rectangle and turn on the page.

    The fronts are centred in the room, or lie against the fold.
    """
    gap, bleed = options.gap_mm * MM, options.bleed_mm * MM
    blocks, bed = arrangement.blocks, arrangement.bed
    cells = [(block, cell) for block in blocks for cell in block.cells()]
    if len(blocks) == 1:
        # A part-filled sheet keeps the cuts of the full ones, so that all can be cut as a stack.
        grid = blocks[0].grid
        width, height = grid.columns * grid.width, grid.rows * grid.height
    else:
        width, height = max(c.right for _, c in cells), max(c.bottom for _, c in cells)
    space = space_of(bed, gap)
    left = bed.room.x + (0 if bed.fold == "x" else (space.width - width) / 2)
    top = bed.room.y + (0 if bed.fold == "y" else (space.height - height) / 2)
    return [
        (
            block.stock,
            Rect(left + cell.x, top + cell.y, cell.width - gap, cell.height - gap).inset(bleed),
            # Turned this way, lines follow each other to the right, and copy out in order.
            270 if block.grid.turned else 0,
        )
        for block, cell in cells
    ]


def _with_backs(front: Sheet, options: SheetOptions) -> list[Sheet]:
    page, bed = page_of(options), front.bed
    if bed.fold:
        pairs = ((placed, back_of(placed, bed.fold, page)) for placed in front.placements)
        return [front._replace(placements=tuple(face for pair in pairs for face in pair))]
    if options.backs not in ("duplex", "manual"):
        return [front]
    axis: Axis = "x" if options.flip == "long" else "y"
    offset = options.back_offset_mm[0] * MM, options.back_offset_mm[1] * MM
    backs = tuple(back_of(p, axis, page, offset) for p in front.placements if p.piece.has_back)
    label = bed.label and mirrored(bed.label, axis, page, offset)
    behind = Bed(mirrored(bed.room, axis, page, offset), label)
    return [front, front._replace(side="back", placements=backs, bed=behind)]
