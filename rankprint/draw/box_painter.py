"""Draws what one box holds, once its place and style are known."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rankprint.diagnostics import Report, did_you_mean
from rankprint.draw.canvas import Canvas, Passage
from rankprint.draw.geometry import STILL, Motion, Surface
from rankprint.load.layouts.boxes import BASIC_SHAPES
from rankprint.load.root import locate
from rankprint.model.box_style import BadValue, BoxStyle, Theme, lightness, tinted
from rankprint.model.frames import MM, Frame, Item, Outline, Placed, Rect, Shape, TextRun
from rankprint.model.layout import (
    Bound,
    Box,
    Emoji,
    Fields,
    FilePattern,
    Located,
    PictureFile,
    Vocabulary,
)
from rankprint.model.messages import PLACEHOLDER, ResolvedText
from rankprint.model.outlines import ellipse, hexagon, polyline, rectangle, stretched
from rankprint.pictures.icons import outline_of
from rankprint.pictures.store import Edges

_PAPER = "#ffffff"


class PlacedBox(NamedTuple):
    """A layout's box, resolved for one kind of face."""

    box: Box
    path: tuple[str, ...]
    """The names of the groups that it lies in, and then its own."""
    style: BoxStyle
    rect: Rect
    motion: Motion
    fields: Fields
    """The fields of its content that are the same on every face of this kind."""
    passages: "tuple[PlacedBox, ...]" = ()

    def finished(self, items: Sequence[Item]) -> Sequence[Item]:
        """Returns what the box has drawn, faded and turned as its style says."""
        if not items:
            return items
        if self.style.opacity < 1 and self.box.kind != "qr":
            items = [Placed(Frame(0, 0, tuple(items)), opacity=self.style.opacity)]
        return self.motion.applied(items)


