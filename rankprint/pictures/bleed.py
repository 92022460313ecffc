"""Makes up a picture's bleed by drawing its outermost pixels outwards."""

from collections.abc import Callable, Iterator
from functools import partial

from rankprint.model.frames import MM, Photo, Pixels, Rect
from rankprint.pictures.decoder import Decoded

_LEFT, _TOP, _RIGHT, _BOTTOM = range(4)
_ALL, _FIRST, _LAST = slice(None), slice(4), slice(-4, None)
# Art that is within a third of a millimetre of its box's edge was meant to reach it.
_TOUCHING = 1.0
_USUAL_MM, _NEAR_MM = (0.0, 2.0, 3.0, 3.175), 0.45


def made_up_bleed(
    art: Rect, box: Rect, reach: Rect, fingerprint: str, load: Callable[[], Decoded]
) -> Iterator[Photo]:
    """Yields strips from the picture in `art` out to `reach`, where it touches the edge of `box`.

    They all lie outside `art`, so the picture itself is the same with any bleed.
    """

    def gap(to_box: float, to_reach: float) -> float:
        return to_reach if to_box < _TOUCHING and to_reach > max(to_box, 0) + 0.01 else 0

    left, top = gap(art.x - box.x, art.x - reach.x), gap(art.y - box.y, art.y - reach.y)
    right = gap(box.right - art.right, reach.right - art.right)
    bottom = gap(box.bottom - art.bottom, reach.bottom - art.bottom)
    strips = (
        (Rect(art.x - left, art.y - top, left, top), _TOP, _FIRST),
        (Rect(art.right, art.y - top, right, top), _TOP, _LAST),
        (Rect(art.x - left, art.bottom, left, bottom), _BOTTOM, _FIRST),
        (Rect(art.right, art.bottom, right, bottom), _BOTTOM, _LAST),
        (Rect(art.x - left, art.y, left, art.height), _LEFT, _ALL),
        (Rect(art.x, art.y - top, art.width, top), _TOP, _ALL),
        (Rect(art.right, art.y, right, art.height), _RIGHT, _ALL),
        (Rect(art.x, art.bottom, art.width, bottom), _BOTTOM, _ALL),
    )
    for number, (strip, edge, part) in enumerate(strips):
        if strip.width and strip.height:
            yield Photo(strip, f"{fingerprint}-{number}", partial(_pixels, load, edge, part))


def _pixels(load: Callable[[], Decoded], edge: int, part: slice) -> Pixels:
    rgb = bytearray(load().edges[edge][part])
    alpha = bytes(rgb[3::4])
    del rgb[3::4]
    width, height = (1, len(alpha)) if edge in (_LEFT, _RIGHT) else (len(alpha), 1)
    return Pixels(width, height, "rgb", bytes(rgb), alpha if min(alpha) < 255 else None)


def included_bleed_mm(picture: Rect, card: Rect) -> float | None:
    """Returns the usual bleed, or 0, that gives the card this picture's shape, if there is one."""
    # Bleed hardly changes the shape of a square.
    if any(abs(each.width / each.height - 1) < 0.1 for each in (picture, card)):
        return None
    across = picture.width * card.height - picture.height * card.width
    exact = across / (2 * (picture.height - picture.width)) / MM
    nearest = min(_USUAL_MM, key=lambda usual: abs(usual - exact))
    return nearest if abs(nearest - exact) < _NEAR_MM else None
