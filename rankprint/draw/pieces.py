"""A layout and a card make a piece."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, partial
from itertools import groupby

from rankprint.draw.context import DrawContext
from rankprint.draw.face_plans import Plan, Planner, Slot, is_set
from rankprint.draw.geometry import Surface
from rankprint.draw.overlays import draft_mark, proof_marks
from rankprint.model.frames import MM, Frame, Item, Piece, Placed, Side
from rankprint.model.game import Card
from rankprint.model.layout import CARD_FIELDS, Bound, Box, Layout, Located
from rankprint.model.messages import PLACEHOLDER, Message
from rankprint.model.outlines import ellipse
from rankprint.model.sizes import CARDS, Size

# Below this share of its own size, a layout is told that it is `small`.
_SMALL = 0.8
_MOST_PLANS = 256


def pieces_of(cards: Iterable[Card], context: DrawContext) -> list[Piece]:
    """Grouped by kind, in order of first appearance."""
    by_kind: dict[str, list[Card]] = {}
    for card in cards:
        by_kind.setdefault(card.kind, []).append(card)
    pieces = []
    for kind, alike in by_kind.items():
        layout = context.game.layouts[kind]
        size = (context.options.card_size if layout.is_card else None) or layout.size
        faces = FaceDrawer(layout, size, context)
        width, height, has_back = faces.surface.width, faces.surface.height, layout.back is not None
        pieces += [
            Piece(
                kind, c.id, width, height, c.count, has_back, partial(faces.draw, c), layout.round
            )
            for c in alike
        ]
    return pieces


def field_of(card: Card, name: str) -> Located | None:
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
        self._own_fields = (*CARD_FIELDS, *layout.fields)
        own_words = (name for name, kind in layout.fields.items() if kind == "text")
        self._worded = {"text", "note", "id", "tags", *own_words}
        self._boxes = {"front": layout.front, "back": layout.back or ()}
        self._plans: dict[tuple[object, ...], Plan] = {}
        roomier = layout.is_card and size.height_mm < CARDS["tarot"].height_mm
        self._remedy = ", or use --card-size tarot" if roomier else ""

    @cached_property
    def _deciding(self) -> dict[str, tuple[list[str], list[str]]]:
        return {side: _deciding(boxes, self._own_fields) for side, boxes in self._boxes.items()}

    def draw(self, card: Card, side: Side) -> Frame:
        context = self.context
        plan = self._plan(card, side)
        flaws = context.flaws
        items: list[Item] = []
        for step in plan.steps:
            if not isinstance(step, Slot):
                items.append(step)
            elif located := self._field(card, step.field):
                items += step.draw(located)
        if self.surface.round:
            rim = ellipse(self.surface.box.inset(-context.options.bleed_mm * MM))
            items = [Placed(Frame(0, 0, tuple(items)), clip=rim)]
        if context.options.draft:
            # A mark on its back would give a secret card away.
            is_untranslated = card.untranslated and side == "front"
            if plan.flawed or is_untranslated or context.flaws > flaws:
                items += draft_mark(self.surface, context)
        if context.options.proof:
            items += proof_marks(self.surface, plan, context)
        return Frame(self.surface.width, self.surface.height, tuple(items))

    def draw_fields(self, fields: Mapping[str, Located], side: Side) -> Frame:
        """A face for values that belong to no card, as a rulebook's samples do."""
        if "text" in fields:
            fields = {self.layout.text_field: fields["text"], **fields}
        plan = self._new_plan(fields, side, slotted=())
        items = tuple(step for step in plan.steps if not isinstance(step, Slot))
        return Frame(self.surface.width, self.surface.height, items)

    def _field(self, card: Card, name: str) -> Located | None:
        return field_of(card, "text" if name == self.layout.text_field else name)

    def _plan(self, card: Card, side: Side) -> Plan:
        tested, used = self._deciding[side]
        key = (
            side,
            *[is_set(self._field(card, name), name in self._worded) for name in tested],
            *[located.value if (located := self._field(card, name)) else None for name in used],
        )
        plan = self._plans.get(key)
        # A wrong value has to be reported at every card that has it.
        if plan is None or (plan.flawed and used):
            fields = {n: located for n in self._own_fields if (located := self._field(card, n))}
            plan = self._new_plan(fields, side, self._own_fields)
            plan.steps = self._with_shared_art(plan.steps)
            if len(self._plans) >= _MOST_PLANS:
                self._plans.clear()
            self._plans[key] = plan
        return plan

    def _new_plan(self, fields: Mapping[str, Located], side: Side, slotted: Sequence[str]) -> Plan:
        small = Located("true" * (self.surface.scale < _SMALL), self.layout.place)
        planner = Planner(
            self.context, self.layout.theme, self.surface, slotted, None, self._remedy, self._worded
        )
        return planner.plan(self._boxes[side], {**self.context.fields, "small": small, **fields})

    def _with_shared_art(self, steps: list[Item | Slot]) -> list[Item | Slot]:
        shared: list[Item | Slot] = []
        for is_slot, run in groupby(steps, key=lambda step: isinstance(step, Slot)):
            if is_slot:
                shared += run
            else:
                art = tuple(step for step in run if not isinstance(step, Slot))
                shared.append(Placed(Frame(self.surface.width, self.surface.height, art, True)))
        return shared


def _deciding(boxes: Sequence[Box], own: Sequence[str]) -> tuple[list[str], list[str]]:
    """The card's fields that shape its plan: by being set at all, and by their value."""
    tested: set[str] = set()
    used: set[str] = set()
    for box in (inner for outer in boxes for inner in outer.walk()):
        for condition in (*box.conditions, *(on for on, _ in box.variants)):
            (tested if condition.equals is None else used).add(condition.field)
        for settings in (box.settings, *(new for _, new in box.variants)):
            used.update(value.field for value in settings.values() if isinstance(value, Bound))
        if isinstance(box.content, Bound) and box.kind == "shape":
            used.add(box.content.field)
        written = [box.content, *(located for item in box.each or () for located in item.values())]
        for located in written:
            if isinstance(located, Located) and isinstance(located.value, Message):
                used.update(PLACEHOLDER.findall(located.value.text))
    return [name for name in own if name in tested - used], [name for name in own if name in used]
