"""Turns boxes into a plan: art that many cards share, and slots for what each card says."""

from collections import ChainMap
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rankprint.diagnostics import Place, did_you_mean
from rankprint.draw.context import Studio
from rankprint.draw.geometry import STILL, Motion, Surface, cells, placed_in, stretched
from rankprint.draw.low_ink import thrifty
from rankprint.model.box_style import INHERITED, SETTINGS, BadValue, Look, Theme, lightness, tinted
from rankprint.model.frames import MM, Frame, Item, Outline, Placed, Rect, Shape
from rankprint.model.layout import Bound, Box, Condition, Emoji, Given, PictureFile, Settings
from rankprint.model.messages import Said
from rankprint.model.outlines import ellipse, polyline, rectangle

Fields = Mapping[str, Given]
_PAPER = "#ffffff"
# Spreadsheets save a false cell in their own language.
_UNSET = ("", "false", "no", "off", "falsch", "faux", "falso", "onwaar")


class Slot(NamedTuple):
    field: str
    draw: Callable[[Given], Sequence[Item]]


@dataclass
class Plan:
    steps: list[Item | Slot] = field(default_factory=list)
    flawed: bool = False
    boxes: list[tuple[str, Rect, Motion]] = field(default_factory=list)
    """What a proof outlines."""


def is_set(given: Given | None, is_words: bool = False) -> bool:
    """A card that says "No" has a text all the same."""
    if given is None or is_words:
        return given is not None
    return not (isinstance(given.value, str) and given.value.lower() in _UNSET)


def holds(conditions: Iterable[Condition], fields: Fields, worded: Collection[str] = ()) -> bool:
    def is_met(condition: Condition) -> bool:
        given = fields.get(condition.field)
        if condition.equals is None:
            return is_set(given, condition.field in worded)
        written = given.value.casefold() if given and isinstance(given.value, str) else ""
        options = written.split(", ") if condition.field == "tags" else [written]
        return condition.equals.casefold() in options

    return all(is_met(condition) == condition.wanted for condition in conditions)


