"""Judges finished faces, and reports `hidden-content` for what a reader could not see.

Most of the work is done once for a plan. A card is looked at only where its own text or picture
could make a difference.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations, product
from typing import NamedTuple, TypeAlias

from rankprint.diagnostics import Diagnostic, Place, problem
from rankprint.draw.box_painter import PlacedBox
from rankprint.draw.face_plans import Slot
from rankprint.draw.geometry import Surface
from rankprint.draw.layers import Layer, contains, reach_of
from rankprint.draw.visibility import Flaw, Survey, art_flaw, glanced, overlaps, surveyed, text_flaw
from rankprint.model.frames import Item, Rect
from rankprint.model.ignored import how_to_ignore
from rankprint.model.layout import Bound, Fields, Layout

_CODE = "hidden-content"
_NOUNS = {"text": "text", "picture": "picture", "qr": "QR code"}
_CARDS_BEFORE_A_SURVEY = 12
"""Looking at all of a box takes about as long as looking at so many cards' text in it."""
_MOST_REMEMBERED = 4096
_DIVISIONS, _FEW_BOXES = 16, 40


class Filling(NamedTuple):
    """What one card has put in a slot."""

    items: Sequence[Item]
    fields: Fields


@dataclass(slots=True)
class _Sight:
    """What is known of a box among one set of shapes and pictures, on any card that has them."""

    looks: int = 0
    survey: Survey = field(default_factory=Survey)
    flaw: Flaw | None = None
    legible: set[Rect] = field(default_factory=set)
    """Where texts have shown on the ground, though not all of the box is good for them."""


Memory: TypeAlias = dict[object, dict[object, _Sight]]
"""The judges of one kind share their sights: by the plan's art, then by the card's pictures."""


@dataclass(slots=True)
class _Watch:
    """A box with something to see in it, and its neighbours by their position in the plan."""

    position: int
    near: list[int]
    slots: list[int]
    """The neighbours that each card fills."""
    threats: list[int]
    """Those of them that could hide it. Words below it are judged by their own watch."""
    pictures: list[int]
    """The slots among these and itself that hold no text."""
    sights: dict[object, _Sight]
    words_above: list[int]
    """The texts among its neighbours that are drawn after it."""
    is_clear: bool = False
    """Whether it shows on every card that leaves its threats empty."""


