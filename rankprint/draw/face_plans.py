"""Turns boxes into a plan: art that many cards share, and slots for what each card says."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from rankprint.draw.box_painter import BoxPainter, PlacedBox
from rankprint.draw.canvas import Canvas
from rankprint.draw.conditions import holds, number_in
from rankprint.draw.geometry import STILL, Motion, cells, placed_in
from rankprint.draw.layers import Layer
from rankprint.draw.low_ink import thrifty
from rankprint.load.layouts.boxes import MOST_BOXES, counted_items, drawn_count
from rankprint.model.box_style import INHERITED, SETTINGS, BadValue, BoxStyle, FontName
from rankprint.model.frames import MM, Face, Rect
from rankprint.model.layout import Bound, Box, Fields, FilePattern, Settings
from rankprint.model.outlines import Point


class Slot(NamedTuple):
    """A box that each card fills with fields of its own."""

    placed: PlacedBox
    fields: tuple[str, ...]
    position: int
    """Its place among the steps of its plan."""


class BoxFrame(NamedTuple):
    """Where a box lies as it was written, in points, before the safe area cuts it down."""

    path: tuple[str, ...]
    """The names of the groups that it lies in, and then its own."""
    rect: Rect
    """Before any turning."""
    turn: float
    """Degrees clockwise, with those of its groups."""
    parent: Rect
    """What its place is measured in."""
    centre: Point
    """Where its middle lands, which differs from that of `rect` inside a turned group."""


class Plan(NamedTuple):
    steps: Sequence[Layer | Slot]
    """From back to front."""
    frames: Sequence[BoxFrame]
    """Every box and group that is drawn, once however often it is repeated."""
    art: Face
    """The face with every slot left empty."""


class _Cell(NamedTuple):
    """The piece, or one cell of a group, with what it hands down to the boxes in it."""

    path: tuple[str, ...]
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
        self._steps: list[Layer | Slot] = []
        self._frames: dict[tuple[str, ...], BoxFrame] = {}
        self._repeated = 0

    def plan(self, boxes: Sequence[Box], fields: Fields, slotted: Collection[str] = ()) -> Plan:
        """Returns the plan, in which the fields in `slotted` are left for later."""
        outer = BoxStyle(font=self._painter.theme.font, colour=self._ink)
        self._add_all(boxes, _Cell((), self._surface.box, STILL, outer, fields, frozenset(slotted)))
        layers = (step for step in self._steps if isinstance(step, Layer))
        items = (item for layer in layers for item in layer.placed.finished(layer.items))
        art = self._canvas.face(self._surface.width, self._surface.height, items)
        return Plan(self._steps, list(self._frames.values()), art)

    def _add_all(self, boxes: Sequence[Box], within: _Cell) -> None:
        _, parent, moved, outer, fields, slotted = within
        mirrored = outer.mirror and self._canvas.context.typesetter.right_to_left
        inherited = {name: getattr(outer, name) for name in INHERITED}
        for box in (box for box in boxes if holds(box.conditions, fields, self._worded)):
            written = self._settings(box, fields)
            settings = inherited | written
            settings["opacity"] = outer.opacity * settings.get("opacity", 1)
            style, path = self._scaled(settings), (*within.path, box.name)
            rect = placed_in(parent, style, self._surface.scale, mirrored)
            turn = -style.turn if mirrored else style.turn
            motion = moved.turned_about(rect, turn) if turn else moved
            centre = motion.of(rect.x + rect.width / 2, rect.y + rect.height / 2)
            self._frames.setdefault(path, BoxFrame(path, rect, motion.turn, parent, centre))
            if box.kind != "boxes":
                self._add(box, settings, _Cell(path, rect, motion, style, fields, slotted))
                continue
            each, gap = self._repeats(box, fields), style.gap * MM * self._surface.scale
            align = written.get("align", "start") if isinstance(box.each, Bound) else "start"
            grid = cells(rect, len(each), style.columns, gap, mirrored and style.mirror, align)
            for item, cell in zip(each, grid, strict=True):
                own = {**fields, **item}
                self._add_all(
                    box.children, _Cell(path, cell, motion, style, own, slotted.difference(item))
                )

    def _repeats(self, box: Box, fields: Fields) -> Sequence[Fields]:
        """Returns the fields of each of a group's cells."""
        if not isinstance(box.each, Bound):
            return ({},) if box.each is None else box.each
        if not (located := fields.get(box.each.field)):
            return ()
        text = self._canvas.say(located).text
        count, each = number_in(text), max(sum(map(drawn_count, box.children)), 1)
        most = (MOST_BOXES - self._repeated) // each
        if count is None or not count.is_integer() or not 0 <= count <= most:
            hint = f'"{box.name}" repeats that often; "when" can leave it out for other values'
            bad = BadValue(f"a whole number from 0 to {most:,}", hint)
            self._canvas.reject(box.each.field, located.place, text, bad)
            self._canvas.blame(box=box.name)
            return ()
        self._repeated += int(count) * each
        return counted_items(int(count), located.place)

    def _add(self, box: Box, settings: Mapping[str, Any], cell: _Cell) -> None:
        path, rect, motion, style, fields, slotted = cell
        if box.kind in ("text", "qr"):
            rect = self._surface.safe_part(rect, motion)
        parts = [part for part in box.children if holds(part.conditions, fields, self._worded)]
        needed = {name for part in parts or [box] for name in part.content_fields}
        given = {name: fields[name] for name in needed if name in fields}
        placed = self._printable(PlacedBox(box, path, style, rect, motion, given))
        for part in parts:
            own = self._scaled({**settings, **self._settings(part, fields)})
            passage = self._printable(PlacedBox(part, path, own, rect, motion, given))
            placed = placed._replace(passages=(*placed.passages, passage))
        later = needed & slotted
        # The layout's own words are art, unless they need what the plan was not told.
        is_open = parts or isinstance(box.content, Bound | FilePattern) or later - given.keys()
        if later and is_open and box.kind != "shape":
            shared = {name: value for name, value in given.items() if name not in later}
            self._steps.append(
                Slot(placed._replace(fields=shared), tuple(sorted(later)), len(self._steps))
            )
        else:
            self._steps.append(Layer(placed, self._painter.paint(self._canvas, placed, given)))

    def _printable(self, placed: PlacedBox) -> PlacedBox:
        """Returns the box with the ink that this printing allows, and a font that it has."""
        style, is_text = placed.style, placed.box.kind == "text"
        if self._canvas.context.options.low_ink:
            style = thrifty(style, self._ink, on_solid=is_text and self._is_on_solid(placed))
        if is_text:
            style = self._canvas.with_known_font(style, placed.box.place)
            self._canvas.blame(box=placed.box.name)
        return placed._replace(style=style)

    def _is_on_solid(self, placed: PlacedBox) -> bool:
        """Returns whether what lies right behind the middle of a box keeps its fill in low ink."""
        x, y, width, height = placed.rect
        middle = placed.motion.of(x + width / 2, y + height / 2)
        for step in reversed(self._steps):
            if isinstance(step, Layer) and step.placed.style.fill and step.paint_at(*middle):
                return step.placed.style.solid
        return False

    def _scaled(self, settings: Mapping[str, Any]) -> BoxStyle:
        style = BoxStyle(**settings)
        smallest = min(style.min_size, style.size)
        size = max(round(style.size * self._surface.scale * 4) / 4, smallest)
        return style if size == style.size else style._replace(size=size)

    def _settings(self, box: Box, fields: Fields) -> dict[str, Any]:
        settings = self._bound(box, box.settings, fields)
        for on, changes in box.variants:
            if holds([on], fields, self._worded):
                settings |= self._bound(box, changes, fields)
        return settings

    def _bound(self, box: Box, settings: Settings, fields: Fields) -> dict[str, object]:
        """Returns the settings, with the value of its field for each one that is bound."""
        values = {}
        for name, value in settings.items():
            if not isinstance(value, Bound):
                values[name] = value
            elif (located := fields.get(value.field)) and (text := self._canvas.say(located).text):
                try:
                    parsed = SETTINGS[name].parse(text, self._painter.theme)
                    values[name] = FontName.at(text, located.place) if name == "font" else parsed
                except BadValue as bad:
                    self._canvas.reject(value.field, located.place, text, bad)
                    self._canvas.blame(box=box.name)
        return values
