"""Makes pieces from cards and their layouts, and draws their faces."""

from collections.abc import Iterable, Sequence
from functools import cached_property, partial
from itertools import groupby
from typing import NamedTuple

from rankprint.draw.box_painter import BoxPainter
from rankprint.draw.canvas import Canvas
from rankprint.draw.conditions import deciding_fields, is_set
from rankprint.draw.context import DrawContext, SetTexts
from rankprint.draw.face_plans import BoxFrame, Plan, Planner, Slot
from rankprint.draw.geometry import Surface
from rankprint.draw.judge import Filling, Judge, Memory
from rankprint.draw.layers import Layer
from rankprint.draw.overlays import draft_mark, proof_marks
from rankprint.model.frames import MM, Face, Frame, Item, Piece, Placed, Rect, Side, TextRun
from rankprint.model.game import Card
from rankprint.model.guessed_fields import drawn_despite_guesses
from rankprint.model.layout import (
    CARD_FIELDS,
    DERIVED_FIELDS,
    WORDS,
    Fields,
    Layout,
    Located,
    PictureFile,
)
from rankprint.model.outlines import hexagon, mirrored, stretched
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
        pieces += map(drawer_for(kind, context).piece, alike)
    return pieces


def drawer_for(kind: str, context: DrawContext) -> "FaceDrawer":
    """Returns the drawer of a kind, at the size at which it is printed."""
    layout = context.game.layouts[kind]
    size = (context.options.card_size if layout.is_card else None) or layout.size
    return FaceDrawer(layout, size, context)


def surface_of(layout: Layout, size: Size, side: Side = "front") -> Surface:
    """Returns a piece of this size. Its back is cut as the mirror image of its front."""
    scale, most = sorted(
        (size.width_mm / layout.size.width_mm, size.height_mm / layout.size.height_mm)
    )
    box = Rect(0, 0, size.width_mm * MM, size.height_mm * MM)
    cut = stretched(layout.cut, box) if layout.cut else None
    cut = cut or (hexagon(box) if layout.shape == "hexagon" else None)
    if cut and side == "back":
        cut = mirrored(cut, box.width)
    shape = layout.shape if cut else ""
    return Surface(box.width, box.height, scale, True, layout.round, cut, shape, most / scale)


def field_of(card: Card, name: str) -> Located | None:
    """Returns a field of the card with its place, or None if it is empty."""
    value = getattr(card, name) if name in CARD_FIELDS else card.extra.get(name)
    if not value:
        return None
    return Located(", ".join(card.tags) if name == "tags" else value, card.place_of(name))


class _SharedPlan(NamedTuple):
    plan: Plan
    steps: Sequence[Placed | Slot]
    """The art between two slots is one frame, which a writer stores once."""
    judge: Judge


