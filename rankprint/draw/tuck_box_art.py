"""What is printed on a tuck box. Its pictures and colour come from the cards that go in it."""

import colorsys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from math import cos, radians, sin

from rankprint.draw.canvas import Canvas
from rankprint.draw.context import DrawContext
from rankprint.draw.miniatures import Miniatures
from rankprint.draw.pieces import pieces_of
from rankprint.impose.tuck_box_net import NOTCH_DEPTH, Panel, Part
from rankprint.load.message_files import own_messages
from rankprint.model.box_style import BoxStyle, lightness, shaded, tinted
from rankprint.model.frames import MM, Colour, Face, Frame, Item, Placed, Rect, Shape, Side
from rankprint.model.game import Card
from rankprint.model.messages import ResolvedText
from rankprint.model.outlines import rectangle
from rankprint.model.sizes import SAFE_MM

_WHITE, _INK, _GREY, _PLAIN_COLOUR = "#ffffff", "#222222", "#777777", "#2f4b7c"
_BODY = BoxStyle(weight=500, leading=1.15, size=8, min_size=6, colour=_INK)
_TITLE = _BODY._replace(font="Rubik", weight=800, leading=1.05)
_BOLD = _BODY._replace(weight=800, leading=1.1, size=11)
_SAFE = SAFE_MM * MM
_BAND = 0.3
"""The share of the walls' height that the coloured band takes."""


def draw_part(
    samples: Sequence[Card], context: DrawContext, part: Part, piece: str, side: Side
) -> Face:
    """Draws one part of the box. That has only an outside, so `side` is always the front."""
    canvas = Canvas(context)
    items = _TuckBoxArt(samples, canvas).items(part)
    canvas.blame(piece)
    return canvas.face(part.width, part.height, items)


