"""Turns boxes into a plan: art that many cards share, and slots for what each card says."""

from collections import ChainMap
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rankprint.diagnostics import Place, did_you_mean
from rankprint.draw.context import DrawContext
from rankprint.draw.geometry import STILL, Motion, Surface, cells, placed_in, stretched
from rankprint.draw.low_ink import thrifty
from rankprint.model.box_style import (
    INHERITED,
    SETTINGS,
    BadValue,
    BoxStyle,
    Theme,
    lightness,
    tinted,
)
from rankprint.model.frames import MM, Frame, Item, Outline, Placed, Rect, Shape
from rankprint.model.layout import Bound, Box, Condition, Emoji, Located, PictureFile, Settings
from rankprint.model.messages import ResolvedText
from rankprint.model.outlines import ellipse, polyline, rectangle

Fields = Mapping[str, Located]
_PAPER = "#ffffff"
# Spreadsheets save a false cell in their own language.
_UNSET = ("", "false", "no", "off", "falsch", "faux", "falso", "onwaar")


class Slot(NamedTuple):
    field: str
    draw: Callable[[Located], Sequence[Item]]


@dataclass
class Plan:
    steps: list[Item | Slot] = field(default_factory=list)
    flawed: bool = False
    boxes: list[tuple[str, Rect, Motion]] = field(default_factory=list)
    """What a proof outlines."""


def is_set(located: Located | None, is_words: bool = False) -> bool:
    """A card that says "No" has a text all the same."""
    if located is None or is_words:
        return located is not None
    return not (isinstance(located.value, str) and located.value.lower() in _UNSET)


def holds(conditions: Iterable[Condition], fields: Fields, worded: Collection[str] = ()) -> bool:
    def is_met(condition: Condition) -> bool:
        located = fields.get(condition.field)
        if condition.equals is None:
            return is_set(located, condition.field in worded)
        written = located.value.casefold() if located and isinstance(located.value, str) else ""
        values = written.split(", ") if condition.field == "tags" else [written]
        return condition.equals.casefold() in values

    return all(is_met(condition) == condition.wanted for condition in conditions)