class FaceDrawer:
    """Draws the cards of one kind. Cards that differ only in words and pictures share a plan."""

    def __init__(self, layout: Layout, size: Size, context: DrawContext) -> None:
        self.layout, self.context = layout, context
        self._boxes = {"front": layout.front, "back": layout.back or ()}
        words = layout.vocabulary, layout.rich_fields, layout.text_field
        sides: tuple[Side, ...] = ("front", "back")
        self._painters = {
            side: BoxPainter(
                layout.theme,
                surface_of(layout, size, side),
                None,
                *words,
                is_finished_art=layout.kind == "images",
            )
            for side in sides
        }
        self.surface = self._painters["front"].surface
        small = Located(self.surface.scale < _SMALL, layout.place)
        shared = {**context.fields, "small": small}
        self._shared = {name: shared[name] for name in shared.keys() - layout.fields.keys()}
        self._derived = layout.shown.intersection(DERIVED_FIELDS).difference(layout.fields)
        self._own_fields = (*CARD_FIELDS, *layout.fields, *self._derived)
        own_words = (name for name, kind in layout.fields.items() if kind in WORDS)
        self._worded = {"text", "note", "id", "tags", *own_words}
        self._deciding = {
            side: deciding_fields(boxes, self._own_fields, self._derived & {"number"})
            for side, boxes in self._boxes.items()
        }
        self._plans: dict[tuple[object, ...], _SharedPlan] = {}
        self._memory: Memory = {}
        roomier = layout.is_card and size.height_mm < CARDS["tarot"].height_mm
        self._remedy = ", or use --card-size tarot" if roomier else ""

    def piece(self, card: Card) -> Piece:
        layout = self.layout
        return Piece(
            kind=card.kind,
            id=card.id,
            width=self.surface.width,
            height=self.surface.height,
            count=card.count,
            has_back=layout.back is not None,
            draw=partial(drawn_despite_guesses, self.draw, card),
            round=layout.round,
            cut=self.surface.cut,
            shape=layout.shape,
            sheet=layout.sheet,
            sheet_group=layout.sheet_group,
        )

    def draw(self, card: Card, side: Side) -> Face:
        (plan, steps, judge), painter = self._plan(card, side), self._painters[side]
        piece = card.piece
        canvas = self._canvas_for(piece)
        canvas.include(plan.art)
        ready = self.context.set_ahead.pop((piece, side), dict)()
        items: list[Item] = []
        filled = {}
        for step in steps:
            if isinstance(step, Placed):
                items.append(step)
                continue
            placed, names, position = step
            own = {name: found for name in names if (found := self._field(card, name))}
            if (own or placed.passages) and (
                drawn := ready.get(position)
                or painter.paint(canvas, placed, {**placed.fields, **own})
            ):
                items += placed.finished(drawn)
                filled[position] = Filling(drawn, own)
        if hidden := judge.findings(filled):
            canvas.report.add(*hidden)
        canvas.blame(piece)
        # A mark on its back would give a secret card away.
        canvas.needs_work |= card.untranslated and side == "front"
        return canvas.face(
            self.surface.width,
            self.surface.height,
            self._cut_out(canvas, items, painter.surface, plan),
        )

    def set_texts(self, card: Card, side: Side) -> SetTexts:
        """Returns those of a face's texts that are words alone and have no problem."""
        texts = {}
        for step in self._plan(card, side).steps:
            if isinstance(step, Placed) or step.placed.box.kind != "text":
                continue
            placed, names, position = step
            canvas = self._canvas_for(card.piece)
            own = {name: found for name in names if (found := self._field(card, name))}
            items = self._painters[side].paint(canvas, placed, {**placed.fields, **own})
            is_sound = not (canvas.needs_work or canvas.report.diagnostics)
            if is_sound and all(type(item) is TextRun for item in items):
                texts[position] = items
        return texts

    def _canvas_for(self, piece: str) -> Canvas:
        canvas = Canvas(self.context, self._remedy)
        canvas.second = self.context.game.words.second.get(piece, {})
        return canvas

    def _cut_out(
        self, canvas: Canvas, items: list[Item], surface: Surface, plan: Plan
    ) -> list[Item]:
        """Returns the items within the piece's outline, with what --draft and --proof add."""
        options = self.context.options
        if surface.round or surface.cut:
            items = [Placed(Frame(0, 0, tuple(items)), clip=surface.outline(options.bleed_mm * MM))]
        marks = draft_mark(surface, self.context) if options.draft and canvas.needs_work else []
        if options.proof:
            marks += proof_marks(surface, (step.placed for step in plan.steps), self.context)
        if marks and surface.cut:
            # Shaped pieces may nest, so even a mark must not reach into the corners of its box.
            marks = [Placed(Frame(0, 0, tuple(marks)), clip=surface.outline(options.bleed_mm * MM))]
        return items + marks

    def placed_boxes(self, card: Card, side: Side) -> Sequence[BoxFrame]:
        """Returns where each box and group lies on this card, from back to front."""
        return self._plan(card, side).plan.frames

    def draw_fields(self, fields: Fields, side: Side, piece: str) -> Face:
        """Draws a face from bare values, for a miniature. A wrong one is blamed on `piece`."""
        if "text" in fields:
            fields = {self.layout.text_field: fields["text"], **fields}
        card_id = fields["id"].text if "id" in fields else self._id_of_namesake(fields)
        picture, place = fields["picture"].value if "picture" in fields else None, self.layout.place
        derived = {n: Located(self._derive(n, card_id, picture), place) for n in self._derived}
        return self._new_plan({**derived, **fields}, side, piece, slotted=()).art

    def _id_of_namesake(self, fields: Fields) -> str:
        """Returns the id of the card that has a sample's text, whose number the sample shows."""
        name = self.layout.text_field
        if "number" not in self._derived or name not in fields:
            return ""
        say = Canvas(self.context).say
        cards = (card for card in self.context.game.cards if card.kind == self.layout.kind)
        texts = ((card.id, say(text).text) for card in cards if (text := self._field(card, name)))
        wanted = say(fields[name]).text
        return next((card_id for card_id, text in texts if text == wanted), "")

    def _field(self, card: Card, name: str) -> Located | None:
        if name in self._derived:
            return Located(self._derive(name, card.id, card.picture), card.place)
        return field_of(card, "text" if name == self.layout.text_field else name)

    def _derive(self, name: str, card_id: str, picture: object) -> str | bool:
        if name == "photo":
            return isinstance(picture, PictureFile) and picture.path.suffix.lower() != ".svg"
        return str(self._numbers.get(card_id, 1) if name == "number" else len(self._numbers))

    @cached_property
    def _numbers(self) -> dict[str, int]:
        """Counts all of the kind's cards, so that a reprint of a few keeps their numbers."""
        cards = (c for c in self.context.game.cards if c.kind == self.layout.kind and c.count)
        return {card.id: number for number, card in enumerate(cards, 1)}

    def _plan(self, card: Card, side: Side) -> _SharedPlan:
        tested, used = self._deciding[side]
        key = (
            side,
            *[is_set(self._field(card, name), name in self._worded) for name in tested],
            *[located.value if (located := self._field(card, name)) else None for name in used],
        )
        if shared := self._plans.get(key):
            return shared
        # Every card has another number, so a plan is told it only if it has to be.
        untold = self._derived & {"number"} - {*tested, *used}
        names = (name for name in self._own_fields if name not in untold)
        fields = {name: located for name in names if (located := self._field(card, name))}
        plan = self._new_plan(fields, side, card.piece, self._own_fields)
        judge = Judge(plan.steps, self._painters[side].surface, self.layout, self._memory)
        shared = _SharedPlan(plan, self._with_shared_art(plan.steps), judge)
        # A wrong value has to be reported at every card that has it.
        if all(found.piece != card.piece for found in plan.art.diagnostics):
            if len(self._plans) >= _MOST_PLANS:
                self._plans.clear()
            self._plans[key] = shared
        return shared

    def _new_plan(self, fields: Fields, side: Side, piece: str, slotted: Sequence[str]) -> Plan:
        """Plans a face. A problem with one of `fields` is `piece`'s, and any other the kind's."""
        planner = Planner(Canvas(self.context, self._remedy), self._painters[side], self._worded)
        plan = planner.plan(self._boxes[side], {**self._shared, **fields}, slotted)
        if not plan.art.diagnostics:
            return plan
        own_places = {located.place for located in fields.values()} - {self.layout.place}
        boxes = (inner for outer in self._boxes[side] for inner in outer.walk())
        filled_in = {box.name for box in boxes if fields.keys() & set(box.placeholders)}
        named = []
        for found in plan.art.diagnostics:
            is_own = found.place in own_places or (
                found.box in filled_in and found.code != "unknown-font"
            )
            named.append(found.about(piece if is_own else self.layout.kind))
        return plan._replace(art=plan.art._replace(diagnostics=tuple(named)))

    def _with_shared_art(self, steps: Sequence[Layer | Slot]) -> list[Placed | Slot]:
        shared: list[Placed | Slot] = []
        for _, run in groupby(steps, key=type):
            art: list[Item] = []
            for step in run:
                if isinstance(step, Slot):
                    shared.append(step)
                else:
                    art += step.placed.finished(step.items)
            if art:
                shared.append(
                    Placed(Frame(self.surface.width, self.surface.height, tuple(art), True))
                )
        return shared