class _TuckBoxArt:
    def __init__(self, samples: Sequence[Card], canvas: Canvas) -> None:
        context = canvas.context
        self._samples, self._canvas, self._context = samples, canvas, context
        self._game, self._low_ink = context.game, context.options.low_ink
        self._miniatures = Miniatures()
        self._on_colour = _TITLE._replace(colour=_INK if self._low_ink else _WHITE)
        self._title = self._game.words.say(self._game.title)

    def items(self, part: Part) -> list[Item]:
        art = tuple(item for panel in part.panels for item in self._panel(panel))
        items: list[Item] = [
            Placed(Frame(part.width, part.height, art), clip=part.cut),
            # White under grey, so that the dashes show on colour and on bare card alike.
            Shape(part.folds, stroke=_WHITE, stroke_width=0.8, dash=(3, 2.5)),
            Shape(part.folds, stroke=_GREY, stroke_width=0.3, dash=(3, 2.5)),
            Shape(part.cut, stroke=_INK, stroke_width=0.5, join="round"),
        ]
        if part.notes:
            items += self._text(
                self._say("box-steps"), part.notes.inset(MM), _BODY._replace(size=7)
            )
        return items

    @cached_property
    def _colour(self) -> Colour:
        if self._low_ink or not self._samples:
            return _INK
        (first,) = pieces_of(self._samples[:1], self._context)
        sides: tuple[Side, ...] = ("back", "front") if first.has_back else ("front",)
        found = (_main_colour(first.draw(side).frame) for side in sides)
        return next((_dark_enough(colour) for colour in found if colour), _PLAIN_COLOUR)

    def _say(self, name: str) -> ResolvedText:
        return self._game.words.say(own_messages("sheets")[name])

    def _fill(self, box: Rect, strength: float = 1.0) -> list[Item]:
        if self._low_ink:
            return []
        # Neighbours overlap a little, or viewers would show a white seam between them.
        return [Shape(rectangle(box.inset(-0.2)), fill=tinted(self._colour, strength))]

    def _panel(self, panel: Panel) -> list[Item]:
        role, box = panel
        if role == "glue":
            turn = 90 if box.height > 2 * box.width else 0
            style = _BODY._replace(colour=_GREY)
            return self._turned(self._say("box-glue"), box.inset(1.5 * MM), turn, style)
        if role == "tuck":
            # Only its root shows, through the thumb notch.
            return self._fill(box._replace(y=box.bottom - 8 * MM, height=8 * MM))
        if role == "lid":
            title = self._turned(
                self._title, box.inset(_SAFE), 180, self._on_colour._replace(size=24)
            )
            return [*self._fill(box), *title]
        if role in ("flap", "bottom"):
            return []
        band = box._replace(height=box.height * _BAND)
        body = Rect(box.x, band.bottom, box.width, box.height - band.height)
        items = [*self._fill(body, 0.12), *self._fill(band)]
        if role == "side":
            turn = 270 if self._context.typesetter.right_to_left else 90
            style = _TITLE._replace(size=26, colour=self._colour)
            return items + self._turned(self._title, body.inset(_SAFE), turn, style)
        heading = band.inset(_SAFE)
        if role == "front":
            heading = heading._replace(y=box.y + NOTCH_DEPTH + MM, height=heading.height - 2 * MM)
        items += self._text(self._title, heading, self._on_colour._replace(size=34))
        if role == "back" and self._game.rules:
            return items + self._scorer(body.inset(_SAFE))
        return items + self._fan(body.inset(_SAFE))

    def _scorer(self, box: Rect) -> list[Item]:
        say, fields = self._canvas.say, self._context.fields
        above, below = 6 * MM, 7.5 * MM
        side = min(box.width, box.height - above - below, 42 * MM)
        top = box.y + (box.height - side - above - below) / 2
        code = Rect(box.x + (box.width - side) / 2, top + above, side, side)
        caption = Rect(box.x, top, box.width, above - MM)
        written = Rect(box.x, code.bottom + MM, box.width, below - MM)
        return [
            *self._text(self._say("box-scan"), caption, _BOLD._replace(colour=self._colour)),
            *self._canvas.qr(say(fields["scorer_url"]), code),
            *self._if_room(say(fields["scorer_address"]), written, _BODY),
        ]

    def _fan(self, box: Rect) -> list[Item]:
        """Draws the samples as a fan, with the first on top in the middle."""
        poses = [(0, 0.0, 1.0), (-1, -12.0, 0.86), (1, 12.0, 0.86)]
        items: list[Item] = []
        for card, (place, turn, size) in reversed(list(zip(self._samples, poses, strict=False))):
            _, width, height = self._game.layouts[card.kind].size
            scale = size * min(box.width * 0.56 / width, box.height * 0.84 / height, MM)
            face = Rect(0, 0, width * scale, height * scale)
            across, down = cos(radians(turn)) / 2, sin(radians(turn)) / 2
            reach = face.width * across + face.height * abs(down)
            middle = box.x + box.width / 2 + place * (box.width / 2 - reach)
            x = middle - face.width * across + face.height * down
            y = box.y + box.height / 2 - face.width * down - face.height * across
            art = tuple(self._miniatures.of_card(self._canvas, card, face))
            items.append(Placed(Frame(face.width, face.height, art), x, y, turn=turn))
        return items

    def _turned(self, resolved: ResolvedText, box: Rect, turn: int, style: BoxStyle) -> list[Item]:
        width, height = (box.height, box.width) if turn % 180 else (box.width, box.height)
        text = self._if_room(resolved, Rect(0, 0, width, height), style)
        x = box.right if turn in (90, 180) else box.x
        y = box.bottom if turn in (180, 270) else box.y
        return [Placed(Frame(width, height, tuple(text)), x, y, turn=turn)]

    def _text(self, resolved: ResolvedText, box: Rect, style: BoxStyle) -> Sequence[Item]:
        return self._canvas.text(resolved, style, box, "on the tuck box, this text")

    def _if_room(self, resolved: ResolvedText, box: Rect, style: BoxStyle) -> Sequence[Item]:
        """Sets words that repeat what is plain elsewhere, unless the panel is too narrow."""
        trial = Canvas(self._context)
        trial.text(resolved, style, box)
        return () if trial.needs_work else self._text(resolved, box, style)


def _dark_enough(colour: Colour) -> Colour:
    """Returns the colour, darkened until white lettering stands out on it."""
    return shaded(colour, min(1, 0.5 / lightness(colour)))


def _main_colour(face: Frame) -> Colour | None:
    """Returns the strong colour that spans most of the face."""
    spans: defaultdict[Colour, float] = defaultdict(float)
    for colour, area in _painted(face, 1.0):
        _, saturation, value = colorsys.rgb_to_hsv(*(c / 255 for c in bytes.fromhex(colour[1:])))
        if saturation > 0.35 and value > 0.2:
            spans[colour] += area
    return max(spans, key=spans.__getitem__, default=None)


def _painted(frame: Frame, scale: float) -> Iterator[tuple[Colour, float]]:
    for item in frame.items:
        if isinstance(item, Placed):
            yield from _painted(item.frame, scale * item.scale)
        elif isinstance(item, Shape):
            ends = [segment[-2:] for contour in item.outline for segment in contour if segment]
            if ends and (colour := item.fill or item.stroke):
                xs, ys = zip(*ends, strict=True)
                yield colour, (max(xs) - min(xs)) * (max(ys) - min(ys)) * scale**2
