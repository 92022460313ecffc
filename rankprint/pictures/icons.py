"""Gives an icon the colour and the outline of the text that it stands in."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import cos, sin, tau

from rankprint.model.frames import Colour, Frame, Item, Photo, Pixels, Placed, Shape

_DIRECTIONS = [(cos(tau * step / 16), sin(tau * step / 16)) for step in range(16)]


def in_colour(icon: Frame, colour: Colour) -> Frame:
    """Returns the icon in `colour` if it has just one, and otherwise as it is."""
    own = set(_colours(icon.items))
    return _recoloured(icon, colour) if len(own) == 1 and None not in own else icon


def outline_of(icon: Placed, colour: Colour, width: float) -> Placed:
    """Returns what must be drawn before an icon, for a line of `width` to show round it.

    That is its silhouette, moved in every direction, which serves for pixels as well as for paths.
    """
    art = _silhouette(icon.frame, colour)
    moved = (
        Placed(art, icon.x + width * x, icon.y + width * y, icon.scale) for x, y in _DIRECTIONS
    )
    return Placed(Frame(0, 0, tuple(moved)))


@lru_cache(maxsize=256)
def _silhouette(icon: Frame, colour: Colour) -> Frame:
    return Frame(icon.width, icon.height, _recoloured(icon, colour).items, shared=True)


def _colours(items: Iterable[Item]) -> Iterator[Colour | None]:
    for item in items:
        if isinstance(item, Placed):
            yield from _colours(item.frame.items)
        elif isinstance(item, Shape):
            yield from filter(None, (item.fill, item.stroke))
        elif isinstance(item, Photo):
            yield None if item.opaque else item.colour


def _recoloured(frame: Frame, colour: Colour) -> Frame:
    items = tuple(_recoloured_item(item, colour) for item in frame.items)
    return Frame(frame.width, frame.height, items, frame.shared)


def _recoloured_item(item: Item, colour: Colour) -> Item:
    if isinstance(item, Placed):
        return item._replace(frame=_recoloured(item.frame, colour))
    if isinstance(item, Shape):
        return item._replace(fill=item.fill and colour, stroke=item.stroke and colour, is_type=True)
    if not isinstance(item, Photo):
        return item

    def load() -> Pixels:
        width, height, _, _, alpha = item.load()
        return Pixels(width, height, "rgb", bytes.fromhex(colour[1:]) * (width * height), alpha)

    return item._replace(
        fingerprint=item.fingerprint + colour[1:], load=load, colour=colour, glance=b""
    )