@dataclass
class Planner:
    context: DrawContext
    theme: Theme
    surface: Surface
    slotted: Collection[str] = ()
    """The fields whose text and pictures are left for later."""
    miniature: Callable[[Located, Rect], Sequence[Item]] | None = None
    remedy: str = ""
    """What else, besides cutting, would make a text fit."""
    worded: Collection[str] = ()
    """The fields that hold words, and so are never a yes or a no."""

    def plan(self, boxes: Sequence[Box], fields: Fields) -> Plan:
        plan, flaws = Plan(), self.context.flaws
        ink = self.theme.colours.get("ink", "#000000")
        outer = BoxStyle(font=self.theme.font, colour=ink)
        self._add(plan, boxes, self.surface.box, STILL, outer, ChainMap({}, dict(fields)))
        plan.flawed = self.context.flaws > flaws
        return plan

    def _add(
        self,
        plan: Plan,
        boxes: Sequence[Box],
        parent: Rect,
        moved: Motion,
        outer: BoxStyle,
        fields: ChainMap[str, Located],
    ) -> None:
        mirrored = outer.mirror and self.context.typesetter.right_to_left
        for box in (box for box in boxes if holds(box.conditions, fields, self.worded)):
            style = self._style(box, outer, fields)
            rect = placed_in(parent, style, self.surface.scale, mirrored)
            turn = -style.turn if mirrored else style.turn
            motion = moved.turned_about(rect, turn) if turn else moved
            if box.kind == "boxes":
                each = box.each if box.each is not None else ({},)
                gap = style.gap * MM * self.surface.scale
                grid = cells(rect, len(each), style.columns, gap, mirrored and style.mirror)
                for item, cell in zip(each, grid, strict=True):
                    inner = ChainMap({**fields.maps[0], **item}, fields.maps[1])
                    self._add(plan, box.children, cell, motion, style, inner)
                continue
            if box.kind in ("text", "qr"):
                rect = self.surface.safe_part(rect, motion)
            plan.boxes.append((box.name, rect, motion))
            draw = self._drawer(box, style, rect, motion, fields)
            content = box.content
            if isinstance(content, Bound):
                is_own = content.field in self.slotted and content.field not in fields.maps[0]
                if is_own and box.kind != "shape":
                    plan.steps.append(Slot(content.field, draw))
                    continue
                content = fields.get(content.field)
            if content and content.value:
                plan.steps += draw(content)

    def _style(self, box: Box, outer: BoxStyle, fields: Fields) -> BoxStyle:
        settings: dict[str, Any] = {name: getattr(outer, name) for name in INHERITED}
        variants = (new for on, new in box.variants if holds([on], fields, self.worded))
        for layer in (box.settings, *variants):
            settings |= self._bound(layer, fields)
        style = BoxStyle(**settings)
        smallest = min(style.min_size, style.size)
        size = max(round(style.size * self.surface.scale * 4) / 4, smallest)
        return style if size == style.size else style._replace(size=size)

    def _bound(self, settings: Settings, fields: Fields) -> dict[str, object]:
        values = {}
        for name, value in settings.items():
            if not isinstance(value, Bound):
                values[name] = value
            elif (located := fields.get(value.field)) and (text := self.context.say(located).text):
                try:
                    values[name] = SETTINGS[name].parse(text, self.theme)
                except BadValue as bad:
                    self._reject(value.field, located.place, text, bad)
        return values

    def _reject(self, what: str, place: Place, text: str, bad: BadValue) -> None:
        self.context.flaws += 1
        message = f'{what} must be {bad.expected}, but it is "{text}"'
        self.context.report.error("bad-value", place, message, bad.hint)

    def _drawer(
        self, box: Box, style: BoxStyle, rect: Rect, motion: Motion, fields: Fields
    ) -> Callable[[Located], Sequence[Item]]:
        context = self.context
        if context.options.low_ink:
            style = thrifty(style, self.theme.colours.get("ink", "#000000"))
        if isinstance(box.content, Bound):
            # Only the layout's own words have placeholders; a title with braces is just text.
            fields = {}
        if box.kind == "text":
            text_style = context.text_style(style, box.place)
            subject = f"the {box.content.field if isinstance(box.content, Bound) else 'text'}"
            return lambda located: motion.applied(
                context.text(
                    _text_of(located, context, fields),
                    text_style,
                    style,
                    rect,
                    subject,
                    self.remedy,
                )
            )
        if box.kind == "qr":
            return lambda located: motion.applied(
                context.qr(_text_of(located, context, fields), rect)
            )
        if box.kind == "picture":
            return lambda located: motion.applied(self._picture(located, style, rect, motion))
        if box.kind == "sample":
            return lambda located: motion.applied(
                self.miniature(located, rect) if self.miniature else ()
            )
        return lambda located: motion.applied(self._shape(located, style, rect, motion))

    def _picture(
        self, located: Located, style: BoxStyle, rect: Rect, motion: Motion
    ) -> Sequence[Item]:
        if not isinstance(located.value, Emoji | PictureFile):
            bad = BadValue("a picture", 'give its field the type "picture" in the layout')
            self._reject("this field", located.place, self.context.say(located).text, bad)
            return ()
        is_file = isinstance(located.value, PictureFile)
        if is_file and style.fit == "cover" and not style.radius:
            rect = self.surface.bled(rect, motion, self.context.options.bleed_mm * MM)
        if min(rect.width, rect.height) < 1:
            message, hint = "there is no room for this picture", "give it a larger box or card"
            self.context.report.error("bad-box", located.place, message, hint)
            return ()
        items = self.context.pictures.draw(located.value, rect, style.fit, located.place)
        if not (is_file and style.radius):
            return items
        corners = rectangle(rect, style.radius * MM * self.surface.scale)
        return [Placed(Frame(0, 0, tuple(items)), clip=corners)]

    def _shape(
        self, located: Located, style: BoxStyle, rect: Rect, motion: Motion
    ) -> Sequence[Item]:
        name, unit = self.context.say(located).text.lower(), MM * self.surface.scale
        fill = tinted(style.fill, style.tint) if style.fill else None
        stroke = style.stroke or (None if fill else style.colour)
        if fill and self.context.options.low_ink and not style.solid:
            fill, stroke = _PAPER, stroke or (fill if lightness(fill) < 0.8 else None)
        if fill and not style.stroke and name in ("rectangle", "ellipse") and not style.radius:
            reach = (self.context.options.bleed_mm + style.stroke_width * bool(stroke)) * MM
            is_cut_shape = name == "rectangle" or (self.surface.round and rect == self.surface.box)
            rect = self.surface.bled(rect, motion, reach) if is_cut_shape else rect
        outline = self._outline(name, style, rect)
        if outline is None:
            known = ("rectangle", "ellipse", "line", *self.theme.shapes)
            self._reject(
                "the shape", located.place, name, BadValue("known", did_you_mean(name, known))
            )
            return ()
        dash = (style.dash * unit,) * 2 if style.dash else ()
        width = style.stroke_width * unit
        shape = Shape(outline, fill, stroke, width, dash, join="round")
        return [shape if dash else shape._replace(cap="round")]

    def _outline(self, name: str, style: BoxStyle, rect: Rect) -> Outline | None:
        mirrored = style.mirror and self.context.typesetter.right_to_left
        if name == "rectangle":
            return rectangle(rect, style.radius * MM * self.surface.scale)
        if name == "ellipse":
            return ellipse(rect)
        unit = polyline([(0, 0), (1, 1)]) if name == "line" else self.theme.shapes.get(name)
        return stretched(unit, rect, mirrored) if unit else None


def _text_of(located: Located, context: DrawContext, fields: Fields) -> ResolvedText:
    if isinstance(located.value, Emoji | PictureFile):
        return ResolvedText(located.value.written, located.place)
    return context.say(located, fields)
