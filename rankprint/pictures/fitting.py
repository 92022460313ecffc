"""Works out where a picture lands in its box, and how many pixels that takes."""

from math import inf
from typing import Literal, NamedTuple, TypeAlias

from rankprint.model.frames import Frame, Placed, Rect
from rankprint.model.outlines import rectangle

Fit: TypeAlias = Literal["contain", "cover", "photo"]
Focus: TypeAlias = tuple[float, float]
"""A point of a picture, as shares of its width and height from the top left corner."""

_MIDDLE: Focus = 0.5, 0.5
_TOP: Focus = 0.5, 0.0
# Heads are seldom in the outer eighths of a photo or in its lowest two fifths.
_LEAST_WIDTH, _LEAST_HEIGHT = 0.75, 0.6
# Two fifths of the piece, and a little for the corners that are rounded off.
_PHOTO_SHARE = 0.404


class Fitted(NamedTuple):
    box: Rect
    """The picture covers this rectangle, in points."""
    part: Rect
    """This part of the picture shows, in the picture's own units."""

    @property
    def scale(self) -> float:
        return self.box.width / self.part.width

    def pixels(self, dpi: float) -> tuple[int, int]:
        return max(1, round(self.box.width * dpi / 72)), max(1, round(self.box.height * dpi / 72))

    def place(self, frame: Frame, unit: float = 1.0, *, clipped: bool) -> Placed:
        """Places the whole picture as `frame`, in which one of its own units is `unit` long."""
        part = Rect(*(length * unit for length in self.part))
        scale = self.box.width / part.width
        x, y = self.box.x - part.x * scale, self.box.y - part.y * scale
        return Placed(frame, x, y, scale, clip=rectangle(part) if clipped else None)


def fitted(
    whole: Rect, box: Rect, fit: Fit, focus: Focus | None = None, piece_area: float = inf
) -> Fitted:
    """Returns where a picture lands. Cropping keeps `focus` as near the middle as it can.

    `photo` is `cover` when there is a focus. Without one it shows the whole picture if that covers
    two fifths of the piece. If not, it crops just enough for that, and only where heads seldom are.
    """
    if fit == "contain":
        return _contained(whole, box)
    scale = max(box.width / whole.width, box.height / whole.height)
    width, height = min(whole.width, box.width / scale), min(whole.height, box.height / scale)
    if fit == "cover" or focus:
        return Fitted(box, _around(focus or _MIDDLE, width, height, whole))
    filled = min(1, _PHOTO_SHARE * piece_area / (box.width * box.height))
    width = min(whole.width, max(width / filled, _LEAST_WIDTH * whole.width))
    height = min(whole.height, max(height / filled, _LEAST_HEIGHT * whole.height))
    return _contained(_around(_TOP, width, height, whole), box)


def _contained(part: Rect, box: Rect) -> Fitted:
    scale = min(box.width / part.width, box.height / part.height)
    width, height = part.width * scale, part.height * scale
    x, y = box.x + (box.width - width) / 2, box.y + (box.height - height) / 2
    return Fitted(Rect(x, y, width, height), part)


def _around(focus: Focus, width: float, height: float, whole: Rect) -> Rect:
    def start(share: float, length: float, room: float) -> float:
        return min(max(share * room - length / 2, 0), room - length)

    x, y = start(focus[0], width, whole.width), start(focus[1], height, whole.height)
    return Rect(whole.x + x, whole.y + y, width, height)