@dataclass
class Planner:
    studio: Studio
    theme: Theme
    surface: Surface
    slotted: Collection[str] = ()
    """The fields whose text and pictures are left for later."""
    miniature: Callable[[Given, Rect], Sequence[Item]] | None = None
    remedy: str = ""
    """What else, besides cutting, would make a text fit."""
    worded: Collection[str] = ()
    """The fields that hold words, and so are never a yes or a no."""

    def plan(self, boxes: Sequence[Box], fields: Fields) -> Plan:
        plan, flaws = Plan(), self.studio.flaws
        ink = self.theme.colours.get("ink", "#000000")
        outer = Look(font=self.theme.font, colour=ink)
        self._add(plan, boxes, self.surface.box, STILL, outer, ChainMap({}, dict(fields)))
        plan.flawed = self.studio.flaws > flaws
        return plan

    def _add(
        self,
        plan: Plan,
        boxes: Sequence[Box],
        parent: Rect,
        moved: Motion,
        outer: Look,
        fields: ChainMap[str, Given],
    ) -> None:
        mirrored = outer.mirror and self.studio.typesetter.right_to_left
        for box in (box for box in boxes if holds(box.conditions, fields, self.worded)):
            look = self._look(box, outer, fields)
            rect = placed_in(parent, look, self.surface.scale, mirrored)
            turn = -look.turn if mirrored else look.turn
            motion = moved.turned_about(rect, turn) if turn else moved
            if box.kind == "boxes":
                each = box.each if box.each is not None else ({},)
                gap = look.gap * MM * self.surface.scale
                grid = cells(rect, len(each), look.columns, gap, mirrored and look.mirror)
                for item, cell in zip(each, grid, strict=True):
                    inner = ChainMap({**fields.maps[0], **item}, fields.maps[1])
                    self._add(plan, box.children, cell, motion, look, inner)
                continue
            if box.kind in ("text", "qr"):
                rect = self.surface.safe_part(rect, motion)
            plan.boxes.append((box.name, rect, motion))
            draw = self._drawer(box, look, rect, motion, fields)
            content = box.content
            if isinstance(content, Bound):
                is_own = content.field in self.slotted and content.field not in fields.maps[0]
                if is_own and box.kind != "shape":
                    plan.steps.append(Slot(content.field, draw))
                    continue
                content = fields.get(content.field)
            if content and content.value:
                plan.steps += draw(content)

    def _look(self, box: Box, outer: Look, fields: Fields) -> Look:
        settings: dict[str, Any] = {name: getattr(outer, name) for name in INHERITED}
        variants = (new for on, new in box.variants if holds([on], fields, self.worded))
        for layer in (box.settings, *variants):
            settings |= self._bound(layer, fields)
        look = Look(**settings)
        smallest = min(look.min_size, look.size)
        size = max(round(look.size * self.surface.scale * 4) / 4, smallest)
        return look if size == look.size else look._replace(size=size)

    def _bound(self, settings: Settings, fields: Fields) -> dict[str, object]:
        values = {}
        for name, value in settings.items():
            if not isinstance(value, Bound):
                values[name] = value
            elif (given := fields.get(value.field)) and (text := self.studio.say(given).text):
                try:
                    values[name] = SETTINGS[name].parse(text, self.theme)
                except BadValue as bad:
                    self._reject(value.field, given.place, text, bad)
        return values

    def _reject(self, what: str, place: Place, text: str, bad: BadValue) -> None:
        self.studio.flaws += 1
        message = f'{what} must be {bad.expected}, but it is "{text}"'
        self.studio.report.error("bad-value", place, message, bad.hint)

    def _drawer(
        self, box: Box, look: Look, rect: Rect, motion: Motion, fields: Fields
    ) -> Callable[[Given], Sequence[Item]]:
        studio = self.studio
        if studio.edition.low_ink:
            look = thrifty(look, self.theme.colours.get("ink", "#000000"))
        if isinstance(box.content, Bound):
            # Only the layout's own words have placeholders; a title with braces is just text.
            fields = {}
        if box.kind == "text":
            style = studio.style(look, box.place)
            subject = f"the {box.content.field if isinstance(box.content, Bound) else 'text'}"
            return lambda given: motion.applied(
                studio.text(
                    _text_of(given, studio, fields), style, look, rect, subject, self.remedy
                )
            )
        if box.kind == "qr":
            return lambda given: motion.applied(studio.qr(_text_of(given, studio, fields), rect))
        if box.kind == "picture":
            return lambda given: motion.applied(self._picture(given, look, rect, motion))
        if box.kind == "sample":
            return lambda given: motion.applied(
                self.miniature(given, rect) if self.miniature else ()
            )
        return lambda given: motion.applied(self._shape(given, look, rect, motion))

    def _picture(self, given: Given, look: Look, rect: Rect, motion: Motion) -> Sequence[Item]:
        if not isinstance(given.value, Emoji | PictureFile):
            bad = BadValue("a picture", 'give its field the type "picture" in the layout')
            self._reject("this field", given.place, self.studio.say(given).text, bad)
            return ()
        is_file = isinstance(given.value, PictureFile)
        if is_file and look.fit == "cover" and not look.radius:
            rect = self.surface.bled(rect, motion, self.studio.edition.bleed_mm * MM)
        if min(rect.width, rect.height) < 1:
            message, hint = "there is no room for this picture", "give it a larger box or card"
            self.studio.report.error("bad-box", given.place, message, hint)
            return ()
        items = self.studio.pictures.draw(given.value, rect, look.fit, given.place)
        if not (is_file and look.radius):
            return items
        corners = rectangle(rect, look.radius * MM * self.surface.scale)
        return [Placed(Frame(0, 0, tuple(items)), clip=corners)]

    def _shape(self, given: Given, look: Look, rect: Rect, motion: Motion) -> Sequence[Item]:
        name, unit = self.studio.say(given).text.lower(), MM * self.surface.scale
        fill = tinted(look.fill, look.tint) if look.fill else None
        stroke = look.stroke or (None if fill else look.colour)
        if fill and self.studio.edition.low_ink and not look.solid:
            fill, stroke = _PAPER, stroke or (fill if lightness(fill) < 0.8 else None)
        if fill and not look.stroke and name in ("rectangle", "ellipse") and not look.radius:
            reach = (self.studio.edition.bleed_mm + look.stroke_width * bool(stroke)) * MM
            is_cut_shape = name == "rectangle" or (self.surface.round and rect == self.surface.box)
            rect = self.surface.bled(rect, motion, reach) if is_cut_shape else rect
        outline = self._outline(name, look, rect)
        if outline is None:
            known = ("rectangle", "ellipse", "line", *self.theme.shapes)
            self._reject(
                "the shape", given.place, name, BadValue("known", did_you_mean(name, known))
            )
            return ()
        dash = (look.dash * unit,) * 2 if look.dash else ()
        width = look.stroke_width * unit
        shape = Shape(outline, fill, stroke, width, dash, join="round")
        return [shape if dash else shape._replace(cap="round")]

    def _outline(self, name: str, look: Look, rect: Rect) -> Outline | None:
        mirrored = look.mirror and self.studio.typesetter.right_to_left
        if name == "rectangle":
            return rectangle(rect, look.radius * MM * self.surface.scale)
        if name == "ellipse":
            return ellipse(rect)
        unit = polyline([(0, 0), (1, 1)]) if name == "line" else self.theme.shapes.get(name)
        return stretched(unit, rect, mirrored) if unit else None


def _text_of(given: Given, studio: Studio, fields: Fields) -> Said:
    if isinstance(given.value, Emoji | PictureFile):
        return Said(given.value.written, given.place)
    return studio.say(given, fields)
