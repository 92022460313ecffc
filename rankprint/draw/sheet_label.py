"""The line in a sheet's margin: which sheet it is, what is on it, and a ruler."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from rankprint.impose.sheet import Sheet
from rankprint.load.message_files import own_messages
from rankprint.model.frames import MM, Frame, Item, Placed, Rect, Shape
from rankprint.model.game import Game
from rankprint.text.typesetter import MissingGlyphs, Overflow, Paragraph, TextStyle, Typesetter

_SIZE = 6.5
_SMALLEST = 6.0
_INK = "#444444"
_PLAIN, _BOLD = TextStyle(weight=500), TextStyle(weight=800)
_SPACE = 3 * MM
_LONGEST_TEXT, _MOST_NAMES = 200, 12
# The licence asks for its address in the credit, and a sheet may be printed with no rulebook.
_LICENCE, _LICENCE_ADDRESS = "CC BY-SA 4.0", "creativecommons.org/licenses/by-sa/4.0"
_TWO_LINE_SIZE = 4.5
_TIGHT_BOLD = _BOLD._replace(leading=1)
# The ruler's captions, each with the share of the free length that it may take.
_CAPTIONS = ("scale", 0.55), ("scale-short", 1.0)


class _Fixed(NamedTuple):
    """What like sheets have in common, and the length left at the start for their numbers."""

    frame: Frame
    numbers_width: float


class Labels:
    """Draws sheets' labels. It never fails: what has no room is set smaller, and then left out."""

    def __init__(self, game: Game, typesetter: Typesetter, art_adapted: bool = False) -> None:
        self._game, self._typesetter, self._art_adapted = game, typesetter, art_adapted
        self._fixed: dict[tuple[object, ...], _Fixed] = {}

    def label(
        self, sheet: Sheet, strip: Rect, names: Sequence[str], page: int | None, credited: bool
    ) -> Placed:
        """Returns a sheet's label, with its kinds' `names` and, if `credited`, the art's credit."""
        length, depth = max(strip.width, strip.height), min(strip.width, strip.height)
        key = length, sheet.side, sheet.bed.fold is None, credited, *names
        if key not in self._fixed:
            self._fixed[key] = self._common_part(sheet, names, length, depth, page, credited)
        fixed = self._fixed[key]
        items: list[Item] = [Placed(fixed.frame)]
        for text in self._numbers(sheet, sheet.number, page):
            if line := self._line(text, _BOLD, fixed.numbers_width):
                items += self._at(line, 0, length, depth)
                break
        frame = Frame(length, depth, tuple(items))
        if strip.width >= strip.height:
            return Placed(frame, strip.x, strip.y)
        return Placed(frame, strip.x, strip.bottom, turn=270)

    def _say(self, name: str, **values: object) -> str:
        return self._game.words.say(own_messages("sheets")[name], values).text

    def _numbers(self, sheet: Sheet, number: int, page: int | None) -> list[str]:
        """Returns the ways to word a sheet's number, from the fullest to the shortest."""
        name = "sheet" if sheet.side == "front" else "sheet-back"
        resolved = self._say(name, number=number, total=sheet.total)
        fuller = [f"{resolved} · {self._say('page', number=page)}"] if page else []
        return [*fuller, resolved, f"{number}/{sheet.total}"]

    def _common_part(
        self,
        sheet: Sheet,
        names: Sequence[str],
        length: float,
        depth: float,
        page: int | None,
        credited: bool,
    ) -> _Fixed:
        last_page = page and page + 2 * sheet.total
        lines = (
            self._line(t, _BOLD, length / 3) for t in self._numbers(sheet, sheet.total, last_page)
        )
        numbers_width = next((line.width + 1 for line in lines if line), 0.0)
        start = numbers_width + _SPACE
        title = " ".join(self._game.words.say(self._game.title).text.split())
        # The ruler's caption gives way first, then the title's size, and last a name.
        for captions in (_CAPTIONS, _CAPTIONS[1:]):
            items: list[Item] = []
            end = length
            if sheet.side == "front":
                end = self._add_ruler(items, start, length, depth, captions)
            if credited:
                end = self._add_credit(items, start, end, length, depth)
            listed = self._line(_joined(names), _PLAIN, end - start)
            beside = end - start - listed.width - _SPACE if listed else 0.0
            if heading := self._line(title, _BOLD, beside):
                break
        if heading := heading or self._crowded_title(title, end - start, beside, depth):
            items += self._at(heading, start, length, depth)
            start += heading.width + _SPACE
        start = self._add_names(items, names, start, end, length, depth)
        if sheet.bed.fold and (line := self._line(self._say("fold"), _PLAIN, end - start)):
            items += self._at(line, start, length, depth)
        return _Fixed(Frame(length, depth, tuple(items), shared=True), numbers_width)

    def _add_credit(
        self, items: list[Item], start: float, end: float, length: float, depth: float
    ) -> float:
        """Draws the art's credit in two small lines before `end`, and gives where it begins."""
        art = f"OpenMoji ({self._say('adapted')})" if self._art_adapted else "OpenMoji"
        name = self._line(f"{art}, {_LICENCE}", _PLAIN, end - start, _TWO_LINE_SIZE)
        address = self._line(_LICENCE_ADDRESS, _PLAIN, end - start, _TWO_LINE_SIZE)
        if not (name and address):
            return end
        begins = end - max(name.width, address.width)
        items += self._stacked(name, address, begins, length, depth)
        return begins - _SPACE

    def _add_names(
        self,
        items: list[Item],
        names: Sequence[str],
        start: float,
        end: float,
        length: float,
        depth: float,
    ) -> float:
        """Draws all the names in one line, or else in two small ones, or else as many as fit."""
        width = end - start
        if len(names) <= _MOST_NAMES and not self._line(_joined(names), _PLAIN, width):
            for count in range(len(names) - 1, 0, -1):
                upper = self._line(_joined(names[:count]), _PLAIN, width, _TWO_LINE_SIZE)
                lower = self._line(_joined(names[count:]), _PLAIN, width, _TWO_LINE_SIZE)
                if upper and lower:
                    items += self._stacked(upper, lower, start, length, depth)
                    return start + max(upper.width, lower.width) + _SPACE
        if line := self._listed(names, width):
            items += self._at(line, start, length, depth)
            return start + line.width + _SPACE
        return start

    def _add_ruler(
        self,
        items: list[Item],
        start: float,
        length: float,
        depth: float,
        captions: Sequence[tuple[str, float]],
    ) -> float:
        """Draws the ruler and its caption at the far end, and gives where they begin."""
        millimetres = next((n for n in (50, 20, 10) if n * MM <= length / 3.3), 0)
        if not millimetres:
            return length
        # The end tick's stroke stays inside the margin.
        begins = length - millimetres * MM - 0.25
        left = 0.25 if self._typesetter.right_to_left else begins
        items.append(ruler(left, depth - 0.8 * MM, millimetres, 2.2 * MM))
        end = begins - _SPACE / 2
        for name, share in captions:
            text = self._say(name, length=millimetres)
            if line := self._line(text, _PLAIN, (end - start) * share):
                items += self._at(line, end - line.width, length, depth)
                return end - line.width - _SPACE
        return end

    def _at(self, line: Paragraph, start: float, length: float, depth: float) -> list[Item]:
        """Places a line `start` from the end of the strip at which reading begins."""
        x = length - start - line.width if self._typesetter.right_to_left else start
        top = depth - (1.1 * MM + line.baseline if line.line_count == 1 else line.height)
        return line.items(x, top, line.width, "start", _INK)

    def _stacked(
        self, upper: Paragraph, lower: Paragraph, start: float, length: float, depth: float
    ) -> list[Item]:
        return [
            *self._at(upper, start, length, depth - _TWO_LINE_SIZE + 0.3 * MM),
            *self._at(lower, start, length, depth + 0.4 * MM),
        ]

    def _line(
        self, text: str, style: TextStyle, width: float, size: float = _SIZE
    ) -> Paragraph | None:
        if not text or len(text) > _LONGEST_TEXT or width < _SMALLEST:
            return None
        try:
            return self._typesetter.fit(
                text, style, width, 3 * size, size, min(size, _SMALLEST), max_lines=1, balance=False
            )
        except (Overflow, MissingGlyphs):
            return None

    def _listed(self, names: Sequence[str], width: float) -> Paragraph | None:
        """Returns as many whole names as fit, and the number of the others."""
        for count in range(min(len(names), _MOST_NAMES), 0, -1):
            others = [f"+{len(names) - count}"] if count < len(names) else []
            if line := self._line(_joined([*names[:count], *others]), _PLAIN, width):
                return line
        return None

    def _crowded_title(
        self, text: str, width: float, beside: float, depth: float
    ) -> Paragraph | None:
        """Returns the whole title, in two small lines if it is long. The names leave `beside`."""
        if (line := self._line(text, _BOLD, width / 2)) or len(text) > _LONGEST_TEXT:
            return line
        sizes = _TWO_LINE_SIZE, _TWO_LINE_SIZE - 0.5
        for room in max(beside, width / 2), width:
            with suppress(Overflow, MissingGlyphs):
                return self._typesetter.fit(text, _TIGHT_BOLD, room, depth, *sizes, max_lines=2)
        return self._line(text, _BOLD, width)


def _joined(names: Sequence[str]) -> str:
    return " ".join(" · ".join(names).split())


def ruler(x: float, baseline: float, millimetres: int, height: float) -> Shape:
    """Returns a ruler with a tick at every millimetre, taller at each fifth and tenth."""
    ticks = (
        ((x + n * MM, baseline), (x + n * MM, baseline - height * _tick_share(n)))
        for n in range(millimetres + 1)
    )
    line = ((x, baseline), (x + millimetres * MM, baseline))
    return Shape((line, *ticks), stroke=_INK, stroke_width=0.3)


def _tick_share(millimetre: int) -> float:
    return 1.0 if millimetre % 10 == 0 else 0.65 if millimetre % 5 == 0 else 0.35