class Judge:
    """Judges the faces that are drawn from one plan."""

    def __init__(
        self,
        steps: Sequence[Layer | Slot],
        surface: Surface,
        layout: Layout,
        memory: Memory | None = None,
    ) -> None:
        self._steps, self._surface, self._layout = steps, surface, layout
        self._is_text = [step.placed.box.kind == "text" for step in steps]
        watches = () if layout.has_errors else self._all_watches({} if memory is None else memory)
        self._watches = [watch for watch in watches if watch.threats or not watch.is_clear]

    def findings(self, filled: Mapping[int, Filling]) -> list[Diagnostic]:
        """Returns the warnings for a card that has filled the slots at these positions."""
        found = []
        layers: dict[int, Layer] = {}
        for watch in self._watches:
            own = filled.get(watch.position)
            if own is None and type(self._steps[watch.position]) is Slot:
                continue
            if watch.is_clear and filled.keys().isdisjoint(watch.threats):
                continue
            if flaw := self._flaw(watch, filled, layers):
                found.append(self._warning(self._steps[watch.position].placed, flaw, own))
        return found

    def _all_watches(self, memory: Memory) -> Iterator[_Watch]:
        steps, is_text = self._steps, self._is_text
        reaches = {
            position: step.reach if isinstance(step, Layer) else _box_of(step.placed)
            for position, step in enumerate(steps)
            if isinstance(step, Slot) or _leaves_a_mark(step)
        }
        if len(memory) >= _MOST_REMEMBERED:
            memory.clear()
        for position, others in _neighbours(reaches, self._surface):
            if steps[position].placed.box.kind not in _NOUNS:
                continue
            # Words hide no picture.
            near = [n for n in others if is_text[position] or not is_text[n]]
            slots = [n for n in (position, *near) if isinstance(steps[n], Slot)]
            art = [n for n in (position, *near) if n == position or not is_text[n]]
            sights = memory.setdefault(tuple(_look_of(steps[n].placed) for n in art), {})
            pictures = [n for n in slots if not is_text[n]]
            words = [n for n in near if n > position and is_text[n]]
            others = [n for n in slots if n != position]
            threats = [n for n in others if n > position or not is_text[n]]
            watch = _Watch(position, near, others, threats, pictures, sights, words)
            if position not in slots:
                watch.is_clear = self._flaw(watch, {}, {}) is None
            yield watch

    def _flaw(
        self, watch: _Watch, filled: Mapping[int, Filling], layers: dict[int, Layer]
    ) -> Flaw | None:
        if watch.pictures and self._is_text[watch.position]:
            filled = self._within_reach(watch, filled, layers)
        key = tuple([_values(filled[n].fields) if n in filled else None for n in watch.pictures])
        if (sight := watch.sights.get(key)) is None:
            if len(watch.sights) >= _MOST_REMEMBERED:
                watch.sights.clear()
            sight = watch.sights[key] = _Sight()
        sight.looks += 1
        if self._is_text[watch.position]:
            if all(sight.survey) and not watch.words_above:
                # Any words show here, so this card's need no look.
                watch.is_clear |= not any(key)
                return None
            flaw = self._text_flaw(sight, *self._around(watch, filled, layers))
            if all(sight.survey) and not any(key):
                # Fixed words above it could still meet those of another card.
                watch.is_clear |= all(n in watch.slots for n in watch.words_above)
            return flaw
        if sight.looks == 1:
            sight.flaw = art_flaw(*self._around(watch, filled, layers), self._surface)
        return sight.flaw

    def _within_reach(
        self, watch: _Watch, filled: Mapping[int, Filling], layers: dict[int, Layer]
    ) -> Mapping[int, Filling]:
        """Leaves out the pictures that a text does not touch, so that more cards share a sight."""
        reach = self._layer(watch.position, filled, layers).reach
        apart = [
            n
            for n in watch.pictures
            if n in filled and not overlaps(reach, self._layer(n, filled, layers).reach)
        ]
        return {n: each for n, each in filled.items() if n not in apart} if apart else filled

    def _text_flaw(
        self, sight: _Sight, layer: Layer, below: list[Layer], above: list[Layer]
    ) -> Flaw | None:
        if sight.looks in (1, _CARDS_BEFORE_A_SURVEY) and not all(sight.survey):
            art = (
                [each for each in side if each.placed.box.kind != "text"] for side in (below, above)
            )
            sight.survey = (glanced if sight.looks == 1 else surveyed)(layer, *art)
        if sight.survey.has_ground or layer.reach in sight.legible:
            return text_flaw(layer, below, above, Survey(True, sight.survey.is_uncovered))
        flaw = text_flaw(layer, below, above, sight.survey)
        # Among other texts, its verdict may have been that it is their shadow.
        is_alone = not any(
            each.lines and overlaps(each.reach, layer.reach) for each in below + above
        )
        if not flaw and is_alone and len(sight.legible) < _MOST_REMEMBERED:
            sight.legible.add(layer.reach)
        return flaw

    def _around(
        self, watch: _Watch, filled: Mapping[int, Filling], layers: dict[int, Layer]
    ) -> tuple[Layer, list[Layer], list[Layer]]:
        """Returns the watched box, what lies below it and what lies above it."""
        below: list[Layer] = []
        above: list[Layer] = []
        for n in watch.near:
            if n in filled or n not in watch.slots:
                (below if n < watch.position else above).append(self._layer(n, filled, layers))
        return self._layer(watch.position, filled, layers), below, above

    def _layer(self, at: int, filled: Mapping[int, Filling], layers: dict[int, Layer]) -> Layer:
        """Returns what is drawn at a position. `layers` keeps those made for this card."""
        step = self._steps[at]
        if isinstance(step, Layer):
            return step
        if at not in layers:
            layers[at] = Layer(step.placed, filled[at].items)
        return layers[at]

    def _warning(self, placed: PlacedBox, flaw: Flaw, own: Filling | None) -> Diagnostic:
        """Returns the flaw at the card if another card might not have it, or else at the box."""
        other = flaw.other.placed if flaw.other else placed
        # A restyle is likelier to be the cause than what it inherits.
        suspects = (placed, other) if flaw.cause == "faint" else (other, placed)
        own_file = (each for each in suspects if each.box.place.file == self._layout.place.file)
        blamed, kind = next(own_file, suspects[0]), self._layout.kind
        message, fix = self._explained(placed, flaw, other)
        hint = f"{fix}; {how_to_ignore(_CODE, f'{kind}/{blamed.box.name}')}"
        place: Place = blamed.box.place
        if own and own.fields and _is_up_to_the_card(placed, flaw, other):
            place = next(iter(own.fields.values())).place
        settings = (*placed.box.settings.values(), *other.box.settings.values())
        varies = place != blamed.box.place or any(isinstance(value, Bound) for value in settings)
        found = problem(_CODE, place, message, hint, "warning")
        return found.about(None if varies else kind, blamed.box.name)

    def _explained(self, placed: PlacedBox, flaw: Flaw, other: PlacedBox) -> tuple[str, str]:
        """Returns what is wrong, and how to mend it."""
        name, noun = other.box.name, _NOUNS[placed.box.kind]
        subject = f'the {noun} in "{placed.box.name}"'
        if flaw.cause == "off":
            return f"{subject} lies off the piece", "check its top, bottom, start and end"
        if flaw.cause == "overprinted":
            fix = "give each box a place of its own with top and height, or shorten the text"
            return f'{subject} and that in "{name}" are printed over each other', fix
        if flaw.cause == "faint":
            ground = f'{flaw.ground} of "{name}"' if flaw.other else "the white paper"
            fix = "change one of the two colours, or put a shape behind it"
            if placed.style.opacity < 1:
                fix = "raise its opacity, or change one of the two colours"
            return f"{subject} is {flaw.colour}, and can hardly be seen on {ground}", fix
        parting = (
            pair for pair in zip(other.path, placed.path, strict=False) if len(set(pair)) > 1
        )
        front, back = next(parting, (name, placed.box.name))
        piece = self._surface
        if (
            front == name
            and other.rect.width * other.rect.height > 0.9 * piece.width * piece.height
        ):
            fix = f'boxes are drawn in order, so add "behind: all" to "{name}"'
            return f'the box "{name}" covers what is drawn before it', fix
        return (
            f'the box "{name}" covers {subject}',
            f'move it, or add "behind: {back}" to "{front}"',
        )


