"""The pages of a rulebook."""

from collections.abc import Sequence

from rankprint.draw.columns import flow
from rankprint.draw.context import DrawContext
from rankprint.draw.geometry import Surface, cells
from rankprint.draw.overlays import draft_mark
from rankprint.draw.rulebook_blocks import BlockSetter
from rankprint.model.frames import MM, Frame, Item, Page, Placed, Rect
from rankprint.model.game import Card
from rankprint.model.sizes import Size

_MARGIN = 13 * MM
_GUTTER = 8 * MM
_COLUMN = 80 * MM
_FOOTER = 7 * MM
_TYPE_SCALES = (1.0, 0.95, 0.9, 0.85)


def rulebook_pages(
    context: DrawContext, contents: Sequence[Card], paper: Size, printable: Rect
) -> list[Page]:
    """The list of contents counts the cards in `contents`."""
    rulebook = context.game.rulebook
    if rulebook is None:
        return []
    page = Surface(paper.width_mm * MM, paper.height_mm * MM)
    sides = max(min(_MARGIN, page.width / 16), printable.x)
    ends = max(min(_MARGIN, page.height / 24), printable.y)
    area = Rect(sides, ends, page.width - 2 * sides, page.height - 2 * ends - _FOOTER)
    if min(area.width, area.height) < 60 * MM:
        hint = "use larger paper, or print the pieces alone with --only"
        context.report.error(
            "piece-too-large", None, "the rulebook does not fit on this paper", hint
        )
        return []
    count = max(int((area.width + _GUTTER) // (_COLUMN + _GUTTER)), 1)
    columns = cells(area, count, count, _GUTTER, context.typesetter.right_to_left)
    setter = BlockSetter(context, rulebook, contents, columns[0].width, area)
    tries = []
    for scale in _TYPE_SCALES:
        tries.append(flow(setter.slabs(scale), area, columns))
        if rulebook.pages is None or len(tries[-1]) <= rulebook.pages:
            break
    pages = min(tries, key=len)
    drawn = []
    for number, spots in enumerate(pages, 1):
        items: list[Item] = [Placed(slab.frame, x, y) for slab, x, y in spots]
        items += setter.footer(number, len(pages), Rect(area.x, area.bottom, area.width, _FOOTER))
        if context.options.draft and any(spot.slab.flawed for spot in spots):
            rim = Surface(printable.width, printable.height)
            items.append(Placed(Frame(0, 0, tuple(draft_mark(rim, context))), *printable[:2]))
        bookmarks = (context.game.words.say(rulebook.name).text,) * (number == 1)
        drawn.append(Page(Frame(page.width, page.height, tuple(items)), bookmarks))
    return drawn