@dataclass(frozen=True)
class BoxPainter:
    theme: Theme
    surface: Surface
    miniature: Callable[[Canvas, Located, Rect], Sequence[Item]] | None = None
    """Draws a sample, which only a rulebook's figures can show."""
    vocabulary: Vocabulary = field(default_factory=Vocabulary)
    rich_fields: Collection[str] = ()
    text_field: str = "text"
    is_finished_art: bool = False

    def paint(self, canvas: Canvas, placed: PlacedBox, fields: Fields) -> Sequence[Item]:
        """Returns the items that fill the box, which is blamed for any problem."""
        box = placed.box
        items: Sequence[Item]
        if box.kind == "text":
            items = self._text(canvas, placed, fields)
        elif (content := self._content(canvas, box, fields)) is None:
            items = ()
        elif box.kind == "qr":
            items = self._qr(canvas, placed, content, fields)
        elif box.kind == "picture":
            items = self._picture(canvas, placed, content)
        elif box.kind == "sample":
            items = self.miniature(canvas, content, placed.rect) if self.miniature else ()
        else:
            items = self._shape(canvas, placed, content)
        canvas.blame(box=box.name)
        return items

    def _content(self, canvas: Canvas, box: Box, fields: Fields) -> Located | None:
        """Returns what the box shows, or None if the piece lacks a field that it needs."""
        content = box.content
        if isinstance(content, Bound):
            content = fields.get(content.field)
        elif set(box.placeholders).difference(fields, self.vocabulary.icons if box.rich else ()):
            return None
        elif isinstance(content, FilePattern):
            content = _file_for(content, canvas, fields)
        return content if content and content.value else None

    def _text(self, canvas: Canvas, placed: PlacedBox, fields: Fields) -> Sequence[Item]:
        style, parts = placed.style, placed.passages or (placed,)
        passages = [found for part in parts if (found := self._passage(canvas, part, fields))]
        if not passages:
            return ()
        content = placed.box.content
        name = content.field if isinstance(content, Bound) else "text"
        subject = "the game's title" if name == "game" else f"the {name}"
        items = canvas.passages(passages, style, placed.rect, subject, placed.box)
        if not style.outline:
            return items
        pen = style.outline, style.outline_width * MM * self.surface.scale
        behind = [outline_of(item, *pen) for item in items if isinstance(item, Placed)]
        stroked = (TextRun(*item[:5], *pen) if type(item) is TextRun else item for item in items)
        return [*behind, *stroked]

    def _passage(self, canvas: Canvas, part: PlacedBox, fields: Fields) -> Passage | None:
        box = part.box
        if (content := self._content(canvas, box, fields)) is None:
            return None
        if not isinstance(box.content, Bound):
            resolved = canvas.say(content, fields, self.rich_fields if box.rich else None)
            return Passage(resolved, part.style, self.vocabulary if box.rich else None)
        name = box.content.field
        if name == "scorer_url":
            # Nobody could type the title or the score pad that the QR code carries.
            content = canvas.context.fields.get("scorer_short_url", content)
        vocabulary = self.vocabulary if name in self.rich_fields else None
        on_card = "text" if name == self.text_field else name
        return Passage(_text_of(content, canvas), part.style, vocabulary, on_card)

    def _qr(
        self, canvas: Canvas, placed: PlacedBox, content: Located, fields: Fields
    ) -> Sequence[Item]:
        context, is_bound = canvas.context, isinstance(placed.box.content, Bound)
        # Only the layout's own words have placeholders; a title with braces is just text.
        address = _text_of(content, canvas) if is_bound else canvas.say(content, fields)
        is_scorer = placed.box.content == Bound("scorer_url") and not context.game.scoring
        if is_scorer and not Canvas(context).qr(address, placed.rect):
            # The helper can do without the game's title, if the box has no room for it.
            address = canvas.say(context.fields.get("scorer_short_url", content))
        return canvas.qr(address, placed.rect)

    def _picture(self, canvas: Canvas, placed: PlacedBox, content: Located) -> Sequence[Item]:
        context, style, rect = canvas.context, placed.style, placed.rect
        if not isinstance(content.value, Emoji | PictureFile):
            bad = BadValue("a picture", 'give its field the type "picture" in the layout')
            canvas.reject("this field", content.place, canvas.say(content).text, bad)
            return ()
        if min(rect.width, rect.height) < 1:
            message, hint = "there is no room for this picture", "give it a larger box or card"
            canvas.report.error("bad-box", content.place, message, hint)
            return ()
        unit = MM * self.surface.scale
        reach = self.surface.bled(rect, placed.motion, context.options.bleed_mm * MM)
        fills = self.surface.is_cut and rect == self.surface.box
        is_face = fills and self.is_finished_art
        # Art that was drawn for another card size says nothing of its bleed by its shape.
        is_frame = fills and self.surface.scale == 1 and not isinstance(placed.box.content, Bound)
        own_bleed = style.includes_bleed * unit
        # A longer or wider card must not cost a photo more than the layout's own card does.
        area = self.surface.width * self.surface.height / self.surface.spare
        edges = Edges(reach, own_bleed, style.radius * unit, is_face, is_frame, area)
        draw = context.pictures.draw
        return draw(content.value, rect, style.fit, content.place, canvas.report, edges)

    def _shape(self, canvas: Canvas, placed: PlacedBox, content: Located) -> Sequence[Item]:
        options, style, rect = canvas.context.options, placed.style, placed.rect
        name, unit = canvas.say(content).text.lower(), MM * self.surface.scale
        fill = tinted(style.fill, style.tint) if style.fill else None
        stroke = style.stroke or (None if fill else style.colour)
        if fill and options.low_ink and not style.solid:
            fill, stroke = _PAPER, stroke or (fill if lightness(fill) < 0.8 else None)
        if (
            name == self.surface.shape
            and placed.rect == self.surface.box
            and placed.motion == STILL
        ):
            if fill and not style.stroke:
                return [Shape(self.surface.outline(options.bleed_mm * MM), fill)]
        elif fill and self._can_bleed(name, placed):
            # The line that low ink leaves of a fill lies past the cut, and its dashes do not move.
            reach = (0 if stroke and style.dash else options.bleed_mm) + (
                style.stroke_width if stroke else 0
            )
            rect = self.surface.bled(rect, placed.motion, reach * MM)
        mirrored = style.mirror and canvas.context.typesetter.right_to_left
        outline = self._outline(name, rect, style.radius * MM * self.surface.scale, mirrored)
        if outline is None:
            hint = did_you_mean(name, (*BASIC_SHAPES, *self.theme.shapes))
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
        if name == "hexagon" and name not in self.theme.shapes:
            return hexagon(rect)
        unit = polyline([(0, 0), (1, 1)]) if name == "line" else self.theme.shapes.get(name)
        return stretched(unit, rect, mirrored) if unit else None


def _text_of(content: Located, canvas: Canvas) -> ResolvedText:
    if isinstance(content.value, Emoji | PictureFile):
        return ResolvedText(content.value.written, content.place)
    return canvas.say(content)


def _file_for(pattern: FilePattern, canvas: Canvas, fields: Fields) -> Located | None:
    """Returns the file that a piece's fields name, or None after reporting at the first of them."""
    names = PLACEHOLDER.findall(pattern.written)
    values = {name: _text_of(fields[name], canvas).text for name in names}
    written = _filled(pattern, values)
    place, files = fields[names[0]].place, canvas.context.files
    if (path := files.get((pattern.folder, written))) is None:
        bases = pattern.folder, pattern.folder / "pictures"
        missing = Report()
        path = locate(written, bases, pattern.root, place, missing)
        # The faction "Deep Ones" may well have the file deep-ones.png.
        for gap in () if path else ("-", "_", ""):
            joined = {name: gap.join(value.split()) for name, value in values.items()}
            path = path or locate(
                _filled(pattern, joined), bases, pattern.root, place, Report(), suggest=False
            )
        if path is None:
            canvas.report.add(*missing.diagnostics)
            return None
        files[pattern.folder, written] = path
    return Located(PictureFile(written, path), place)


def _filled(pattern: FilePattern, values: Mapping[str, str]) -> str:
    return PLACEHOLDER.sub(lambda found: values[found[1]], pattern.written)
