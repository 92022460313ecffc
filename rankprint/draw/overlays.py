"""What --draft and --proof draw over a face."""

from collections.abc import Iterable

from rankprint.draw.box_painter import PlacedBox
from rankprint.draw.context import DrawContext
from rankprint.draw.geometry import Surface
from rankprint.load.message_files import own_messages
from rankprint.model.frames import MM, Item, Rect, Shape
from rankprint.model.outlines import ellipse, rectangle
from rankprint.model.sizes import SAFE_MM
from rankprint.text.typesetter import MissingGlyphs, Overflow, TextStyle

_ALARM, _CUT, _SAFE, _BOX = "#e0001b", "#e6007e", "#0096d6", "#00873c"


def draft_mark(surface: Surface, context: DrawContext) -> list[Item]:
    """Returns the mark of unfinished work. It keeps to the rim, where a face has no text."""
    shape = ellipse if surface.round else rectangle
    rim = Shape(shape(surface.box.inset(1.2 * MM)), stroke=_ALARM, stroke_width=MM, dash=(6, 4))
    message = own_messages("pieces")["draft"]
    tag = Rect(surface.width / 4, 0.2 * MM, surface.width / 2, 2.7 * MM)
    word = _label(context.game.words.say(message).text, tag, "#ffffff", 6, context)
    return [rim, Shape(rectangle(tag, MM), fill=_ALARM), *word]


def proof_marks(surface: Surface, boxes: Iterable[PlacedBox], context: DrawContext) -> list[Item]:
    """Returns the outlines of the cut, the safe area and each box, with the boxes' names."""
    shape = ellipse if surface.round else rectangle
    items: list[Item] = [
        Shape(shape(surface.box), stroke=_CUT, stroke_width=1.2),
        Shape(shape(surface.box.inset(SAFE_MM * MM)), stroke=_SAFE, stroke_width=0.5, dash=(3, 2)),
    ]
    named: set[str] = set()
    corners: list[tuple[float, float]] = []
    for placed in boxes:
        name, box = placed.box.name, placed.rect
        marks: list[Item] = [Shape(rectangle(box), stroke=_BOX, stroke_width=0.25)]
        if name not in named:
            named.add(name)
            x, y = max(box.x, 0) + 1, max(box.y, 0) + 1
            while any(abs(x - near_x) < 24 and abs(y - near_y) < 6 for near_x, near_y in corners):
                y += 6
            corners.append((x, y))
            tag = Rect(x, y, 2.7 * len(name) + 2, 6)
            marks += [Shape(rectangle(tag), fill=_BOX), *_label(name, tag, "#ffffff", 4.5, context)]
        items += placed.motion.applied(marks)
    return items


def _label(text: str, box: Rect, colour: str, size: float, context: DrawContext) -> list[Item]:
    try:
        line = context.typesetter.fit(text, TextStyle(weight=800), box.width, box.height, size, 1)
    except (Overflow, MissingGlyphs):
        # The coloured tag alone still marks the place.
        return []
    return line.items(box.x, box.y + (box.height - line.height) / 2, box.width, "center", colour)
