"""What one box has left on a face, and which paint that is at any point."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from rankprint.draw.box_painter import PlacedBox
from rankprint.draw.geometry import Motion
from rankprint.model.frames import Colour, Item, Outline, Placed, Shape
from rankprint.model.outlines import polygons, winding


class Paint(NamedTuple):
    colour: Colour | None
    """None if it is not known, as in a photo that has not been decoded."""
    opacity: float


class Layer:
    """The items of one box, before they are turned or faded."""

    def __init__(self, placed: PlacedBox, items: Sequence[Item]) -> None:
        self.placed, self.items = placed, items

    def paint_at(self, x: float, y: float) -> list[Paint]:
        """Returns the fills that lie on a point of the face, from back to front."""
        return list(_paints(self.items, *self._to_box.of(x, y), self.placed.style.opacity))

    @cached_property
    def _to_box(self) -> Motion:
        return self.placed.motion.undone()


def _paints(items: Sequence[Item], x: float, y: float, opacity: float) -> Iterator[Paint]:
    for item in items:
        if isinstance(item, Shape):
            if item.fill and _encloses(item.outline, x, y, item.even_odd):
                yield Paint(item.fill, opacity * item.opacity)
        elif isinstance(item, Placed):
            u, v = Motion(item.x, item.y, item.turn).undone().of(x, y)
            u, v = u / item.scale, v / item.scale
            if item.clip is None or _encloses(item.clip, u, v):
                yield from _paints(item.frame.items, u, v, opacity)


def _encloses(outline: Outline, x: float, y: float, even_odd: bool = False) -> bool:
    turns = winding(polygons(outline), x, y)
    return bool(turns % 2 if even_odd else turns)
