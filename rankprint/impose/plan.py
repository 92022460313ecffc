"""Plans which piece goes where on which sheet. No face is drawn here."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import cache
from math import ceil

from rankprint.diagnostics import Report
from rankprint.impose.beds import (
    FOLD_CLEARANCE_MM,
    LABEL_DEPTH,
    beds_for,
    page_of,
    printable_area,
)
from rankprint.impose.filling import Cell, filled, rows_among
from rankprint.impose.grids import Grid, Stock, grids, nested_step, space_of
from rankprint.impose.packing import Arrangement, pack
from rankprint.impose.sheet import TOLERANCE, Axis, Bed, Sheet, back_of, mirrored
from rankprint.model.frames import MM, Piece, Rect
from rankprint.model.print_options import SheetOptions
from rankprint.model.sizes import PAPERS

_PERFORATED_EDGE = 12.7 * MM


def plan_sheets(
    pieces: Sequence[Piece], options: SheetOptions, report: Report, later: Collection[Piece] = ()
) -> list[Sheet]:
    """Returns the pages in printing order, with the `later` pieces as late as costs no sheet.

    With duplex or manual backs, every front page is followed by its back. A piece that cannot fit
    the paper is reported and left out.
    """
    sheets = _planned(pieces, options, report, later)
    if not any(options.back_offset_mm) or (reach := _into_margin(sheets, options)) <= TOLERANCE:
        return sheets
    trial, off_the_page = Report(), reach > options.margin_mm * MM
    moved = _planned(pieces, replace(options, room_for_backs=True), trial, later)
    if not (options.precut or trial.diagnostics) and (off_the_page or len(moved) <= len(sheets)):
        return moved
    message = f"--back-offset moves the backs {reach / MM:.2g} mm into the margin"
    narrower = options.margin_mm - max(map(abs, options.back_offset_mm))
    hint = f"if your printer reaches that far, use --margin {narrower:g}; if not, a larger --paper"
    if off_the_page or narrower < 0:
        message += ", and off the page" if off_the_page else ""
        hint = 'measure it again with "rankprint calibrate", or use a larger --paper'
    report.warning("back-in-margin", None, message, hint)
    return sheets


def _planned(
    pieces: Sequence[Piece], options: SheetOptions, report: Report, later: Collection[Piece]
) -> list[Sheet]:
    sizes = _by_size(pieces, options)
    paper = cache(lambda: _paper_for([size[0] for size in sizes], options))
    fitting = [
        (stock, alike) for alike in sizes if (stock := _stock(alike, paper, options, report))
    ]
    stocks = [_ruled(stock, alike, options) for stock, alike in fitting]
    pages = []
    for arrangement in pack(stocks, options.gap_mm * MM):
        pages += [(arrangement.bed, _cells(arrangement, options))] * arrangement.repeats
    fronts = filled(pages, [alike for _, alike in fitting], later)
    return [
        sheet
        for number, (bed, placements) in enumerate(fronts, 1)
        for sheet in _with_backs(Sheet("front", placements, bed, number, len(fronts)), options)
    ]


def _into_margin(sheets: Sequence[Sheet], options: SheetOptions) -> float:
    """Returns how far the backs and their bleed reach past the printable area."""
    area = printable_area(options).inset(options.bleed_mm * MM)
    boxes = {back.box for sheet in sheets if sheet.side == "back" for back in sheet.placements}
    reaches = (
        max(area.x - box.x, area.y - box.y, box.right - area.right, box.bottom - area.bottom)
        for box in boxes
    )
    return max(reaches, default=0)


def fits(width: float, height: float, options: SheetOptions) -> bool:
    """Says whether a one-sided piece of this size fits a labelled sheet, either way round."""
    return _stock_of(width, height, 1, beds_for(options, folded=False), options) is not None


def _folds(piece: Piece, options: SheetOptions) -> bool:
    return options.backs == "fold" and piece.has_back


def _group_of(piece: Piece) -> str:
    return (piece.sheet_group or piece.kind) if piece.sheet in ("own", "together") else ""


def _by_size(pieces: Sequence[Piece], options: SheetOptions) -> list[list[Piece]]:
    """Returns the pieces that can share a grid. The sizes of one group follow each other."""
    groups: dict[object, dict[object, list[Piece]]] = {}
    for piece in pieces:
        if piece.count > 0:
            size = round(piece.width, 4), round(piece.height, 4)
            key = size, _folds(piece, options), piece.shape == "hexagon"
            groups.setdefault(_group_of(piece) or key, {}).setdefault(key, []).append(piece)
    return [alike for sizes in groups.values() for alike in sizes.values()]


def _ruled(stock: Stock, alike: list[Piece], options: SheetOptions) -> Stock:
    """Returns the stock with what its pieces ask of their sheets."""
    piece = alike[0]
    stock = stock._replace(row=max(map(len, rows_among(alike)), default=1))
    if options.precut:
        name = f"{_group_of(piece)} {stock.width} {stock.height}"
        return stock._replace(
            group=name, exclusive=True, turns=(_perforated(stock, options).turned,)
        )
    if piece.shape == "hexagon":
        step = nested_step(piece.width, piece.height, stock.width - piece.width)
        stock = stock._replace(nested_step=step)
    return stock._replace(group=_group_of(piece), exclusive=any(p.sheet == "own" for p in alike))


def _perforated(stock: Stock, options: SheetOptions) -> Grid:
    """Returns the fullest grid that leaves a perforated sheet its two wide edges to hold it by."""
    inner = page_of(options).inset(_PERFORATED_EDGE - options.gap_mm * MM / 2 - TOLERANCE)

    def merit(grid: Grid) -> tuple[bool, int]:
        has_edges = grid.breadth <= inner.width or grid.depth(grid.capacity) <= inner.height
        return has_edges, grid.capacity

    return max(grids(stock, space_of(stock.beds[0], options.gap_mm * MM)), key=merit)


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
    alike: list[Piece], paper_for_all: Callable[[], str], options: SheetOptions, report: Report
) -> Stock | None:
    piece, copies = alike[0], sum(piece.count for piece in alike)
    if stock := _fitting(piece, copies, options):
        return stock
    kinds = ", ".join(f'"{kind}"' for kind in dict.fromkeys(piece.kind for piece in alike))
    what = f"the pieces of {kinds}, {piece.width / MM:.4g} x {piece.height / MM:.4g} mm,"
    hint = f"use --paper {paper_for_all()}"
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
    # Tabloid is a little smaller than A3, and sold only where Letter is.
    rare = "a3" if options.paper.name in ("letter", "legal") else "tabloid"
    for paper in sorted(PAPERS.values(), key=lambda p: (p.name == rare, p.width_mm * p.height_mm)):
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


def _cells(arrangement: Arrangement, options: SheetOptions) -> list[Cell]:
    """Returns the places of the fronts, which are centred in the room or lie against the fold."""
    gap, bleed = options.gap_mm * MM, options.bleed_mm * MM
    blocks, bed = arrangement.blocks, arrangement.bed
    cells = [(block, cell) for block in blocks for cell in block.cells()]
    if len(blocks) == 1:
        # A part-filled sheet keeps the cuts of the full ones, so that all can be cut as a stack.
        grid = blocks[0].grid
        width, height = grid.breadth, grid.depth(grid.capacity)
    else:
        width, height = max(c.right for _, c in cells), max(c.bottom for _, c in cells)
    space = space_of(bed, gap)
    left = bed.room.x + (0 if bed.fold == "x" else (space.width - width) / 2)
    top = bed.room.y + (0 if bed.fold == "y" else (space.height - height) / 2)
    return [
        Cell(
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
    label = bed.label and _inside(mirrored(bed.label, axis, page, offset), printable_area(options))
    if label and any(_overlap(label, back.box.inset(-options.bleed_mm * MM)) for back in backs):
        label = None
    behind = Bed(mirrored(bed.room, axis, page, offset), label)
    return [front, front._replace(side="back", placements=backs, bed=behind)]


def _inside(box: Rect, area: Rect) -> Rect:
    """Returns the box, moved as little as brings it into the area."""
    x = min(max(box.x, area.x), area.right - box.width)
    return box._replace(x=x, y=min(max(box.y, area.y), area.bottom - box.height))


def _overlap(a: Rect, b: Rect) -> bool:
    across, down = min(a.right, b.right) - max(a.x, b.x), min(a.bottom, b.bottom) - max(a.y, b.y)
    return min(across, down) > TOLERANCE
