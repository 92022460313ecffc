"""Makes pieces from cards and their layouts, and draws their faces."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby

from rankprint.draw.box_painter import BoxPainter
from rankprint.draw.canvas import Canvas
from rankprint.draw.conditions import is_set
from rankprint.draw.context import DrawContext
from rankprint.draw.face_plans import Plan, Planner, Slot
from rankprint.draw.geometry import Surface
from rankprint.draw.overlays import draft_mark, proof_marks
from rankprint.model.frames import MM, Face, Frame, Item, Piece, Placed, Side
from rankprint.model.game import Card
from rankprint.model.layout import CARD_FIELDS, Bound, Box, Condition, Fields, Layout, Located
from rankprint.model.messages import PLACEHOLDER, Message
from rankprint.model.outlines import ellipse
from rankprint.model.sizes import CARDS, Size

# Below this share of its own size, a layout is told that it is `small`.
_SMALL = 0.8
_MOST_PLANS = 256


def pieces_of(cards: Iterable[Card], context: DrawContext) -> list[Piece]:
    """Returns a piece for each card, grouped by kind in order of first appearance."""
    by_kind: dict[str, list[Card]] = {}
    for card in cards:
        by_kind.setdefault(card.kind, []).append(card)
    pieces: list[Piece] = []
    for kind, alike in by_kind.items():
        layout = context.game.layouts[kind]
        size = (context.options.card_size if layout.is_card else None) or layout.size
        pieces += map(FaceDrawer(layout, size, context).piece, alike)
    return pieces


def field_of(card: Card, name: str) -> Located | None:
    """Returns a field of the card with its place, or None if it is empty."""
    value = getattr(card, name) if name in CARD_FIELDS else card.extra.get(name)
    if not value:
        return None
    return Located(", ".join(card.tags) if name == "tags" else value, card.place_of(name))


class FaceDrawer:
    """Draws the cards of one kind. Cards that differ only in words and pictures share a plan."""

    def __init__(self, layout: Layout, size: Size, context: DrawContext) -> None:
        self.layout, self.context = layout, context
        scale = min(size.width_mm / layout.size.width_mm, size.height_mm / layout.size.height_mm)
        self.surface = Surface(size.width_mm * MM, size.height_mm * MM, scale, True, layout.round)
        self._painter = BoxPainter(layout.theme, self.surface)
        self._shared = {**context.fields, "small": Located(scale < _SMALL, layout.place)}
        self._own_fields = (*CARD_FIELDS, *layout.fields)
        own_words = (name for name, kind in layout.fields.items() if kind == "text")
        self._worded = {"text", "note", "id", "tags", *own_words}
        self._boxes = {"front": layout.front, "back": layout.back or ()}
        self._deciding = {s: _deciding(boxes, self._own_fields) for s, boxes in self._boxes.items()}
        self._plans: dict[tuple[object, ...], Plan] = {}
        roomier = layout.is_card and size.height_mm < CARDS["tarot"].height_mm
        self._remedy = ", or use --card-size tarot" if roomier else ""

    def piece(self, card: Card) -> Piece:
        size = self.surface.width, self.surface.height
        has_back, draw = self.layout.back is not None, partial(self.draw, card)
        return Piece(card.kind, card.id, *size, card.count, has_back, draw, self.layout.round)

    def draw(self, card: Card, side: Side) -> Face:
        options, plan = self.context.options, self._plan(card, side)
        canvas = Canvas(self.context, self._remedy)
        canvas.include(plan.art)
        items: list[Item] = []
        for step in plan.steps:
            if not isinstance(step, Slot):
                items.append(step)
            elif located := self._field(card, step.field):
                items += self._painter.paint(canvas, step.placed, located)
        canvas.blame(card.piece)
        if self.surface.round:
            rim = ellipse(self.surface.box.inset(-options.bleed_mm * MM))
            items = [Placed(Frame(0, 0, tuple(items)), clip=rim)]
        # A mark on its back would give a secret card away.
        canvas.needs_work |= card.untranslated and side == "front"
        if options.draft and canvas.needs_work:
            items += draft_mark(self.surface, self.context)
        if options.proof:
            items += proof_marks(self.surface, plan.boxes, self.context)
        return canvas.face(self.surface.width, self.surface.height, items)

    def draw_fields(self, fields: Fields, side: Side, piece: str) -> Face:
        """Draws a face from bare values, for a miniature. A wrong one is blamed on `piece`."""
        if "text" in fields:
            fields = {self.layout.text_field: fields["text"], **fields}
        return self._new_plan(fields, side, piece, slotted=()).art

    def _field(self, card: Card, name: str) -> Located | None:
        return field_of(card, "text" if name == self.layout.text_field else name)

    def _plan(self, card: Card, side: Side) -> Plan:
        tested, used = self._deciding[side]
        key = (
            side,
            *[is_set(self._field(card, name), name in self._worded) for name in tested],
            *[located.value if (located := self._field(card, name)) else None for name in used],
        )
        if plan := self._plans.get(key):
            return plan
        fields = {n: located for n in self._own_fields if (located := self._field(card, n))}
        plan = self._new_plan(fields, side, card.piece, self._own_fields)
        plan = plan._replace(steps=self._with_shared_art(plan.steps))
        # A wrong value has to be reported at every card that has it.
        if all(found.piece != card.piece for found in plan.art.diagnostics):
            if len(self._plans) >= _MOST_PLANS:
                self._plans.clear()
            self._plans[key] = plan
        return plan

    def _new_plan(self, fields: Fields, side: Side, piece: str, slotted: Sequence[str]) -> Plan:
        """Plans a face. A problem with one of `fields` is `piece`'s, and any other the kind's."""
        planner = Planner(Canvas(self.context, self._remedy), self._painter, self._worded)
        plan = planner.plan(self._boxes[side], {**self._shared, **fields}, slotted)
        own_places = {located.place for located in fields.values()}
        named = tuple(
            found.about(piece if found.place in own_places else self.layout.kind)
            for found in plan.art.diagnostics
        )
        return plan._replace(art=plan.art._replace(diagnostics=named))

    def _with_shared_art(self, steps: Sequence[Item | Slot]) -> list[Item | Slot]:
        """Joins the art between two slots into one frame, which a writer stores once."""
        shared: list[Item | Slot] = []
        for is_slot, run in groupby(steps, key=lambda step: isinstance(step, Slot)):
            if is_slot:
                shared += run
            else:
                art = tuple(step for step in run if not isinstance(step, Slot))
                shared.append(Placed(Frame(self.surface.width, self.surface.height, art, True)))
        return shared


def _deciding(boxes: Sequence[Box], own: Sequence[str]) -> tuple[list[str], list[str]]:
    """Returns the card's fields that shape its plan: by being set at all, and by their value."""
    every_box = [inner for outer in boxes for inner in outer.walk()]
    used = {name for box in every_box for name in _values_used(box)}
    tested = {on.field for box in every_box for on in _conditions(box)} - used
    return [name for name in own if name in tested], [name for name in own if name in used]


def _conditions(box: Box) -> list[Condition]:
    return [*box.conditions, *(on for on, _ in box.variants)]


def _values_used(box: Box) -> Iterator[str]:
    """Yields the fields whose value changes the box's art, not just what fills its slot."""
    yield from (on.field for on in _conditions(box) if on.equals is not None)
    for settings in (box.settings, *(new for _, new in box.variants)):
        yield from (value.field for value in settings.values() if isinstance(value, Bound))
    if isinstance(box.content, Bound) and box.kind == "shape":
        yield box.content.field
    for written in (box.content, *(value for item in box.each or () for value in item.values())):
        if isinstance(written, Located) and isinstance(written.value, Message):
            yield from PLACEHOLDER.findall(written.value.text)
