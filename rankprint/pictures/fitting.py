"""Works out where a picture lands in its box, and how many pixels that takes."""

from typing import Literal, NamedTuple, TypeAlias

from rankprint.model.frames import Frame, Placed, Rect
from rankprint.model.outlines import rectangle

Fit: TypeAlias = Literal["contain", "cover"]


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

    def place(self, frame: Frame, *, clipped: bool) -> Placed:
        x, y = self.box.x - self.part.x * self.scale, self.box.y - self.part.y * self.scale
        return Placed(frame, x, y, self.scale, clip=rectangle(self.part) if clipped else None)


def fitted(whole: Rect, box: Rect, fit: Fit) -> Fitted:
    across, down = box.width / whole.width, box.height / whole.height
    if fit == "cover":
        scale = max(across, down)
        width, height = min(whole.width, box.width / scale), min(whole.height, box.height / scale)
        return Fitted(box, _centred(width, height, whole))
    scale = min(across, down)
    return Fitted(_centred(whole.width * scale, whole.height * scale, box), whole)


def _centred(width: float, height: float, on: Rect) -> Rect:
    return Rect(on.x + (on.width - width) / 2, on.y + (on.height - height) / 2, width, height)
