"""What --draft and --proof draw over a face."""

from collections.abc import Iterable
from dataclasses import replace

from rankprint.draw.box_painter import PlacedBox
from rankprint.draw.context import DrawContext
from rankprint.draw.geometry import Surface
from rankprint.draw.shaped_cuts import inner_line
from rankprint.load.message_files import own_messages
from rankprint.model.frames import MM, Face, Frame, Item, Outline, Piece, Rect, Shape, Side
from rankprint.model.outlines import polygons, rectangle, winding
from rankprint.model.sizes import SAFE_MM
from rankprint.text.typesetter import MissingGlyphs, Overflow, TextStyle

_ALARM, _CUT, _SAFE, _BOX = "#e0001b", "#e6007e", "#0096d6", "#00873c"
_SETS = ("#1f6fc5", "#c62828", "#1b7a3d", "#7b3fb0", "#b45309", "#0b7285", "#b5227a", "#444444")


def draft_mark(surface: Surface, context: DrawContext) -> list[Item]:
    """Returns the mark of unfinished work. It keeps to the rim, where a face has no text."""
    rim = Shape(_inside(surface, 1.2 * MM), stroke=_ALARM, stroke_width=MM, dash=(6, 4))
    message = own_messages("pieces")["draft"]
    tag = _on_rim(surface, Rect(surface.width / 4, 0.2 * MM, surface.width / 2, 2.7 * MM))
    word = _label(context.game.words.say(message).text, tag, "#ffffff", 6, context)
    return [rim, Shape(rectangle(tag, MM), fill=_ALARM), *word]


def with_set_mark(piece: Piece, number: int, context: DrawContext) -> Piece:
    """Returns the piece with the number of its set at the foot of its front, clear of its text."""
    surface = Surface(piece.width, piece.height, round=piece.round, cut=piece.cut)
    width = (2.2 + 1.2 * len(str(number))) * MM
    tag = _on_rim(surface, Rect((piece.width - width) / 2, piece.height - 3 * MM, width, 2.4 * MM))
    colour = _SETS[(number - 1) % len(_SETS)]
    fill, ink = ("#ffffff", colour) if context.options.low_ink else (colour, "#ffffff")
    badge = Shape(rectangle(tag, tag.height), fill, ink, 0.3)
    mark = (badge, *_label(str(number), tag, ink, 6, context))

    def draw(side: Side) -> Face:
        face = piece.draw(side)
        if side == "back":
            return face
        return face._replace(frame=Frame(piece.width, piece.height, face.frame.items + mark))

    return replace(piece, draw=draw)


def proof_marks(surface: Surface, boxes: Iterable[PlacedBox], context: DrawContext) -> list[Item]:
    """Returns the outlines of the cut, the safe area and each box, with the boxes' names."""
    items: list[Item] = [
        Shape(surface.outline(), stroke=_CUT, stroke_width=1.2),
        Shape(_inside(surface, SAFE_MM * MM), stroke=_SAFE, stroke_width=0.5, dash=(3, 2)),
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


def _inside(surface: Surface, by: float) -> Outline:
    return inner_line(surface.cut, by) if surface.cut else surface.outline(-by)


def _on_rim(surface: Surface, tag: Rect) -> Rect:
    """Returns the tag, moved up or down until a shaped cut holds it."""
    if not surface.cut:
        return tag
    shape, middle = polygons(surface.cut), (surface.height - tag.height) / 2
    for step in range(100):
        moved = tag._replace(y=tag.y + (middle - tag.y) * step / 100)
        if all(winding(shape, *corner) for corner in polygons(rectangle(moved))[0]):
            break
    return moved


def _label(text: str, box: Rect, colour: str, size: float, context: DrawContext) -> list[Item]:
    try:
        line = context.typesetter.fit(text, TextStyle(weight=800), box.width, box.height, size, 1)
    except (Overflow, MissingGlyphs):
        # The coloured tag alone still marks the place.
        return []
    return line.items(box.x, box.y + (box.height - line.height) / 2, box.width, "center", colour)