def _is_up_to_the_card(placed: PlacedBox, flaw: Flaw, other: PlacedBox) -> bool:
    if flaw.cause == "faint":
        return placed.box.kind == "picture"
    x, y, width, height = _box_of(placed)
    return not contains(_box_of(other), (x + width / 2, y + height / 2))


def _leaves_a_mark(layer: Layer) -> bool:
    """Returns whether a layer has more in it than a thin line."""
    style = layer.placed.style
    is_line = layer.placed.box.kind == "shape" and not style.fill and style.stroke_width < 1.2
    return bool(layer.items) and not is_line


def _look_of(placed: PlacedBox) -> object:
    """Returns all that decides how a box looks, but for its words and what a card puts in it."""
    parts = tuple(part.style for part in placed.passages)
    content = () if placed.box.kind == "text" else _values(placed.fields)
    return placed.box, placed.style, placed.rect, placed.motion, parts, content


def _values(fields: Fields) -> tuple[object, ...]:
    return tuple([located.value for located in fields.values()])


def _box_of(placed: PlacedBox) -> Rect:
    return reach_of(placed.rect, placed.motion)


def _neighbours(reaches: Mapping[int, Rect], on: Surface) -> Iterator[tuple[int, list[int]]]:
    """Yields each position with those that overlap it. A grid spares a board every comparison."""
    if len(reaches) <= _FEW_BOXES:
        near: dict[int, list[int]] = {position: [] for position in reaches}
        for (one, reach), (other, second) in combinations(reaches.items(), 2):
            if overlaps(reach, second):
                near[one].append(other)
                near[other].append(one)
        yield from near.items()
        return

    def span(start: float, length: float, whole: float) -> range:
        ends = (
            min(max(int(at / whole * _DIVISIONS), 0), _DIVISIONS - 1)
            for at in (start, start + length)
        )
        return range(next(ends), next(ends) + 1)

    cells = {
        position: list(product(span(x, width, on.width), span(y, height, on.height)))
        for position, (x, y, width, height) in reaches.items()
    }
    holders = defaultdict(list)
    for position, own in cells.items():
        for cell in own:
            holders[cell].append(position)
    for position, reach in reaches.items():
        others = {other for cell in cells[position] for other in holders[cell]} - {position}
        yield position, sorted(other for other in others if overlaps(reach, reaches[other]))
