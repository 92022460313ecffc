"""Draws a tuck box: each panel from the layout `tuck-box`, and the lines to cut and fold."""

from collections.abc import Sequence
from typing import Literal

from rankprint.draw.box_painter import BoxPainter
from rankprint.draw.canvas import Canvas
from rankprint.draw.context import DrawContext
from rankprint.draw.face_plans import Planner
from rankprint.draw.geometry import Surface
from rankprint.draw.miniatures import Miniatures
from rankprint.draw.rulebook_blocks import LICENCE_ADDRESS, art_credit
from rankprint.impose.tuck_box_net import Panel, Part, Role
from rankprint.load.message_files import own_messages
from rankprint.model.box_style import BoxStyle
from rankprint.model.frames import MM, Face, Frame, Item, Placed, Rect, Shape, Side
from rankprint.model.game import Card
from rankprint.model.layout import Emoji, Located

KIND = "tuck-box"
_WHITE, _INK, _GREY = "#ffffff", "#222222", "#777777"
_NOTES = BoxStyle(weight=500, leading=1.15, size=8, min_size=6, colour=_INK)
# Neighbours overlap a little, or viewers would show a white seam between them.
_OVERLAP = 0.2

Turn = Literal[0, 90, 180, 270]


def draw_part(
    samples: Sequence[Card], context: DrawContext, part: Part, piece: str, side: Side
) -> Face:
    """Draws one part of the box with its lines. It has only an outside, so `side` is the front."""
    canvas = Canvas(context)
    art = _PanelDrawer(samples, canvas).items(part, _OVERLAP)
    items: list[Item] = [
        Placed(Frame(part.width, part.height, art), clip=part.cut),
        # White under grey, so that the dashes show on colour and on bare card alike.
        Shape(part.folds, stroke=_WHITE, stroke_width=0.8, dash=(3, 2.5)),
        *dielines(part).items,
    ]
    glue = _NOTES._replace(colour=_GREY)
    for box in (box.inset(1.5 * MM) for role, box in part.panels if role == "glue"):
        items += _instruction(
            canvas, "box-glue", glue, box, 90 if box.height > 2 * box.width else 0
        )
    if part.notes:
        items += _instruction(canvas, "box-steps", _NOTES, part.notes.inset(MM), 0)
    canvas.blame(piece)
    return canvas.face(part.width, part.height, items)


def draw_bare_part(
    samples: Sequence[Card], context: DrawContext, part: Part, piece: str, side: Side
) -> Face:
    """Draws the art of one part for a press: with bleed, and with no lines or instructions."""
    canvas = Canvas(context)
    art = _PanelDrawer(samples, canvas).items(part, context.options.bleed_mm * MM + _OVERLAP)
    canvas.blame(piece)
    return canvas.face(part.width, part.height, art)


def dielines(part: Part) -> Frame:
    folds = Shape(part.folds, stroke=_GREY, stroke_width=0.3, dash=(3, 2.5))
    cut = Shape(part.cut, stroke=_INK, stroke_width=0.5, join="round")
    return Frame(part.width, part.height, (folds, cut))


class _PanelDrawer:
    def __init__(self, samples: Sequence[Card], canvas: Canvas) -> None:
        context = canvas.context
        self._canvas, self._layout = canvas, context.game.layouts[KIND]
        self._samples = {f"sample_{number}": card for number, card in enumerate(samples, 1)}
        self._miniatures = Miniatures()
        place = self._layout.place
        self._fields = {**context.fields, **{name: Located(name, place) for name in self._samples}}
        pictures: list[object] = [v for c in samples for v in (c.picture, *c.extra.values())]
        pictures += [context.game.cover.value] if context.game.cover else []
        if any(isinstance(picture, Emoji) for picture in pictures):
            credit = canvas.say(Located(art_credit(context), place)).text
            self._fields["art_credit"] = Located(f"{credit}\n{LICENCE_ADDRESS}", place)

    def items(self, part: Part, overlap: float) -> tuple[Item, ...]:
        """Returns the panels, on a ground that reaches `overlap` past each. Tabs stay bare."""
        printed = [panel for panel in part.panels if panel.role != "glue"]
        grounds = [Panel("flap", box.inset(-overlap)) for _, box in printed]
        faces = [panel for panel in printed if panel.role not in ("flap", "tuck")]
        return tuple(self._panel(role, box) for role, box in (*grounds, *faces))

    def _panel(self, role: Role, box: Rect) -> Item:
        canvas, size = self._canvas, self._layout.size
        turns: dict[Role, Turn] = {
            "side": 270 if canvas.context.typesetter.right_to_left else 90,
            "lid": 180,
        }
        turn = turns.get(role, 0)
        width, height = _upright(box, turn)
        scale = width / (size.width_mm * MM)
        if role in ("front", "back"):
            scale = min(scale, height / (size.height_mm * MM))
        painter = BoxPainter(
            self._layout.theme,
            Surface(width, height, min(scale, 1)),
            self._sample,
            self._layout.vocabulary,
        )
        fields = {**self._fields, "panel": Located(role, self._layout.place)}
        plan = Planner(canvas, painter).plan(self._layout.front, fields)
        return _turned(plan.art.frame.items, box, turn)

    def _sample(self, canvas: Canvas, name: Located, box: Rect) -> Sequence[Item]:
        card = self._samples.get(name.text)
        return self._miniatures.of_card(canvas, card, box) if card else ()


def _instruction(canvas: Canvas, name: str, style: BoxStyle, box: Rect, turn: Turn) -> list[Item]:
    """Returns words for whoever folds the box, or nothing on a tab that is too small for them."""
    words = canvas.context.game.words.say(own_messages("sheets")[name])
    trial = Canvas(canvas.context)
    text = trial.text(words, style, Rect(0, 0, *_upright(box, turn)), "on the tuck box, this text")
    if name == "box-glue" and trial.needs_work:
        return []
    canvas.include(trial.face(0, 0, ()))
    return [_turned(text, box, turn)]


def _upright(box: Rect, turn: Turn) -> tuple[float, float]:
    return (box.height, box.width) if turn % 180 else (box.width, box.height)


def _turned(items: Sequence[Item], box: Rect, turn: Turn) -> Item:
    x = box.right if turn in (90, 180) else box.x
    y = box.bottom if turn in (180, 270) else box.y
    return Placed(Frame(*_upright(box, turn), tuple(items)), x, y, turn=turn)
