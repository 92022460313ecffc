"""How well one colour shows on another."""

from collections.abc import Iterable
from functools import lru_cache
from math import dist

from rankprint.draw.layers import Paint
from rankprint.model.frames import Colour

PAPER = "#ffffff"
# Strong opposite hues, such as red and green, can be told apart though they are equally light.
_OTHER_HUE = 270


@lru_cache(maxsize=4096)
def contrast(one: Colour, other: Colour) -> float:
    """Returns WCAG's contrast ratio, from 1 for the same colour to 21. Opposite hues get 2."""
    darker, lighter = sorted(map(_luminance, (one, other)))
    is_other_hue = dist(_channels(one), _channels(other)) > _OTHER_HUE
    return max((lighter + 0.05) / (darker + 0.05), 2 if is_other_hue else 1)


def laid_over(ground: Colour | None, paints: Iterable[Paint]) -> Colour | None:
    """Returns the colour that the paints leave on `ground`, or None if it cannot be known."""
    for colour, opacity in paints:
        if opacity >= 1 or colour is None:
            ground = colour
        elif ground:
            pairs = zip(_channels(ground), _channels(colour), strict=True)
            ground = "#" + bytes(round(old + (new - old) * opacity) for old, new in pairs).hex()
    return ground


def _channels(colour: Colour) -> bytes:
    return bytes.fromhex(colour[1:])


def _luminance(colour: Colour) -> float:
    shares = (channel / 255 for channel in _channels(colour))
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
