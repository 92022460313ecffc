"""Finds the parts of a page that fronts may take."""

from rankprint.impose.sheet import Bed
from rankprint.model.frames import MM, Rect
from rankprint.model.print_options import SheetOptions

LABEL_DEPTH = 4 * MM
FOLD_CLEARANCE_MM = 2.0


def page_of(options: SheetOptions) -> Rect:
    return Rect(0, 0, options.paper.width_mm * MM, options.paper.height_mm * MM)


def printable_area(options: SheetOptions) -> Rect:
    """Returns the part of the page that lies inside its margin."""
    return page_of(options).inset(options.margin_mm * MM)


def _with_room_for_backs(area: Rect, options: SheetOptions) -> Rect:
    """Returns the part of `area` whose backs stay inside it too, after their offset."""
    right, down = (length * MM for length in options.back_offset_mm)
    # Turning the sheet over reverses one direction.
    right, down = (-right, down) if options.flip == "long" else (right, -down)
    x, y = area.x + max(-right, 0), area.y + max(-down, 0)
    return Rect(x, y, area.width - abs(right), area.height - abs(down))


def beds_for(options: SheetOptions, *, folded: bool, labelled: bool = True) -> list[Bed]:
    """Returns every way to lay out a page, the most natural first."""
    area = printable_area(options)
    if options.room_for_backs:
        area = _with_room_for_backs(area, options)
    beds = [Bed(area, None)]
    if labelled and not options.precut:
        lower = area._replace(height=area.height - LABEL_DEPTH)
        narrower = area._replace(width=area.width - LABEL_DEPTH)
        beds = [
            Bed(lower, Rect(area.x, lower.bottom, area.width, LABEL_DEPTH)),
            Bed(narrower, Rect(narrower.right, area.y, LABEL_DEPTH, area.height)),
        ]
    if not folded:
        return beds
    page = page_of(options)
    clearance = max(FOLD_CLEARANCE_MM - options.bleed_mm, 0) * MM
    x, y = page.width / 2 + clearance, page.height / 2 + clearance
    return [
        *(Bed(b.room._replace(x=x, width=b.room.right - x), b.label, "x") for b in beds),
        *(Bed(b.room._replace(y=y, height=b.room.bottom - y), b.label, "y") for b in beds),
    ]
