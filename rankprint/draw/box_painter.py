"""Draws what one box holds, once its place and style are known."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rankprint.diagnostics import did_you_mean
from rankprint.draw.canvas import Canvas
from rankprint.draw.geometry import Motion, Surface, stretched
from rankprint.model.box_style import BadValue, BoxStyle, Theme, lightness, tinted
from rankprint.model.frames import MM, Frame, Item, Outline, Placed, Rect, Shape
from rankprint.model.layout import Bound, Box, Emoji, Fields, Located, PictureFile
from rankprint.model.messages import ResolvedText
from rankprint.model.outlines import ellipse, polyline, rectangle

_PAPER = "#ffffff"


class PlacedBox(NamedTuple):
    """A layout's box, resolved for one kind of face."""

    box: Box
    style: BoxStyle
    rect: Rect
    motion: Motion
    fields: Fields
    """What the placeholders in its text stand for."""


@dataclass(frozen=True)
class BoxPainter:
    theme: Theme
    surface: Surface
    miniature: Callable[[Canvas, Located, Rect], Sequence[Item]] | None = None
    """Draws a sample, which only a rulebook's figures can show."""

    def paint(self, canvas: Canvas, placed: PlacedBox, content: Located) -> Sequence[Item]:
        """Returns the items that show `content` in the box, which is blamed for any problem."""
        box, style, rect, motion, fields = placed
        items: Sequence[Item]
        match box.kind:
            case "text":
                subject = f"the {box.content.field if isinstance(box.content, Bound) else 'text'}"
                items = canvas.text(_text_of(content, canvas, fields), style, rect, subject)
            case "qr":
                items = canvas.qr(_text_of(content, canvas, fields), rect)
            case "picture":
                items = self._picture(canvas, placed, content)
            case "sample":
                items = self.miniature(canvas, content, rect) if self.miniature else ()
            case _:
                items = self._shape(canvas, placed, content)
        canvas.blame(box=box.name)
        return motion.applied(items)

    def _picture(self, canvas: Canvas, placed: PlacedBox, content: Located) -> Sequence[Item]:
        context, style, rect = canvas.context, placed.style, placed.rect
        if not isinstance(content.value, Emoji | PictureFile):
            bad = BadValue("a picture", 'give its field the type "picture" in the layout')
            canvas.reject("this field", content.place, canvas.say(content).text, bad)
            return ()
        is_file = isinstance(content.value, PictureFile)
        if is_file and style.fit == "cover" and not style.radius:
            rect = self.surface.bled(rect, placed.motion, context.options.bleed_mm * MM)
        if min(rect.width, rect.height) < 1:
            message, hint = "there is no room for this picture", "give it a larger box or card"
            canvas.report.error("bad-box", content.place, message, hint)
            return ()
        items = context.pictures.draw(content.value, rect, style.fit, content.place, canvas.report)
        if not (is_file and style.radius):
            return items
        corners = rectangle(rect, style.radius * MM * self.surface.scale)
        return [Placed(Frame(0, 0, tuple(items)), clip=corners)]

    def _shape(self, canvas: Canvas, placed: PlacedBox, content: Located) -> Sequence[Item]:
        options, style, rect = canvas.context.options, placed.style, placed.rect
        name, unit = canvas.say(content).text.lower(), MM * self.surface.scale
        fill = tinted(style.fill, style.tint) if style.fill else None
        stroke = style.stroke or (None if fill else style.colour)
        if fill and options.low_ink and not style.solid:
            fill, stroke = _PAPER, stroke or (fill if lightness(fill) < 0.8 else None)
        if fill and self._can_bleed(name, placed):
            reach = options.bleed_mm + (style.stroke_width if stroke else 0)
            rect = self.surface.bled(rect, placed.motion, reach * MM)
        mirrored = style.mirror and canvas.context.typesetter.right_to_left
        outline = self._outline(name, rect, style.radius * MM * self.surface.scale, mirrored)
        if outline is None:
            hint = did_you_mean(name, ("rectangle", "ellipse", "line", *self.theme.shapes))
            canvas.reject("the shape", content.place, name, BadValue("known", hint))
            return ()
        dash = (style.dash * unit,) * 2 if style.dash else ()
        shape = Shape(outline, fill, stroke, style.stroke_width * unit, dash, join="round")
        return [shape if dash else shape._replace(cap="round")]

    def _can_bleed(self, name: str, placed: PlacedBox) -> bool:
        """Returns whether a filled shape may grow past the cut and look the same inside it."""
        if placed.style.stroke or placed.style.radius:
            return False
        fills_round_piece = self.surface.round and placed.rect == self.surface.box
        return name == "rectangle" or (name == "ellipse" and fills_round_piece)

    def _outline(self, name: str, rect: Rect, radius: float, mirrored: bool) -> Outline | None:
        if name == "rectangle":
            return rectangle(rect, radius)
        if name == "ellipse":
            return ellipse(rect)
        unit = polyline([(0, 0), (1, 1)]) if name == "line" else self.theme.shapes.get(name)
        return stretched(unit, rect, mirrored) if unit else None


def _text_of(content: Located, canvas: Canvas, fields: Fields) -> ResolvedText:
    if isinstance(content.value, Emoji | PictureFile):
        return ResolvedText(content.value.written, content.place)
    return canvas.say(content, fields)
