"""Turns boxes into a plan: art that many cards share, and slots for what each card says."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from rankprint.draw.box_painter import BoxPainter, PlacedBox
from rankprint.draw.canvas import Canvas
from rankprint.draw.conditions import holds
from rankprint.draw.geometry import STILL, Motion, cells, placed_in
from rankprint.draw.low_ink import thrifty
from rankprint.model.box_style import INHERITED, SETTINGS, BadValue, BoxStyle
from rankprint.model.frames import MM, Face, Item, Rect
from rankprint.model.layout import Bound, Box, Fields, Settings


class Slot(NamedTuple):
    """A box that each card fills with a field of its own."""

    field: str
    placed: PlacedBox


class Plan(NamedTuple):
    steps: Sequence[Item | Slot]
    """From back to front."""
    boxes: Sequence[PlacedBox]
    art: Face
    """The face with every slot left empty."""


class _Cell(NamedTuple):
    """The piece, or one cell of a group, with what it hands down to the boxes in it."""

    rect: Rect
    motion: Motion
    style: BoxStyle
    fields: Fields
    slotted: frozenset[str]


class Planner:
    """Makes one plan."""

    def __init__(self, canvas: Canvas, painter: BoxPainter, worded: Collection[str] = ()) -> None:
        """The fields in `worded` are never a yes or a no."""
        self._canvas, self._painter, self._worded = canvas, painter, worded
        self._surface = painter.surface
        self._ink = painter.theme.colours.get("ink", "#000000")
        self._steps: list[Item | Slot] = []
        self._boxes: list[PlacedBox] = []

    def plan(self, boxes: Sequence[Box], fields: Fields, slotted: Collection[str] = ()) -> Plan:
        """Returns the plan, in which the fields in `slotted` are left for later."""
        outer = BoxStyle(font=self._painter.theme.font, colour=self._ink)
        self._add_all(boxes, _Cell(self._surface.box, STILL, outer, fields, frozenset(slotted)))
        items = (step for step in self._steps if not isinstance(step, Slot))
        art = self._canvas.face(self._surface.width, self._surface.height, items)
        return Plan(self._steps, self._boxes, art)

    def _add_all(self, boxes: Sequence[Box], within: _Cell) -> None:
        parent, moved, outer, fields, slotted = within
        mirrored = outer.mirror and self._canvas.context.typesetter.right_to_left
        for box in (box for box in boxes if holds(box.conditions, fields, self._worded)):
            style = self._style(box, outer, fields)
            rect = placed_in(parent, style, self._surface.scale, mirrored)
            turn = -style.turn if mirrored else style.turn
            motion = moved.turned_about(rect, turn) if turn else moved
            if box.kind != "boxes":
                self._add(box, _Cell(rect, motion, style, fields, slotted))
                continue
            each = box.each if box.each is not None else ({},)
            gap = style.gap * MM * self._surface.scale
            grid = cells(rect, len(each), style.columns, gap, mirrored and style.mirror)
            for item, cell in zip(each, grid, strict=True):
                inner = _Cell(cell, motion, style, {**fields, **item}, slotted.difference(item))
                self._add_all(box.children, inner)

    def _add(self, box: Box, cell: _Cell) -> None:
        rect, motion, style, fields, slotted = cell
        if self._canvas.context.options.low_ink:
            style = thrifty(style, self._ink)
        if box.kind in ("text", "qr"):
            rect = self._surface.safe_part(rect, motion)
        if box.kind == "text":
            style = self._canvas.with_known_font(style, box.place)
            self._canvas.blame(box=box.name)
        content = box.content
        # Only the layout's own words have placeholders; a title with braces is just text.
        placed = PlacedBox(box, style, rect, motion, {} if isinstance(content, Bound) else fields)
        self._boxes.append(placed)
        if isinstance(content, Bound):
            if content.field in slotted and box.kind != "shape":
                self._steps.append(Slot(content.field, placed))
                return
            content = fields.get(content.field)
        if content and content.value:
            self._steps += self._painter.paint(self._canvas, placed, content)

    def _style(self, box: Box, outer: BoxStyle, fields: Fields) -> BoxStyle:
        settings: dict[str, Any] = {name: getattr(outer, name) for name in INHERITED}
        variants = (new for on, new in box.variants if holds([on], fields, self._worded))
        for layer in (box.settings, *variants):
            settings |= self._bound(box, layer, fields)
        style = BoxStyle(**settings)
        smallest = min(style.min_size, style.size)
        size = max(round(style.size * self._surface.scale * 4) / 4, smallest)
        return style if size == style.size else style._replace(size=size)

    def _bound(self, box: Box, settings: Settings, fields: Fields) -> dict[str, object]:
        """Returns the settings, with the value of its field for each one that is bound."""
        values = {}
        for name, value in settings.items():
            if not isinstance(value, Bound):
                values[name] = value
            elif (located := fields.get(value.field)) and (text := self._canvas.say(located).text):
                try:
                    values[name] = SETTINGS[name].parse(text, self._painter.theme)
                except BadValue as bad:
                    self._canvas.reject(value.field, located.place, text, bad)
                    self._canvas.blame(box=box.name)
        return values
