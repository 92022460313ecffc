"""A layout on one sample card: its boxes, where they lie, and which of their keys are one's own."""

from collections.abc import Iterator, Sequence
from typing import get_args

from rankprint.diagnostics import Diagnostic
from rankprint.draw.conditions import is_set
from rankprint.draw.pieces import field_of
from rankprint.editor.actions.browsing import made_up_card
from rankprint.editor.answers import frame_json, problems_json, side_named
from rankprint.editor.edition_view import ShownCard
from rankprint.editor.edits.yaml_file import value_at
from rankprint.editor.edits.yaml_spans import Value
from rankprint.editor.request import Json, Request
from rankprint.editor.restyle import NONE, Restyle
from rankprint.load.layouts.shelf import STYLE
from rankprint.model.frames import MM, Frame, Outline
from rankprint.model.layout import Box, BoxKind
from rankprint.model.sizes import SAFE_MM

_SIDES = ("front", "back")


def as_map(value: Value | None) -> dict[str, Value]:
    return value if isinstance(value, dict) else {}


class DesignView:
    def __init__(self, request: Request, kind: str, side: str, piece: str | None) -> None:
        self._view, self._edition, self.side = request.view, request.edition, side_named(side)
        self.layout = self._view.layout(kind)
        self.restyle = Restyle(self._view, request.draft, kind)
        self._sample = self._sample_card(piece)
        placed = self._edition.drawer(kind).placed_boxes(self._sample.card, self.side)
        self.frames = {frame.path: frame for frame in reversed(placed)}
        self.is_rtl = self._edition.context.typesetter.right_to_left

    def _sample_card(self, piece: str | None) -> ShownCard:
        view, kind = self._view, self.layout.kind
        alike = sorted(
            (c for c in view.cards.values() if c.kind == kind), key=view.is_own, reverse=True
        )
        named = self._edition.find(piece or "")
        if card := (named if named and named.kind == kind else next(iter(alike), None)):
            return self._edition.translated([card])[0]
        types = {"note": "text", "picture": "picture", **self.layout.fields}
        types = {name: holds for name, holds in types.items() if holds != "value"}
        values = {
            name: "🙂" if holds == "picture" else name.title() for name, holds in types.items()
        }
        values.pop(self.layout.text_field, None)
        name = self._edition.context.game.words.say(self.layout.name).text
        return ShownCard(made_up_card(view, kind, {**values, "text": name}), [])

    def keys_to(self, path: Sequence[str]) -> list[str]:
        """Returns the keys in the file that lead to a box."""
        return [*self.group_keys(path[:-1]), *path[-1:]]

    def group_keys(self, parent: Sequence[str]) -> list[str]:
        """Returns the keys that lead to the boxes of a group, or of the side itself."""
        return [self.side, *(key for name in parent for key in (name, "boxes"))]

    def values_of(self, path: Sequence[str]) -> dict[str, Value]:
        return as_map(value_at(self.restyle.values, self.keys_to(path)))

    def order_in(self, parent: Sequence[str]) -> list[str]:
        """Returns the names of a group's boxes from back to front, then of any that is wrong."""
        boxes: Sequence[Box] = (
            self.layout.back if self.side == "back" else self.layout.front
        ) or ()
        for name in parent:
            boxes = next((box.children for box in boxes if box.name == name), ())
        written = as_map(value_at(self.restyle.values, self.group_keys(parent)))
        names = dict.fromkeys([*(box.name for box in boxes), *written])
        return [name for name in names if isinstance(written.get(name), dict)]

    def active_variants(self, path: Sequence[str]) -> Iterator[list[str]]:
        """Yields the keys, within a box, of the variants that apply to the sample card."""
        card, layout = self._sample.card, self.layout
        for word in ("with", "without"):
            for name in as_map(self.values_of(path).get(word)):
                own = field_of(card, "text" if name == layout.text_field else name)
                located = own or self._edition.context.fields.get(name)
                if is_set(located, layout.fields.get(name) != "value" and bool(own)) == (
                    word == "with"
                ):
                    yield [word, name]

    def json(self, have: str | None) -> Json:
        view, restyle, theme = self._view, self.restyle, self.layout.theme
        drawn, kind = self._edition.draw(self._sample, self.side), self.layout.kind
        surface = self._edition.drawer(kind).piece(self._sample.card)
        frame = drawn.frame or Frame(surface.width, surface.height, ())
        read = [found for found in view.problems if self._is_about_layout(found)]
        problems = [*read, *drawn.layout_problems, *(d for d in drawn.problems if d.box)]
        face = frame_json(view, frame, drawn.problems, [have])
        return {
            "values": {key: value for key, value in restyle.values.items() if key not in _SIDES},
            "own": [key for key in as_map(restyle.own([])) if key not in _SIDES],
            "boxes": self._boxes_json((), problems),
            "removed": list(self._removed(())),
            "face": {"piece": self._sample.card.piece, "side": self.side, **face},
            "safe_margin": SAFE_MM,
            "rtl": self.is_rtl,
            "colours": dict(theme.colours),
            "shapes": {name: _path_data(outline) for name, outline in theme.shapes.items()},
            "fonts": self._edition.context.typesetter.families,
            "problems": problems_json(problems, view),
        }

    def _is_about_layout(self, found: Diagnostic) -> bool:
        name = self._view.name_of(found.file) if found.file else ""
        is_style = name.startswith(f"layouts/{STYLE}.")
        return found.piece == self.layout.kind or (not found.piece and is_style)

    def _boxes_json(self, parent: tuple[str, ...], problems: list[Diagnostic]) -> list[Json]:
        boxes = []
        for path in ((*parent, name) for name in self.order_in(parent)):
            values, keys, frame = self.values_of(path), self.keys_to(path), self.frames.get(path)
            rect = None
            if frame:
                (x, y), (_, _, width, height) = frame.centre, frame.rect
                lengths = x - width / 2, y - height / 2, width, height
                names = "x", "y", "width", "height"
                rect = {n: round(length / MM, 3) for n, length in zip(names, lengths, strict=True)}
            boxes.append(
                {
                    "path": path,
                    "kind": next((kind for kind in get_args(BoxKind) if kind in values), "boxes"),
                    "rect": rect,
                    "turn": frame.turn if frame else 0,
                    "values": {key: value for key, value in values.items() if key != "boxes"},
                    "own": [key for key in as_map(self.restyle.own(keys)) if key != "boxes"],
                    "inherited": value_at(self.restyle.inherited, keys) is not None,
                    "problems": problems_json(
                        [d for d in problems if d.box == path[-1]], self._view
                    ),
                    "children": self._boxes_json(path, problems),
                }
            )
        return boxes

    def _removed(self, parent: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
        for name, value in as_map(self.restyle.own(self.group_keys(parent))).items():
            if value == NONE:
                yield (*parent, name)
            else:
                yield from self._removed((*parent, name))


def _path_data(outline: Outline) -> str:
    letters = {0: "Z", 2: "L", 6: "C"}
    return "".join(
        (letters[len(segment)] if index else "M") + " ".join(f"{100 * n:.2f}" for n in segment)
        for contour in outline
        for index, segment in enumerate(contour)
    )
