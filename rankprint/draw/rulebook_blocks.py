"""Sets each block of a rulebook as a slab that the flow can place."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from rankprint.diagnostics import Place
from rankprint.draw.box_painter import BoxPainter
from rankprint.draw.canvas import Canvas
from rankprint.draw.columns import Slab
from rankprint.draw.context import DrawContext
from rankprint.draw.face_plans import Planner
from rankprint.draw.geometry import Surface, cells
from rankprint.draw.low_ink import thrifty
from rankprint.draw.miniatures import Miniatures
from rankprint.load.message_files import own_messages
from rankprint.model.box_style import BoxStyle, tinted
from rankprint.model.frames import MM, Item, Placed, Rect, Shape
from rankprint.model.game import Card
from rankprint.model.layout import Block, Located, Rulebook, Vocabulary
from rankprint.model.messages import Message, ResolvedText
from rankprint.model.outlines import ellipse, polyline, rectangle

_INDENT = {"step": 7.5 * MM, "point": 4 * MM}
_PADDING = 1.3 * MM
_CONTENTS_CELL = 20 * MM
LICENCE_ADDRESS = "creativecommons.org/licenses/by-sa/4.0"


def art_credit(context: DrawContext) -> Message:
    """Returns the credit for the emoji. Their licence asks it to say when they are redrawn."""
    return own_messages("pieces")["art-credit-adapted" if context.options.low_ink else "art-credit"]


class BlockSetter:
    """Sets one block, or one footer, on its canvas."""

    def __init__(
        self,
        canvas: Canvas,
        rulebook: Rulebook,
        miniatures: Miniatures,
        width: float,
        type_scale: float,
    ) -> None:
        self._canvas, self._context, self._rulebook = canvas, canvas.context, rulebook
        self._miniatures, self._width, self._scale = miniatures, width, type_scale
        self._vocabulary: Vocabulary | None = None
        """It is set for a block whose words have markup."""

    def slabs(self, block: Block, step: int, contents: Sequence[Card]) -> Iterator[Slab]:
        """Yields a block's slabs. `step` numbers a step, and `contents` is what the game holds."""
        has_words = block.kind not in ("contents", "credits")
        self._vocabulary = self._rulebook.vocabulary if block.rich and has_words else None
        match block.kind:
            case "heading":
                yield self._heading(block)
            case "callout":
                yield self._callout(block)
            case "table":
                yield from self._table(block)
            case "figure":
                yield self._figure(block)
            case "contents":
                yield from self._contents(contents)
            case "credits":
                yield self._credits()
            case _:
                yield self._running_text(block, step)

    def footer(self, number: int, total: int, box: Rect) -> list[Item]:
        canvas, style = self._canvas, self._style("footer")._replace(valign="bottom", lines=1)
        name, place = self._say(self._rulebook.name), self._rulebook.name.place
        folio = ResolvedText(f"{number}/{total}", place)
        return [
            *canvas.text(name, style._replace(align="start"), box),
            *canvas.text(folio, style._replace(align="end"), box),
        ]

    def _style(self, role: str) -> BoxStyle:
        theme = self._rulebook.theme
        ink = theme.colours.get("ink", "#000000")
        settings: dict[str, Any] = {"font": theme.font, "colour": ink, "align": "start"}
        settings.update({"balance": False}, **self._rulebook.roles[role])
        style = BoxStyle(**settings)
        size = max(round(style.size * self._scale * 4) / 4, min(style.size, style.min_size))
        style = style._replace(size=size)
        if self._context.options.low_ink:
            style = thrifty(style._replace(fill=None, stroke=style.stroke or style.fill), ink)
        return style._replace(
            min_size=style.size, fill=style.fill and tinted(style.fill, style.tint)
        )

    def _say(self, message: Message) -> ResolvedText:
        rich_fields = () if message.rich else None
        return self._canvas.say(Located(message, message.place), self._context.fields, rich_fields)

    def _part(self, start: float, y: float, width: float, height: float = math.inf) -> Rect:
        """Returns a box that begins `start` from the edge at which reading starts."""
        mirrored = self._context.typesetter.right_to_left
        return Rect(self._width - start - width if mirrored else start, y, width, height)

    def _write(
        self, items: list[Item], resolved: ResolvedText, style: BoxStyle, box: Rect
    ) -> float:
        """Adds the text to `items`, and returns the height that it took."""
        if not resolved.text:
            return 0.0
        paragraph = self._canvas.paragraph(resolved, style, box, vocabulary=self._vocabulary)
        if paragraph is None:
            return 0.0
        items += paragraph.items(box.x, box.y, box.width, style.align, style.colour)
        return paragraph.height

    def _titled(self, items: list[Item], block: Block, body: BoxStyle, box: Rect) -> float:
        y = box.y
        if block.title:
            y += self._write(items, self._say(block.title), self._style("title"), box) + 0.7 * MM
        if block.text:
            y += self._write(items, self._say(block.text), body, box._replace(y=y))
        return y - box.y

    def _slab(
        self, items: Sequence[Item], height: float, space_mm: float, is_heading: bool = False
    ) -> Slab:
        face = self._canvas.face(self._width, height, items)
        return Slab(face, space_mm * MM * self._scale**2, is_heading)

    def _heading(self, block: Block) -> Slab:
        items: list[Item] = []
        style = self._style("heading")
        y = self._titled(items, block, style, self._part(0, 0, self._width)) + 0.9 * MM
        rule = polyline([(0, y), (self._width, y)])
        items.append(Shape(rule, None, style.stroke, style.stroke_width * MM))
        return self._slab(items, y, 5, is_heading=True)

    def _running_text(self, block: Block, step: int) -> Slab:
        items: list[Item] = []
        indent, badge = _INDENT.get(block.kind, 0), self._style("badge")
        body = self._style("body")
        box = self._part(indent, 0.4 * MM, self._width - indent)
        height = self._titled(items, block, body, box) + 0.4 * MM
        if block.kind == "step":
            disc = self._part(0, -0.3 * MM, 5.4 * MM, 5.4 * MM)
            items.append(Shape(ellipse(disc), badge.fill, badge.stroke, badge.stroke_width * MM))
            number = ResolvedText(str(step), block.place)
            style = badge._replace(align="center", min_size=6)
            items += self._canvas.text(number, style, disc, "the number")
            height = max(height, disc.bottom)
        elif block.kind == "point":
            dot = self._part(0.3 * MM, body.size * 0.45, 1.6 * MM, 1.6 * MM)
            items.append(Shape(ellipse(dot), badge.fill or badge.stroke))
        return self._slab(items, height, 1.5 if block.kind == "point" else 2.2)

    def _callout(self, block: Block) -> Slab:
        items: list[Item] = []
        style, pad = self._style("callout"), 2.6 * MM
        height = self._titled(items, block, style, self._part(pad, pad, self._width - 2 * pad))
        panel = rectangle(Rect(0, 0, self._width, height + 2 * pad), style.radius * MM)
        items.insert(0, Shape(panel, style.fill, style.stroke, style.stroke_width * MM))
        return self._slab(items, height + 2 * pad, 3)

    def _table(self, block: Block) -> Iterator[Slab]:
        """Yields a slab a row, so that a long table can run on. The first has the heading too."""
        if not block.rows:
            return
        head, *rows = (self._row(row, block.widths, not n) for n, row in enumerate(block.rows))
        opening = [
            Placed(head.face.frame),
            *(Placed(r.face.frame, 0, head.height) for r in rows[:1]),
        ]
        yield self._slab(opening, head.height + sum(row.height for row in rows[:1]), 3)
        yield from (row._replace(head=head, clings=True) for row in rows[1:])

    def _row(self, row: Sequence[Located], shares: Sequence[float], is_heading: bool) -> Slab:
        items: list[Item] = []
        style = self._style("table")._replace(min_size=6)
        if is_heading:
            style = style._replace(weight=self._style("title").weight)
        start, tallest = 0.0, 0.0
        for located, share in zip(row, shares, strict=True):
            width = share * self._width
            box = self._part(start + _PADDING, _PADDING, max(width - 2 * _PADDING, 0))
            aligned = style._replace(align="center") if share < 0.2 else style
            tallest = max(tallest, self._write(items, self._canvas.say(located), aligned, box))
            start += width
        band = Rect(0, 0, self._width, tallest + 2 * _PADDING)
        if is_heading and style.fill:
            items.insert(0, Shape(rectangle(band, style.radius * MM), style.fill))
        else:
            rule = polyline([(0, band.bottom), (self._width, band.bottom)])
            items.append(Shape(rule, None, style.stroke, style.stroke_width * MM))
        return self._slab(items, band.height, 0)

    def _figure(self, block: Block) -> Slab:
        """Sets a figure, which stretches to a wider column and shrinks to a narrower one."""
        size = block.size
        width, height = (size.width_mm * MM, size.height_mm * MM) if size else (0, 0)
        surface = Surface(max(width, self._width), height)
        theme, vocabulary = self._rulebook.theme, self._rulebook.vocabulary
        painter = BoxPainter(theme, surface, self._miniatures.of_sample, vocabulary)
        plan = Planner(self._canvas, painter).plan(block.boxes, self._context.fields)
        scale = self._width / surface.width
        return self._slab([Placed(plan.art.frame, scale=scale)], height * scale, 3)

    def _contents(self, cards: Sequence[Card]) -> Iterator[Slab]:
        counts, firsts = Counter[str](), dict[str, Card]()
        for card in cards:
            counts[card.kind] += card.count
            firsts.setdefault(card.kind, card)
        across = max(int(self._width // _CONTENTS_CELL), 1)
        rows = -(-len(counts) // across)
        across = -(-len(counts) // rows) if rows else 1
        kinds, mirrored = list(counts), self._context.typesetter.right_to_left
        for first in range(0, len(kinds), across):
            items: list[Item] = []
            grid = cells(Rect(0, 0, self._width, 15 * MM), across, across, 1.5 * MM, mirrored)
            row = zip(kinds[first : first + across], grid, strict=False)
            bottoms = [self._entry(items, firsts[kind], counts[kind], cell) for kind, cell in row]
            yield self._slab(items, max(bottoms), 3)

    def _entry(self, items: list[Item], card: Card, count: int, cell: Rect) -> float:
        layout = self._context.game.layouts[card.kind]
        # Small pieces look small, but stay recognisable.
        side = min(cell.height, (6 + layout.size.height_mm / 7) * MM)
        spot = cell._replace(y=cell.bottom - side, height=side)
        items += self._miniatures.of_card(self._canvas, card, spot)
        below = Rect(cell.x, cell.bottom + MM, cell.width, math.inf)
        title = self._style("title")._replace(align="center")
        y = below.y + self._write(items, ResolvedText(str(count), Place("")), title, below)
        caption = self._style("caption")._replace(align="center", balance=True, min_size=6)
        return y + self._write(items, self._say(layout.name), caption, below._replace(y=y))

    def _credits(self) -> Slab:
        items: list[Item] = []
        lines = [*map(self._say, (*self._context.game.credits, art_credit(self._context)))]
        lines.append(ResolvedText(LICENCE_ADDRESS, Place("")))
        lines.append(self._say(own_messages("pieces")["tool-credit"]))
        y = 0.0
        for line in lines:
            box = self._part(0, y, self._width)
            y += self._write(items, line, self._style("caption"), box) + 0.7 * MM
        return self._slab(items, y, 2.2)
