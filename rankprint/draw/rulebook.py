"""Draws the pages of a rulebook."""

from collections.abc import Sequence

from rankprint.diagnostics import Report, problem
from rankprint.draw.canvas import Canvas
from rankprint.draw.columns import Slab, Spot, flow
from rankprint.draw.conditions import holds
from rankprint.draw.context import DrawContext
from rankprint.draw.geometry import Surface, cells
from rankprint.draw.miniatures import Miniatures
from rankprint.draw.overlays import draft_mark
from rankprint.draw.rulebook_blocks import BlockSetter
from rankprint.model.frames import MM, Frame, Item, Page, Placed, Rect
from rankprint.model.game import Card
from rankprint.model.layout import RULEBOOK, Block, Rulebook
from rankprint.model.sizes import Size

_MARGIN = 13 * MM
_GUTTER = 8 * MM
_COLUMN = 80 * MM
_FOOTER = 7 * MM
_TYPE_SCALES = (1.0, 0.95, 0.9, 0.85)


def rulebook_pages(
    context: DrawContext, contents: Sequence[Card], paper: Size, printable: Rect, report: Report
) -> list[Page]:
    """Returns the pages, if the game has a rulebook. Its list of contents counts `contents`."""
    rulebook = context.game.rulebook
    if rulebook is None:
        return []
    page = Surface(paper.width_mm * MM, paper.height_mm * MM)
    sides = max(min(_MARGIN, page.width / 16), printable.x)
    ends = max(min(_MARGIN, page.height / 24), printable.y)
    area = Rect(sides, ends, page.width - 2 * sides, page.height - 2 * ends - _FOOTER)
    if min(area.width, area.height) < 60 * MM:
        hint = "use larger paper, or print the pieces alone with --only"
        message = "the rulebook does not fit on this paper"
        report.add(problem("piece-too-large", None, message, hint).about(RULEBOOK))
        return []
    book = _Book(context, rulebook, contents, area)
    tries = []
    for scale in _TYPE_SCALES:
        tries.append(flow(book.slabs(scale), area, book.columns))
        if rulebook.pages is None or len(tries[-1]) <= rulebook.pages:
            break
    spots_by_page, pages = min(tries, key=len), []
    for number, spots in enumerate(spots_by_page, 1):
        canvas = Canvas(context)
        items = book.page(canvas, spots, (number, len(spots_by_page)), scale)
        if context.options.draft and any(spot.slab.face.needs_work for spot in spots):
            mark = draft_mark(Surface(printable.width, printable.height), context)
            items.append(Placed(Frame(0, 0, tuple(mark)), printable.x, printable.y))
        face = canvas.face(page.width, page.height, items)
        report.add(*(found.about(RULEBOOK) for found in face.diagnostics))
        bookmarks = (context.game.words.say(rulebook.name).text,) if number == 1 else ()
        pages.append(Page(face.frame, bookmarks, face.qr_codes))
    return pages


class _Book:
    """A rulebook on one size of paper."""

    def __init__(
        self, context: DrawContext, rulebook: Rulebook, contents: Sequence[Card], area: Rect
    ) -> None:
        self._context, self._rulebook = context, rulebook
        self._contents, self._area = contents, area
        count = max(int((area.width + _GUTTER) // (_COLUMN + _GUTTER)), 1)
        self.columns = cells(area, count, count, _GUTTER, context.typesetter.right_to_left)
        self._miniatures = Miniatures()
        self._figures: dict[Block, list[Slab]] = {}

    def slabs(self, type_scale: float) -> list[Slab]:
        slabs, step, above = [], 0, ""
        for block in self._rulebook.blocks:
            if holds(block.conditions, self._context.fields):
                step = 0 if block.kind == "heading" else step + (block.kind == "step")
                made = self._figures.get(block) or self._set(block, step, type_scale)
                if block.kind == "figure":
                    # A figure is the same at every size of type.
                    self._figures[block] = made
                clings = above == "figure" and block.kind == "paragraph"
                slabs += [s._replace(wide=block.wide, clings=clings or s.clings) for s in made]
                above = block.kind
        return slabs

    def page(
        self, canvas: Canvas, spots: Sequence[Spot], folio: tuple[int, int], type_scale: float
    ) -> list[Item]:
        """Returns the items of one page. `folio` is its number and the number of pages."""
        items: list[Item] = []
        for slab, x, y in spots:
            canvas.include(slab.face)
            items.append(Placed(slab.face.frame, x, y))
        area = self._area
        setter = BlockSetter(canvas, self._rulebook, self._miniatures, area.width, type_scale)
        return items + setter.footer(*folio, Rect(area.x, area.bottom, area.width, _FOOTER))

    def _set(self, block: Block, step: int, type_scale: float) -> list[Slab]:
        canvas = Canvas(self._context)
        width = self._area.width if block.wide else self.columns[0].width
        setter = BlockSetter(canvas, self._rulebook, self._miniatures, width, type_scale)
        slabs = list(setter.slabs(block, step, self._contents))
        if any(s.height + (s.head.height if s.head else 0) > self._area.height for s in slabs):
            message = f'the block "{block.name}" is taller than a page'
            hint = "split it into several blocks, or use larger paper"
            canvas.report.error("text-overflow", block.place, message, hint)
        canvas.blame(box=block.name)
        found = canvas.report.diagnostics
        return [slab._replace(face=slab.face._replace(diagnostics=found)) for slab in slabs]
